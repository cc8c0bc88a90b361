#include "review/RuleFixes.h"

namespace mw {

std::optional<FixKind> bestFixOf(const QString& rule)
{
    // A test fails when `test::checkPath` or `test::listed` meets a fix that these lists do not allow.
    static const QStringList safe =
        QString(
            "bike.collider-axes bike.collider-missing bike.collider-parent bike.collider-shape "
            "bike.collider-size bike.collider-stale bike.extras-missing bike.manifest-missing "
            "bike.manifest-stale bike.material-name bike.mesh-under-socket bike.outside-root bike.root-id "
            "bike.root-missing bike.root-name bike.root-stat bike.socket-missing bike.spec-file-name "
            "bike.spec-incomplete bike.spec-legacy bike.spec-required bike.spec-schema bike.spec-unknown-key "
            "bike.spec-value bike.stats-differ bike.tags-on-mesh bike.thrusters-swapped bike.variant-missing "
            "bike.variant-union "
            "contract.animation contract.collider contract.extras-missing contract.material "
            "contract.node-missing contract.node-name contract.node-parent contract.property "
            "dart.field dart.flight-seat dart.kind dart.length-missing dart.lod-missing dart.lod-order "
            "dart.look-model dart.model-missing dart.never-picked dart.node-missing dart.role-unmapped "
            "dart.stretch dart.units "
            "effect.byte-order-mark effect.clamped effect.declared-later effect.missing-shape effect.syntax "
            "file.line-endings file.missing file.outside-root "
            "json.decimal-comma json.missing-comma json.quoted-number json.quotes json.repeated-key "
            "json.schema-key json.schema-required json.schema-type json.space json.trailing-comma "
            "library.compression-undeclared library.credits-missing library.generated-stale "
            "library.kind-unknown library.licence-missing library.receipt-field library.size-missing "
            "projectile.override-hex projectile.override-repeated ")
            .split(' ', Qt::SkipEmptyParts);
    static const QStringList suggested =
        QString(
            "bike.collider-fit bike.manifest-orphan bike.model-location bike.orientation bike.seat-ignored "
            "bike.spec-missing bike.variant-differs "
            "contract.forbidden contract.invalid contract.near-name contract.node-count "
            "contract.node-position contract.origin contract.unknown-key "
            "dart.axis dart.compressed dart.first-mesh dart.flight-uv dart.flight-winding dart.length "
            "dart.lod-shape dart.match dart.material-missing dart.model-format dart.normals-missing "
            "dart.not-triangles dart.off-axis dart.origin dart.role-unknown dart.saved dart.sparse "
            "dart.uvs-missing "
            "effect.debris-count effect.keys-end-short effect.misread effect.missing-texture effect.rejected "
            "effect.stale-dso effect.unknown-field effect.unresolved effect.wraps "
            "file.waiver-unused "
            "json.byte-order-mark json.comment "
            "library.external-unhashed library.file-unlisted library.hash-missing library.reuse-dangling "
            "projectile.gimbal-pole projectile.multi-kill projectile.never-fires projectile.not-wired "
            "projectile.recipe-key projectile.sideways projectile.sprite-donor projectile.tint "
            "projectile.too-fast projectile.triangles projectile.unknown-donor projectile.unknown-pawn ")
            .split(' ', Qt::SkipEmptyParts);
    if (safe.contains(rule))
        return FixKind::Safe;
    return suggested.contains(rule) ? std::optional(FixKind::Suggested) : std::nullopt;
}

} // namespace mw
