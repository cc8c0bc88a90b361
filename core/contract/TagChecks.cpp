#include "contract/TagChecks.h"

#include "contract/ContractRules.h"
#include "rig/RigEditor.h"
#include "json/Slips.h"

namespace mw::contract {
namespace {

void offerToSet(Hearing& at, FixKind kind, int node, const QString& key, const Value& value,
                const std::optional<QString>& oldKey = {})
{
    at.offerEdit(kind,
                 oldKey ? Text::tr("Rename it to %1").with(key)
                        : Text::tr("Set it to %1").with(value.toDisplay()),
                 [&](rig::RigEditor& editor) {
                     editor.setExtra(node, key, value);
                     if (oldKey)
                         editor.setExtra(node, *oldKey, {});
                     return Result<>();
                 });
}

} // namespace

void reportProperty(Hearing& at, const Breach& breach)
{
    const Text who = at.rig.document().describeNode(breach.node);
    const Property& property = *breach.property;
    const Field& field = property.field;
    const json::Node tags = at.contract.tagsOf(at.rig.document(), breach.node);
    const json::Node written = tags.member(field.key);
    const json::Node misspelt = json::misspelt(tags, field.key);
    auto slip = misspelt ? std::optional(misspelt.key()) : std::nullopt;
    if (std::ranges::any_of(breach.clause->properties,
                            [&](const Property& other) { return other.field.key == slip; }) ||
        (slip && breach.clause->style.selector.tag(*slip) != nullptr))
        slip.reset();
    at.report(
        rules::contract::property, property.terms,
        written ? written.pointer() : gltf::nodePointer(breach.node),
        written
            ? Text::tr("%1 has %2 = %3, and %4 wants %5.")
                  .with(who, field.key, written.value().toJson(), at.name(), property.wanted())
            : Text::tr("%1 has no %2, and %3 wants %4.").with(who, field.key, at.name(), property.wanted()),
        slip ? Text::tr("It has %1. Spell it %2.").with(inQuotes(*slip), inQuotes(field.key))
             : Text::tr("In Blender, set it under Object > Custom Properties."));

    const Value value = written.value();
    const Value nearest =
        value.number() != nullptr ? std::clamp(*value.number(), field.range.min, field.range.max) : Value();
    if (const auto retyped = field.parse(value.toDisplay()); written && retyped && property.accepts(*retyped))
        offerToSet(at, FixKind::Safe, breach.node, field.key, *retyped);
    else if (slip)
        offerToSet(at,
                   slip->compare(field.key, Qt::CaseInsensitive) == 0 ? FixKind::Safe : FixKind::Suggested,
                   breach.node, field.key, tags.member(*slip).value(), slip);
    else if (property.accepts(nearest))
        offerToSet(at, FixKind::Suggested, breach.node, field.key, nearest);
    else if (!field.fallback.isNull())
        offerToSet(at, FixKind::Suggested, breach.node, field.key, field.fallback);
}

void reportCollider(Hearing& at, const Breach& breach)
{
    const Text who = at.rig.document().describeNode(breach.node);
    const rig::Collider& collider = *at.rig.colliderAt(breach.node);
    const rig::Style::Keys& keys = collider.style->keys;
    const json::Node tags = rig::tagsOf(at.rig.document(), breach.node);
    const bool needsHeight = tags.member(keys.radius).number() > 0 && collider.shape != Shape::Sphere;
    const QString key = !collider.shape                ? keys.shape
                        : collider.shape == Shape::Box ? keys.halfExtents
                        : needsHeight                  ? keys.height
                                                       : keys.radius;
    const Text wanted = !collider.shape ? Text::tr("one of %1").with(rig::shapeIds().join(", "))
                        : collider.shape == Shape::Box ? Text::tr("three positive numbers")
                                                       : Text::tr("a positive number");
    at.report(rules::contract::collider, breach.clause->terms, gltf::nodePointer(breach.node),
              collider.style->sizing == rig::Sizing::Scale
                  ? Text::tr("%1 is scaled to nothing, so it has no size.").with(who)
              : tags.member(key)
                  ? Text::tr("%1 has %2 = %3, and %4 wants %5.")
                        .with(who, key, tags.member(key).value().toJson(), at.name(), wanted)
                  : Text::tr("%1 has no %2, and %3 wants %4.").with(who, key, at.name(), wanted),
              Text::tr("Sizes are in metres, and in glTF's axes: width, height, length."));
    if (const auto meant = collider.shape
                               ? std::nullopt
                               : nearMatch(tags.member(key).string().value_or(""), rig::shapeIds())) {
        offerToSet(at, FixKind::Safe, breach.node, key, *meant);
    } else if (!at.rig.hull().isEmpty() && collider.style->sizing == rig::Sizing::Extras) {
        const auto fit = rig::fitted(collider.shape.value_or(Shape::Box), at.rig.hull());
        at.offerEdit(FixKind::Suggested, Text::tr("Fit it to the hull"), [&](rig::RigEditor& editor) {
            return editor.reshape(breach.node, fit.second, fit.first);
        });
    }
}

} // namespace mw::contract
