#include "kits/darts/checks/Checks.h"

#include "base/Spelling.h"
#include "kits/darts/records/Matching.h"
#include "kits/darts/records/RecordEdits.h"
#include "kits/darts/records/Vocabulary.h"
#include "json/Pointer.h"

namespace mw::darts {
namespace {

void checkMapping(Inspection& at, const PartRecord& part, const Vocabulary& known, const QString& material,
                  const std::optional<QStringList>& inModel)
{
    const QString role = part.materials.value(material);
    const QString below = json::below({}, material);
    const Place place = part.place("materials", below);
    if (!known.roles.contains(role)) {
        const auto meant = nearMatch(role, known.roles);
        at.report(rules::dart::roleUnknown, "materials",
                  Text::tr("%1 is not a role that we know. If the game does not know it either, it does not "
                           "offer the part.")
                      .with(inQuotes(role)),
                  meant ? Text::tr("Did you mean %1?").with(inQuotes(*meant))
                        : Text::tr("Confirmed: %1. Add others under darts.roles in modwright.json.")
                              .with(known.confirmedRoles.join(", ")),
                  below);
        if (meant)
            at.offer(FixKind::Suggested, Text::tr("Use %1").with(*meant),
                     Edits{{place.file, SetValue{place.pointer, *meant}}});
    }
    if (!inModel || inModel->contains(material))
        return;
    QStringList unmapped = *inModel;
    unmapped.removeIf([&](const QString& name) { return part.materials.contains(name); });
    const auto meant = nearMatch(material, unmapped);
    at.report(rules::dart::materialMissing, "materials",
              Text::tr("The model has no material %1.").with(inQuotes(material)),
              meant ? Text::tr("Did you mean %1?").with(inQuotes(*meant))
                    : Text::tr("Its materials are: %1").with(inModel->join(", ")),
              below);
    if (meant)
        at.offer(FixKind::Suggested, Text::tr("Map %1 instead").with(*meant),
                 Edits{{place.file, RenameKey{place.pointer, *meant}}});
}

void checkNearRole(Inspection& at, const PartRecord& part, const Vocabulary& known, const QString& material)
{
    const auto role = std::ranges::find_if(known.roles, [&](const QString& one) {
        return one.compare(withoutCopyNumber(material).trimmed(), Qt::CaseInsensitive) == 0;
    });
    if (role == known.roles.end() || known.roles.contains(material) || part.materials.contains(material))
        return;
    const bool isConfirmed = known.confirmedRoles.contains(*role);
    Finding& finding = at.report(
        rules::dart::roleUnmapped, "materials",
        Text::tr(
            "The material %1 is not the role %2, so it is drawn as authored and not in the look's colour.")
            .with(inQuotes(material), inQuotes(*role)),
        isConfirmed ? Text::tr("Map it in materials, or rename it.")
                    : Text::tr("Map it in materials, or rename it. That role is unconfirmed."));
    if (!isConfirmed && withoutCopyNumber(material) == material)
        finding.severity = Severity::Note;
    // Mapping to a role that the game lacks would have the part refused.
    at.offer(isConfirmed ? FixKind::Safe : FixKind::Suggested, Text::tr("Map it to %1").with(*role),
             setField(at.stock, part, "materials", withMember(part["materials"].value(), material, *role)));
}

/// False where the condition can never hold.
bool checkCondition(Inspection& at, const Vocabulary& known, const Value::Member& member)
{
    const auto& [key, value] = member;
    const Condition condition(value);
    const QString below = json::below({}, key);
    const Place place = at.record.place("match", below);
    if (condition.isImpossible()) {
        at.report(rules::dart::neverPicked, "match",
                  Text::tr("No look has a %1 that is %2, so the part is never picked.")
                      .with(key, condition.wanted()),
                  Text::tr("A range is [min, max), and leaves max out."), below);
        if (value.list()->size() == 2 && value.list()->front() != value.list()->back())
            at.offer(FixKind::Safe, Text::tr("Swap its ends"),
                     Edits{{place.file, SetValue{place.pointer,
                                                 Value::List{value.list()->back(), value.list()->front()}}}});
        return false;
    }
    if (condition.form() == Condition::Form::Unknown) {
        at.report(rules::dart::match, "match",
                  Text::tr("%1 is %2, which the guide does not allow in a match.")
                      .with(key, value.toJson().left(60)),
                  Text::tr("Use a string, a boolean, [min, max) or a list of strings."), below);
    } else if (known.key(key) == nullptr) {
        const auto meant = nearMatch(key, known.keyNames());
        const bool hasBase =
            std::ranges::any_of(at.stock.catalog->files(), [](const auto& file) { return file->isFromBase; });
        if (!meant && !hasBase)
            return true;
        at.report(
              rules::dart::match, "match",
              Text::tr("No known part matches on %1. If looks have no such key, this one is never picked.")
                  .with(inQuotes(key)),
              meant ? Text::tr("Did you mean %1?").with(inQuotes(*meant))
                    : Text::tr("The known keys are %1.").with(known.keyNames().join(", ")),
              below)
            .severity = meant ? Severity::Warning : Severity::Note;
        if (meant && !at.record["match"].member(*meant))
            at.offer(FixKind::Suggested, Text::tr("Rename it to %1").with(*meant),
                     Edits{{place.file, RenameKey{place.pointer, *meant}}});
    }
    return true;
}

/// A part that wins for every look that `part` suits. A mod's may be meant to do so over the pack's.
const PartRecord* alwaysAheadOf(const Stock& stock, const PartRecord& part)
{
    const Value conditions = *part.match;
    for (const PartRecord& other : stock.catalog->parts()) {
        if (other.order > part.order && other.kind == part.kind && other.length == part.length &&
            other.match && other.match->size() == part.match->size() &&
            other.isInManifest() == part.isInManifest() && refusalOf(stock.mod.files, other) == Fault::None &&
            std::ranges::all_of(*other.match, [&](const Value::Member& one) {
                return !conditions[one.key].isNull() &&
                       Condition(one.value).covers(Condition(conditions[one.key]));
            }))
            return &other;
    }
    return nullptr;
}

/// Whether an item names the part, or has a finding for failing to.
bool isNamedByItem(const Catalog& catalog, const PartRecord& part)
{
    return catalog.hasUnreadFile() || std::ranges::any_of(catalog.items(), [&](const ItemRecord& item) {
               return item.model == part.id ||
                      (!item.model.isEmpty() && catalog.part(item.model) == nullptr &&
                       partMeantBy(catalog, item) == &part);
           });
}

} // namespace

void checkMaterials(Inspection& at, const PartRecord& part, const Loaded& full)
{
    const auto known = Vocabulary::of(at.stock.mod);
    std::optional<QStringList> inModel;
    if (full.body) {
        inModel.emplace();
        for (const gltf::MaterialRow& row : full.model->document().tables().materials)
            *inModel += row.material.name;
    }
    QStringList reported; // A name for which a mapping is a slip has its finding already.
    for (const QString& material : part.materials.keys()) {
        checkMapping(at, part, *known, material, inModel);
        reported += nearMatch(material, inModel.value_or(QStringList())).value_or(QString());
    }
    for (const Piece& piece : full.body ? full.body->pieces : std::vector<Piece>()) {
        if (!reported.contains(piece.materialName))
            checkNearRole(at, part, *known, piece.materialName);
        reported += piece.materialName;
    }
}

void checkMatch(Inspection& at, const PartRecord& part)
{
    const auto known = Vocabulary::of(at.stock.mod);
    bool canHold = true;
    for (const Value::Member& member : part.match.value_or(Value::Map()))
        canHold = checkCondition(at, *known, member) && canHold;
    if (part.match && part.match->empty())
        at.report(
              rules::dart::match, "match",
              Text::tr(
                  "What the game does with an empty match is not known. Modwright lets it suit every look."))
            .severity = Severity::Note;

    const bool hasOtherCause = std::ranges::any_of(at.findings, [](const Finding& finding) {
        return finding.rule == rules::dart::field.id &&
               nearMatch(finding.location.place.pointer.section('/', -1), {"match"});
    });
    if (!canHold || hasOtherCause || refusalOf(at.stock.mod.files, part) != Fault::None ||
        isNamedByItem(*at.stock.catalog, part))
        return;
    if (!part.match) {
        // The game's own items, which we may not see, can name its parts.
        const bool isTheGames =
            part.isInManifest() || part.declarations.front().file->isFromBase ||
            (!part.replaced.empty() && part.replaced.front().file->role == RecordFile::Role::Manifest);
        at.report(rules::dart::neverPicked, "id",
                  Text::tr("The part has no match and no item names it, so it is never picked."),
                  Text::tr("Make a shop item for it, or give it a match."))
            .severity = isTheGames ? Severity::Note : Severity::Warning;
    } else if (const PartRecord* ahead = alwaysAheadOf(at.stock, part)) {
        at.report(rules::dart::neverPicked, "match",
                  Text::tr("%1 suits every look that this part does, is as long, and was added later, so "
                           "this one is never picked.")
                      .with(ahead->id),
                  Text::tr("Give it another match or length, or make a shop item for it."));
    }
}

} // namespace mw::darts
