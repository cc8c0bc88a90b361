#include "contract/NearMiss.h"

#include "base/Spelling.h"
#include "contract/Breaches.h"
#include "json/Slips.h"

namespace mw::contract {
namespace {

/// False where the name is nothing like the pattern. `loose` is the pattern in any letter case.
bool compareName(const rig::NamePattern& pattern, const rig::NamePattern& loose, const QString& name,
                 NearMiss& miss)
{
    if (pattern.fits(name))
        return true;
    const QString bare = withoutCopyNumber(name).trimmed();
    if (const auto spelling = loose.fits(bare) ? pattern.spellingOf(bare) : std::nullopt)
        miss.name = spelling->filled(spelling->stemOf(bare));
    else if (!pattern.hasStar())
        miss.name = nearMatch(name, pattern.spellings());
    miss.isCertain = miss.name && lettersAndDigits(*miss.name) == lettersAndDigits(name);
    return miss.name.has_value();
}

/// Whether it is what an artist would call such a node: `socket_driver`, `driver` or `collider_body`.
bool isNamedLike(const rig::Selector& selector, const QString& name)
{
    if (!selector.name.isEmpty())
        return true;
    QString words;
    for (const rig::Selector::Tag& tag : selector.tags)
        words += lettersAndDigits(tag.value.toDisplay());
    const QString bare = lettersAndDigits(name);
    const QString last = lettersAndDigits(selector.tags.back().value.toDisplay());
    return !last.isEmpty() && (bare == words || bare == last ||
                               (selector.tags.size() == 1 &&
                                (bare == last + "root" || (last == "collider" && bare.startsWith(last)))));
}

/// False where the tags say that it is something else, or nothing speaks for it.
bool compareTags(const Contract& contract, const rig::Selector& selector, const gltf::Document& model,
                 int index, NearMiss& miss)
{
    const gltf::Node& node = model.nodes()[index];
    const json::Node own = contract.tagsOf(model, index);
    const json::Node onMesh = node.mesh ? model.tables().meshes[*node.mesh].source["extras"] : json::Node();
    const bool isNamedSo = isNamedLike(selector, node.name);
    for (const rig::Selector::Tag& tag : selector.tags) {
        if (tag.fits(own.member(tag.key)))
            continue;
        const json::Node slip = json::misspelt(own, tag.key);
        const json::Node found = slip                  ? slip
                                 : own.member(tag.key) ? own.member(tag.key)
                                                       : onMesh.member(tag.key);
        const QString written = found.value().toDisplay();
        const QString wanted = tag.value.toDisplay();
        if (tag.fits(found)) {
            miss.tags.push_back({tag.key, found.value()});
        } else if (tag.pattern.isEmpty() &&
                   (found ? nearMatch(written, {wanted}) || (isNamedSo && selector.tags.size() > 1)
                          : isNamedSo)) {
            miss.tags.push_back({tag.key, tag.value});
            miss.isCertain = miss.isCertain &&
                             (found ? lettersAndDigits(written) == lettersAndDigits(wanted) : !node.mesh);
        } else {
            return false;
        }
        if (slip) {
            miss.tags.push_back({slip.key(), {}});
            miss.isCertain = miss.isCertain && lettersAndDigits(slip.key()) == lettersAndDigits(tag.key);
        }
        const Text who = model.describeNode(index);
        miss.fault =
            slip
                ? Text::tr("%1 has %2 where %3 is wanted.").with(who, inQuotes(slip.key()), inQuotes(tag.key))
            : own.member(tag.key) ? Text::tr("%1 has %2 = %3.").with(who, tag.key, found.value().toJson())
            : found ? Text::tr("%1 has its %2 on its mesh data, not on the object.").with(who, tag.key)
                    : Text::tr("%1 has no %2.").with(who, tag.key);
    }
    return true;
}

/// An empty that becomes a collider has the box that its scale shows, unless it says otherwise.
void addColliderBox(const NodeClause& clause, const gltf::Document& model, NearMiss& miss)
{
    const rig::Style& style = clause.style;
    const gltf::Node& node = model.nodes()[miss.node];
    if (!clause.statesRole || !style.canMake(Shape::Box) || style.sizing != rig::Sizing::Extras ||
        node.mesh || node.extras.member(style.keys.shape) || node.extras.member(style.keys.radius))
        return;
    if (!style.shape)
        miss.tags.push_back({style.keys.shape, "box"});
    if (!node.extras.member(style.keys.halfExtents))
        miss.tags.push_back(
            {style.keys.halfExtents, roundedVector(glm::abs(gltf::Pose::of(node.local).scale), 6)});
}

/// A duplicate of one listed name, which was probably to get the one that is absent.
std::optional<NearMiss> forgottenCopy(const Contract& contract, const NodeClause& clause,
                                      const gltf::Document& model, const QSet<int>& taken)
{
    const QStringList absent = absentNames(contract, clause, model);
    if (absent.isEmpty())
        return std::nullopt;
    QSet<QString> seen;
    for (const int node : model.sceneNodes()) {
        const QString& name = model.nodes()[node].name;
        if (!clause.style.selector.fits(withoutCopyNumber(name), contract.tagsOf(model, node)))
            continue;
        if (seen.contains(name))
            return NearMiss{node, Text::tr("Two are named %1.").with(inQuotes(name)), false, absent.first()};
        if (name != withoutCopyNumber(name) && !taken.contains(node))
            return NearMiss{node, Text::tr("One is named %1.").with(inQuotes(name)), false, absent.first()};
        seen.insert(name);
    }
    return std::nullopt;
}

/// Patterns with at most a star at one end, by their slips in folded case: `ucx_*` gives `UCX_*`.
QHash<QString, QString> slipsForRoles(const Contract& contract)
{
    constexpr qsizetype shortestSwapped = 7; // In less, a swap often makes another word.
    constexpr qsizetype mostSlips = 10000;
    QHash<QString, QString> slips;
    for (const NodeClause& clause : contract.nodes) {
        const rig::Selector& selector = clause.style.selector;
        if (clause.style.role == rig::Role::None || clause.min > 0 || clause.max == 0 ||
            !selector.tags.empty())
            continue;
        for (const QString& spelling : slips.size() < mostSlips ? selector.name.spellings() : QStringList()) {
            const QString folded = spelling.toCaseFolded();
            slips.insert(folded, spelling);
            for (qsizetype at = 1; folded.size() >= shortestSwapped && at < folded.size(); ++at) {
                if (folded[at - 1].isLetter() && folded[at].isLetter())
                    slips.insert(folded.left(at - 1) + folded[at] + folded[at - 1] + folded.mid(at + 1),
                                 spelling);
            }
        }
    }
    return slips;
}

std::optional<QString> correctedName(const QHash<QString, QString>& slips, const QString& name)
{
    constexpr qsizetype longestAffix = 24;
    if (const QString whole = slips.value(name.toCaseFolded()); !whole.isEmpty())
        return whole;
    for (qsizetype length = std::min(name.size(), longestAffix); length > 0; --length) {
        if (const QString prefix = slips.value(name.left(length).toCaseFolded() + '*'); !prefix.isEmpty())
            return prefix.chopped(1) + name.mid(length);
        if (const QString suffix = slips.value('*' + name.right(length).toCaseFolded()); !suffix.isEmpty())
            return name.chopped(length) + suffix.mid(1);
    }
    return std::nullopt;
}

} // namespace

void NearMiss::correct(gltf::NodeEditor& editor) const
{
    if (name)
        editor.rename(node, *name);
    for (const auto& [key, value] : tags)
        editor.setExtra(node, key, value);
}

std::optional<NearMiss> nearMissOf(const Contract& contract, const NodeClause& clause,
                                   const gltf::Document& model, const QSet<int>& taken)
{
    const rig::Selector& selector = clause.style.selector;
    const auto loose =
        rig::NamePattern::read(selector.name.text(), Qt::CaseInsensitive).value_or(selector.name);
    std::vector<NearMiss> misses;
    for (const int node : model.sceneNodes()) {
        const QString& name = model.nodes()[node].name;
        NearMiss miss{node, Text::tr("One is named %1.").with(inQuotes(name)), true};
        if (!taken.contains(node) && !selector.fits(name, contract.tagsOf(model, node)) &&
            compareName(selector.name, loose, name, miss) &&
            compareTags(contract, selector, model, node, miss) &&
            (!miss.name || selector.name.hasStar() ||
             std::ranges::count(model.nodes(), *miss.name, &gltf::Node::name) == 0))
            misses.push_back(miss);
    }
    if (misses.empty())
        return forgottenCopy(contract, clause, model, taken);
    std::ranges::stable_partition(misses, &NearMiss::isCertain);
    if (misses.size() > 1 && misses[1].isCertain && clause.max == 1)
        misses.front().isCertain = false;
    addColliderBox(clause, model, misses.front());
    return misses.front();
}

std::vector<NearMiss> nearNamesOf(const Contract& contract, const rig::Rig& rig)
{
    const gltf::Document& model = rig.document();
    const QHash<QString, QString> slips = slipsForRoles(contract);
    if (slips.isEmpty())
        return {};
    std::vector<NearMiss> misses;
    for (const int node : model.sceneNodes()) {
        const QString& name = model.nodes()[node].name;
        const auto meant = correctedName(slips, name);
        const auto picksIt = [&](const NodeClause& clause) {
            return clause.style.selector.fits(name, contract.tagsOf(model, node));
        };
        if (meant && !rig.hiderOf(node) && rig.dialect().styleOf(model, node) == nullptr &&
            std::ranges::none_of(contract.nodes, picksIt))
            misses.push_back(
                {node, Text::tr("Spell it as the contract does, or ignore this if it is an ordinary node."),
                 false, meant});
    }
    return misses;
}

} // namespace mw::contract
