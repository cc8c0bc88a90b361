#include "contract/Checks.h"

#include "base/Fixes.h"
#include "base/Spelling.h"
#include "contract/ContractRules.h"
#include "contract/Hints.h"
#include "files/Path.h"
#include "gltf/NodeEditor.h"
#include "gltf/PlainGlb.h"
#include "rig/RigEditor.h"
#include "json/Pointer.h"

namespace mw::contract {
namespace {

/// `list` is `materials` or `animations`, and `rows` those of its rows that count.
void checkNames(Hearing& at, const NameClause& clause, const Rule& rule, const QString& list,
                const std::set<int>* rows)
{
    const bool isMaterial = rows != nullptr;
    const gltf::Document& model = at.rig.document();
    std::map<int, QString> names;
    int index = 0;
    for (const json::Node row : model.json().root().member(list)) {
        if (rows == nullptr || rows->contains(index))
            names[index] = row["name"].string().value_or("");
        ++index;
    }
    const auto fitsAny = [](const std::vector<rig::NamePattern>& patterns, const QString& name) {
        return std::ranges::any_of(patterns, [&](const rig::NamePattern& one) { return one.fits(name); });
    };
    std::map<int, QString> spare = names;
    std::erase_if(spare, [&](const auto& row) {
        return fitsAny(clause.required, row.second) ||
               (clause.allowed && fitsAny(*clause.allowed, row.second));
    });
    const auto offerName = [&](int row, const QString& name) {
        at.offer(withoutCopyNumber(names[row]).compare(name, Qt::CaseInsensitive) == 0 ? FixKind::Safe
                                                                                       : FixKind::Suggested,
                 Text::tr("Rename it to %1").with(name),
                 Edits{{model.path(), SetValue{json::below('/' + list, row) + "/name", name}}});
    };

    for (const rig::NamePattern& pattern : clause.required) {
        if (std::ranges::any_of(names, [&](const auto& row) { return pattern.fits(row.second); }))
            continue;
        const Text message = (isMaterial ? Text::tr("No material in use is named %1, and %2 needs one.")
                                         : Text::tr("No animation is named %1, and %2 needs one."))
                                 .with(inQuotes(pattern.text()), at.name());
        const auto slip = std::ranges::find_if(spare, [&](const auto& row) {
            return !pattern.hasStar() && nearMatch(row.second, {pattern.filled({})});
        });
        if (slip == spare.end()) {
            at.report(rule, clause.terms, names.empty() ? QString() : '/' + list, message,
                      Text::tr("Add one, or rename one that is there."));
            continue;
        }
        at.report(rule, clause.terms, json::below('/' + list, slip->first),
                  Text::tr("%1 One is named %2.").with(message, inQuotes(slip->second)),
                  Text::tr("Spell it exactly as the contract does."));
        offerName(slip->first, pattern.filled({}));
        spare.erase(slip);
    }
    if (!clause.allowed)
        return;
    QStringList patterns;
    for (const auto* some : {&clause.required, &*clause.allowed})
        std::ranges::transform(*some, std::back_inserter(patterns), &rig::NamePattern::text);
    for (const auto& [row, name] : spare) {
        at.report(rule, clause.terms, json::below('/' + list, row),
                  (isMaterial ? Text::tr("A material is named %2, which %1 does not allow.")
                              : Text::tr("An animation is named %2, which %1 does not allow."))
                      .with(at.name(), inQuotes(name)),
                  Text::tr("It allows %1.").with(patterns.join(", ")));
        if (const auto meant = nearMatch(name, patterns);
            meant && !meant->contains(QRegularExpression("[*?{]")))
            offerName(row, *meant);
    }
}

/// False where the size is wrong, which puts the origin in doubt.
bool checkSize(Hearing& at)
{
    const Limits& limits = at.contract.size;
    const glm::vec3 size = at.survey.bounds.size();
    if (limits.contains(size))
        return true;
    constexpr std::array factors{0.01F, 100.0F, 0.001F, 1000.0F};
    const auto factor = std::ranges::find_if(
        factors, [&](float one) { return limits.min && limits.max && limits.contains(size * one); });
    const std::vector<int>& strays = at.survey.nodesWith(Flaw::Stray);
    at.report(rules::contract::size, limits.terms,
              strays.empty() ? QString() : gltf::nodePointer(strays.front()),
              Text::tr("The model's size is %1 m, and %2 wants it %3.")
                  .with(roundedVector(size, 4).toJson(), at.name(), limits.wanted()),
              !strays.empty() ? Text::tr("%1 lies far from the rest. Delete it if it is a leftover.")
                                    .with(at.rig.document().describeNode(strays.front()))
              : factor != factors.end() ? Text::tr("It would fit if scaled by %1, so its units are probably "
                                                   "wrong. Use the repair \"rescale factor=%1\".")
                                              .with(Value(*factor).toJson())
              : limits.contains({size.x, size.z, size.y})
                  ? Text::tr("It would fit with Y and Z swapped. Tick +Y Up in Blender's exporter, or use "
                             "the repair z-up-to-y-up.")
              : limits.contains({size.z, size.y, size.x})
                  ? Text::tr("It would fit if turned by a quarter: its front belongs at +Z.")
                  : Text::tr("The nearest width, height and length that fit are %1.")
                        .with(roundedVector(limits.clamped(size), 4).toJson()));
    return false;
}

void checkOrigin(Hearing& at)
{
    const glm::vec3 shift = at.contract.origin.shiftFor(at.survey.bounds);
    if (shift == glm::vec3(0))
        return;
    const QString by = roundedVector(shift, 4).toJson();
    at.report(
        rules::contract::origin, at.contract.origin.terms, {},
        Text::tr("The model runs from %1 to %2, so it must move by %3 to have its origin where %4 wants it.")
            .with(roundedVector(at.survey.bounds.min, 4).toJson(),
                  roundedVector(at.survey.bounds.max, 4).toJson(), by, at.name()),
        Text::tr("In Blender, move all objects together. Its Z is glTF's Y. Or use the repair move-origin."));
    // A root stays where it is, since the game places that.
    const gltf::Document& model = at.rig.document();
    if (model.json().root()["animations"] || !model.tables().skins.empty())
        return;
    gltf::NodeEditor editor(model);
    for (const int top : model.tables().scenes[*model.tables().defaultScene].roots) {
        const gltf::Node& node = model.nodes()[top];
        for (const int moved : top == at.rig.root() && !node.mesh ? node.children : std::vector{top}) {
            if (!editor.setWorld(moved, glm::translate(glm::mat4(1), shift) * editor.world(moved)))
                return;
        }
    }
    at.offer(FixKind::Suggested, Text::tr("Move the model"), editor.edits());
}

void checkBudget(Hearing& at, const Budget& budget)
{
    const Cost& cost = *budget.cost;
    const qint64 amount = cost.of(at.rig.document(), at.survey);
    const bool isOfImages = cost.id.startsWith("texture");
    if (amount <= budget.most) {
        if (isOfImages && at.survey.textures.size() < at.rig.document().tables().images.size() &&
            !at.rig.model().findings().hasErrors())
            at.findings.add(rules::contract::notChecked, at.rig.document().locate("/images"),
                            Text::tr("Only PNG and JPEG images were counted against the %1 of %2.")
                                .with(cost.id, at.name()));
        return;
    }
    const auto shown = [&](qint64 number) {
        return cost.isBytes ? Text::tr("%1 bytes (%2)").with(number, inBytes(number))
                            : Text::verbatim(QString::number(number));
    };
    at.report(rules::contract::budget, budget.terms,
              isOfImages ? json::below("/images", at.survey.largestTexture()->image) : QString(),
              Text::tr("%1: %2, and %3 allows %4 (budget.%5).")
                  .with(cost.title, shown(amount), at.name(), shown(budget.most), cost.id),
              cost.remedy);
}

void checkBan(Hearing& at, const Ban& ban)
{
    const gltf::Document& model = at.rig.document();
    const QStringList uses = ban.feature.usesIn(model, at.survey);
    if (uses.isEmpty())
        return;
    Text message =
        Text::tr("The model has %1, and %2 forbids %3.").with(ban.feature.title, at.name(), ban.feature.id);
    if (const gltf::Index node = gltf::nodeOfPointer(uses.first()))
        message = (uses.size() == 1 ? Text::tr("%1 See %2.") : Text::tr("%1 See %2 and %3 more."))
                      .with(message, model.describeNode(*node), uses.size() - 1);
    at.report(rules::contract::forbidden, ban.terms, uses.first(), message, ban.feature.remedy);
    if (QStringList{"draco", "meshopt", "quantization", "external-files"}.contains(ban.feature.id) &&
        path::hasSuffix(model.path(), QLatin1StringView(".glb")))
        at.offer(FixKind::Suggested, Text::tr("Write it as a plain GLB"),
                 gltf::plainGlb(at.files, model.path()).map([&](const QByteArray& plain) {
                     return Edits{{model.path(), WriteFile{plain}}};
                 }));
}

} // namespace

Finding& Hearing::report(const Rule& rule, const Terms& terms, const QString& pointer, const Text& message,
                         const Text& remedy)
{
    Finding& finding = findings.add(rule, rig.document().locate(pointer), message,
                                    terms.hint.isEmpty() ? remedy : shownHint(terms.hint));
    finding.severity = terms.severity;
    return finding;
}

void Hearing::offerEdit(FixKind kind, const Text& title, const std::function<Result<>(rig::RigEditor&)>& edit)
{
    if (!mayOfferEdits())
        return;
    rig::RigEditor editor(rig);
    offer(kind, title, editor.after(edit(editor)));
}

void Hearing::offer(FixKind kind, const Text& title, const Result<Edits>& edits)
{
    if (auto fix = fixIfPossible(kind, title, edits))
        findings.back().fix = std::move(fix);
}

Findings checkAgainst(const Contracts& contracts, const rig::Rig& rig, const Survey& survey,
                      const Files& files)
{
    Findings findings;
    for (const auto& contract : rig.document().isSound() ? contracts : Contracts()) {
        Hearing at{*contract, rig, survey, files};
        checkNodes(at);
        checkNames(at, contract->materials, rules::contract::material, "materials", &survey.materials);
        checkNames(at, contract->animations, rules::contract::animation, "animations", nullptr);
        if (rig.model().hasAllGeometry()) {
            if (checkSize(at) && !survey.bounds.isEmpty())
                checkOrigin(at);
        } else if (!rig.model().findings().hasErrors()) {
            at.findings.add(rules::contract::notChecked, rig.document().locate(""),
                            Text::tr("The meshes could not be decoded, so what %1 says of their size and "
                                     "number was not checked.")
                                .with(at.name()));
        }
        for (const Budget& budget : contract->budgets)
            checkBudget(at, budget);
        for (const Ban& ban : contract->bans)
            checkBan(at, ban);
        findings.append(at.findings);
    }
    return findings;
}

} // namespace mw::contract
