#include "contract/Views.h"

#include "base/Language.h"
#include "contract/Hints.h"
#include "gltf/ModelScene.h"
#include "gltf/NodeEditor.h"
#include "json/Pointer.h"

#include <QLocale>

namespace mw::contract {
namespace {

FieldValue fieldOfProperty(const Contract& contract, const Property& property, const gltf::Document& model,
                           int node, const QString& group)
{
    Field field = property.field;
    field.key = group + '.' + property.field.key;
    if (field.help.isEmpty())
        field.help = shownHint(property.terms.hint);
    return {
        field,
        contract.tagsOf(model, node).member(property.field.key).value(),
        {model.path(), json::below(gltf::nodePointer(node) + "/extras", property.field.key)},
        [&model, &property, node, key = field.key](const Value& value) -> Result<Edits> {
            if (!value.isNull() && !property.accepts(value))
                return failure(
                    Text::tr("%1 cannot be %2. It must be %3.").with(key, value.toJson(), property.wanted()));
            gltf::NodeEditor editor(model);
            editor.setExtra(node, property.field.key, value);
            return editor.edits();
        }};
}

/// The largest size allowed, or else the one that the model falls short of, standing where the model does.
void addSizeGuide(const Limits& limits, const Box& bounds, Scene& scene)
{
    constexpr Rgb blue = 0x6fa8ff;
    constexpr Rgb red = 0xff6b6b;
    if (bounds.isEmpty() || (!limits.min && !limits.max))
        return;
    const bool isSmall = limits.min && !Limits{limits.min}.contains(bounds.size());
    const bool showsLeast = isSmall || !limits.max;
    const glm::vec3 size = showsLeast ? *limits.min : *limits.max;
    const glm::vec3 corner(bounds.center().x - size.x / 2, bounds.min.y, bounds.center().z - size.z / 2);
    const Rgb color = limits.contains(bounds.size()) ? blue : red;
    if (std::ranges::count(scene.overlays, "size", &Overlay::id) == 0)
        scene.overlays.push_back(
            {"size", Text::tr("Size limit"), glm::length(size) < 2 * glm::length(bounds.size())});
    scene.lines.push_back({wireframe::box({corner, corner + size}), color, Stroke::Dashed, "size"});
    scene.labels.push_back(
        {corner + size * glm::vec3(0, 0, 1), color,
         (showsLeast ? Text::tr("at least %1 × %2 × %3 m") : Text::tr("at most %1 × %2 × %3 m"))
             .with(rounded(size.x, 3), rounded(size.y, 3), rounded(size.z, 3)),
         "size"});
}

/// Both in the larger one's unit, which is written once so that they fit on a card.
std::pair<QString, QString> inOneUnit(qint64 amount, qint64 most)
{
    const qint64 larger = std::max(amount, most);
    qint64 unit = 1;
    while (larger / unit >= 1024)
        unit *= 1024;
    const auto shown = [&](qint64 bytes) {
        return QString::number(double(bytes) / double(unit), 'f', unit == 1 ? 0 : 1);
    };
    return {shown(amount), shown(most) + ' ' + inBytes(larger).section(' ', -1)};
}

} // namespace

std::vector<rig::SlotInfo> slotsOf(const Contracts& contracts)
{
    std::vector<rig::SlotInfo> all;
    for (const bool isRequired : {true, false}) {
        for (const auto& contract : contracts) {
            for (const NodeClause& clause : contract->nodes) {
                const auto slot = clause.style.fixedSlot();
                if (slot && (clause.min > 0) == isRequired && clause.max != 0 &&
                    std::ranges::count(all, *slot, &rig::SlotInfo::slot) == 0)
                    all.push_back({*slot, shownHint(clause.terms.hint)});
            }
        }
    }
    return all;
}

std::vector<FieldGroup> propertyFields(const Contracts& contracts, const rig::Rig& rig)
{
    const gltf::Document& model = rig.document();
    std::map<int, FieldGroup> groups;
    for (const auto& contract : contracts) {
        for (const NodeClause& clause : contract->nodes) {
            for (const int node : clause.properties.empty()
                                      ? std::vector<int>()
                                      : contract->nodesOf(model, clause.style.selector)) {
                const QString& name = model.nodes()[node].name;
                const bool isClear = !name.isEmpty() && !name.contains('=') &&
                                     std::ranges::count(model.nodes(), name, &gltf::Node::name) == 1;
                FieldGroup& group = groups[node];
                group.id = "extras." + (isClear ? name : '#' + QString::number(node));
                group.title = Text::tr("Properties of %1").with(model.describeNode(node));
                for (const Property& property : clause.properties) {
                    FieldValue field = fieldOfProperty(*contract, property, model, node, group.id);
                    if (std::ranges::count(group.fields, field.place, &FieldValue::place) == 0)
                        group.fields.push_back(std::move(field));
                }
            }
        }
    }
    std::vector<FieldGroup> all;
    all.reserve(groups.size());
    for (auto& entry : groups)
        all.push_back(std::move(entry.second));
    return all;
}

Scene sceneUnder(const Contracts& contracts, const rig::Rig& rig, const Survey& survey)
{
    Scene scene = gltf::sceneOf(rig.model(), survey.nodes);
    rig::addOverlays(rig, scene);
    for (const auto& contract : contracts)
        addSizeGuide(contract->size, survey.bounds, scene);
    return scene;
}

Card cardOf(const Contracts& contracts, const rig::Rig& rig, const Survey& survey)
{
    Card card;
    if (survey.nodes.empty() || !rig.model().hasAllGeometry())
        return card;
    for (const Cost& cost : costs()) {
        const auto shown = [&](qint64 number) {
            return cost.isBytes ? inBytes(number) : describeCount(number);
        };
        const qint64 amount = cost.of(rig.document(), survey);
        if (const Budget* budget = budgetAmong(contracts, cost.id)) {
            const auto [used, most] = cost.isBytes ? inOneUnit(amount, budget->most)
                                                   : std::pair(shown(amount), shown(budget->most));
            card.stats.push_back(
                {cost.title,
                 (amount > budget->most ? Text::tr("%1 > %2") : Text::tr("%1 / %2")).with(used, most)});
        } else if (amount > 0 && cost.id != "vertices" && cost.id != "fileBytes") {
            card.stats.push_back({cost.title, Text::verbatim(shown(amount))});
        }
    }
    QStringList names;
    for (const auto& contract : contracts)
        names += contract->name;
    if (!names.isEmpty())
        card.note = Text::tr("Contract: %1").with(names.join(", "));
    return card;
}

} // namespace mw::contract
