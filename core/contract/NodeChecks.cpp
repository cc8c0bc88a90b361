#include "base/Spelling.h"
#include "base/Wording.h"
#include "contract/Breaches.h"
#include "contract/Checks.h"
#include "contract/ContractRules.h"
#include "contract/NearMiss.h"
#include "contract/TagChecks.h"
#include "rig/RigEditor.h"

namespace mw::contract {
namespace {

class NodeReporter {
public:
    explicit NodeReporter(Hearing& at) : m_at(at), m_rig(at.rig), m_model(at.rig.document()) {}

    void run()
    {
        const std::vector<Breach> breaches = breachesOf(m_at.contract, m_rig);
        findNearMisses(breaches);
        const bool lostItsExtras = reportLostExtras();
        for (const Breach& breach : breaches) {
            // A node that stands in for a missing one is not also one too many.
            if (breach.kind == Breach::Kind::Missing ? !lostItsExtras || !m_misses.contains(breach.clause)
                                                     : !m_blamed.contains(breach.node))
                report(breach);
        }
        reportNearNames();
    }

private:
    void findNearMisses(const std::vector<Breach>& breaches)
    {
        if (std::ranges::count(breaches, Breach::Kind::Missing, &Breach::kind) == 0)
            return;
        QSet<int> taken;
        for (const NodeClause& clause : m_at.contract.nodes) {
            std::vector<int> nodes = m_at.contract.nodesOf(m_model, clause.style.selector);
            nodes.resize(std::min<qint64>(std::ssize(nodes), clause.max.value_or(clause.min)));
            taken.unite({nodes.begin(), nodes.end()});
        }
        for (const Breach& breach : breaches) {
            const auto miss = breach.kind == Breach::Kind::Missing
                                  ? nearMissOf(m_at.contract, *breach.clause, m_model, taken + m_blamed)
                                  : std::nullopt;
            if (miss) {
                m_misses.emplace(breach.clause, *miss);
                m_blamed.insert(miss->node);
            }
        }
    }

    void reportNearNames()
    {
        for (const NearMiss& miss : nearNamesOf(m_at.contract, m_rig)) {
            if (m_blamed.contains(miss.node))
                continue;
            m_at.report(rules::contract::nearName, {Severity::Note}, gltf::nodePointer(miss.node),
                        Text::tr("%1 has no role under %2. Did you mean %3?")
                            .with(m_model.describeNode(miss.node), m_at.name(), inQuotes(*miss.name)),
                        miss.fault);
            m_at.offerEdit(FixKind::Suggested, Text::tr("Rename it to %1").with(*miss.name),
                           [&](rig::RigEditor& editor) {
                               miss.correct(editor);
                               return Result<>();
                           });
        }
    }

    bool reportLostExtras()
    {
        const auto hasExtras = [](const auto& row) { return row.source["extras"].size() > 0; };
        if (m_misses.size() < 2 || std::ranges::any_of(m_model.nodes(), hasExtras) ||
            std::ranges::any_of(m_model.tables().meshes, hasExtras))
            return false;
        gltf::NodeEditor editor(m_model);
        QStringList wanted;
        Terms terms{Severity::Note};
        bool isCertain = true;
        for (const auto& [clause, miss] : m_misses) {
            if (miss.tags.empty())
                return false;
            miss.correct(editor);
            wanted += m_model.nodes()[miss.node].name;
            terms.severity = std::min(terms.severity, clause->terms.severity);
            isCertain = isCertain && miss.isCertain;
        }
        m_at.report(rules::contract::extrasMissing, terms, gltf::nodePointer(m_misses.begin()->second.node),
                    Text::tr("The export has no custom properties, and %1 looks for them on %2.")
                        .with(m_at.name(), wanted.join(", ")),
                    Text::tr("In Blender's glTF export, tick Include > Custom Properties and export again."));
        m_at.offer(isCertain ? FixKind::Safe : FixKind::Suggested, Text::tr("Tag nodes by name"),
                   editor.edits());
        return true;
    }

    void report(const Breach& breach)
    {
        switch (breach.kind) {
        case Breach::Kind::Missing:
            return reportMissing(breach);
        case Breach::Kind::Surplus:
            return reportSurplus(breach);
        case Breach::Kind::Parent:
            return reportParent(breach);
        case Breach::Kind::Mesh:
        case Breach::Kind::Solid:
            return reportMesh(breach);
        case Breach::Kind::Name:
            return reportName(breach);
        case Breach::Kind::Position:
            return reportPosition(breach);
        case Breach::Kind::Property:
            return reportProperty(m_at, breach);
        case Breach::Kind::Shape:
        case Breach::Kind::Size:
            return reportCollider(m_at, breach);
        }
    }

    Text who(const Breach& breach) const { return m_model.describeNode(breach.node); }

    void say(const Rule& rule, const Breach& breach, const Text& message, const Text& remedy)
    {
        m_at.report(rule, breach.clause->terms, gltf::nodePointer(breach.node), message, remedy);
    }

    /// The parents that a clause allows and the model has, the root first.
    std::vector<gltf::Index> parentsFor(const Ancestry& ancestry) const
    {
        std::vector<gltf::Index> parents;
        for (const rig::Selector& selector : ancestry.selectors)
            std::ranges::copy(m_at.contract.nodesOf(m_model, selector), std::back_inserter(parents));
        if (ancestry.allowsTop)
            parents.emplace_back();
        std::ranges::stable_partition(parents, [&](gltf::Index one) { return one == m_rig.root(); });
        return parents;
    }

    Result<> addNode(const NodeClause& clause, rig::RigEditor& editor) const
    {
        const rig::Style& style = clause.style;
        const Box hull = m_rig.hull();
        const Frame frame{clause.position.clamped(*roundedVector(hull.center(), 3).vector3())};
        const Shape shape = style.shape.value_or(Shape::Box);
        gltf::Index node;
        if (style.canMake(shape) && !hull.isEmpty() &&
            (style.sizing == rig::Sizing::Mesh || clause.hasMesh != true)) {
            const auto [volume, around] = rig::fitted(shape, hull);
            node = editor.addCollider(style, volume, around);
        } else if (clause.hasMesh == true || clause.isNamedAfterMesh) {
            return failure({});
        } else if (style.role == rig::Role::Socket) {
            const rig::Socket* twin =
                m_rig.socket(rig::otherSide(style.fixedSlot().value_or("")).value_or("?"));
            node = editor.addSocket(style, style.fixedSlot().value_or("new"),
                                    twin != nullptr ? rig::mirrored(twin->frame) : frame);
        } else if (style.role == rig::Role::Root && m_model.tables().defaultScene) {
            node = editor.add(style.selector.name.isEmpty() ? editor.unusedName("root")
                                                            : style.selector.name.filled("root"),
                              std::nullopt, {}, style.selector.filledTags("root"));
            for (const int top : m_model.tables().scenes[*m_model.tables().defaultScene].roots) {
                if (auto moved = editor.reparent(top, node); !moved)
                    return moved;
            }
        }
        if (!node)
            return failure({});
        for (const Property& property : clause.properties) {
            if (!property.field.optional && !property.field.fallback.isNull())
                editor.setExtra(*node, property.field.key, property.field.fallback);
        }
        const auto parents = clause.ancestry ? parentsFor(*clause.ancestry) : std::vector<gltf::Index>();
        return parents.empty() ? Result<>() : editor.reparent(*node, parents.front());
    }

    void reportMissing(const Breach& breach)
    {
        const NodeClause& clause = *breach.clause;
        const Text which = clause.style.selector.describe();
        const QStringList absent = absentNames(m_at.contract, clause, m_model);
        const Text message =
            clause.min == 1 ? Text::tr("There is no node %1, and %2 needs one.").with(which, m_at.name())
            : absent.isEmpty()
                ? Text::tr("The model has %1 of the %2 nodes %3 that %4 needs.")
                      .with(breach.count, clause.min, which, m_at.name())
                : Text::tr("The model lacks %1, which %2 needs.").with(absent.join(", "), m_at.name());
        if (const auto found = m_misses.find(&clause); found != m_misses.end()) {
            const NearMiss& miss = found->second;
            m_at.report(rules::contract::nodeMissing, clause.terms, gltf::nodePointer(miss.node),
                        Text::tr("%1 %2").with(message, miss.fault),
                        Text::tr("Spell names and custom properties exactly as the contract does."));
            return m_at.offerEdit(miss.isCertain ? FixKind::Safe : FixKind::Suggested,
                                  miss.name ? Text::tr("Rename it to %1").with(*miss.name)
                                            : Text::tr("Correct its tags"),
                                  [&](rig::RigEditor& editor) {
                                      miss.correct(editor);
                                      return Result<>();
                                  });
        }
        m_at.report(
            rules::contract::nodeMissing, clause.terms,
            m_rig.root() ? gltf::nodePointer(*m_rig.root()) : QString(), message,
            clause.style.selector.tags.empty()
                ? Text::tr("Add an object with such a name. If there is one, include it in the export.")
                : Text::tr("Add an empty with these custom properties, and tick Include > Custom Properties "
                           "in Blender's exporter."));
        m_at.offerEdit(FixKind::Suggested, Text::tr("Add it"),
                       [&](rig::RigEditor& editor) { return addNode(clause, editor); });
    }

    void reportSurplus(const Breach& breach)
    {
        const NodeClause& clause = *breach.clause;
        say(rules::contract::nodeCount, breach,
            clause.max == 0 ? Text::tr("%1 is a node %2, and %3 allows none.")
                                  .with(who(breach), clause.style.selector.describe(), m_at.name())
                            : Text::tr("With %1 there are %2 nodes %3, and %4 allows %5.")
                                  .with(who(breach), breach.count, clause.style.selector.describe(),
                                        m_at.name(), *clause.max),
            Text::tr("Delete it, or give it another name or other custom properties."));
        if (const gltf::Node& node = m_model.nodes()[breach.node]; !node.mesh && node.children.empty())
            m_at.offerEdit(FixKind::Suggested, Text::tr("Delete it"),
                           [&](rig::RigEditor& editor) { return editor.remove(breach.node); });
    }

    void reportParent(const Breach& breach)
    {
        const Ancestry& ancestry = *breach.clause->ancestry;
        Text wanted = ancestry.allowsTop ? Text::tr("at the top of the scene") : Text();
        for (const rig::Selector& selector : ancestry.selectors) {
            const Text one =
                (ancestry.isDirect ? Text::tr("directly under a node %1") : Text::tr("under a node %1"))
                    .with(selector.describe());
            wanted = orElse(wanted, one);
        }
        const gltf::Index parent = m_model.nodes()[breach.node].parent;
        say(rules::contract::nodeParent, breach,
            parent ? Text::tr("%1 is under %2, and %3 wants it %4.")
                         .with(who(breach), m_model.describeNode(*parent), m_at.name(), wanted)
                   : Text::tr("%1 has no parent, and %2 wants it %3.").with(who(breach), m_at.name(), wanted),
            Text::tr("In Blender, change its parent with Ctrl+P > Object (Keep Transform)."));
        if (const auto parents = !m_at.mayOfferEdits() ? std::vector<gltf::Index>() : parentsFor(ancestry);
            !parents.empty())
            // Clips and skins count from the old parent.
            m_at.offerEdit(
                parents.size() == 1 && !m_model.json().root()["animations"] && m_model.tables().skins.empty()
                    ? FixKind::Safe
                    : FixKind::Suggested,
                Text::tr("Move it there"),
                [&](rig::RigEditor& editor) { return editor.reparent(breach.node, parents.front()); });
    }

    void reportMesh(const Breach& breach)
    {
        if (breach.kind == Breach::Kind::Mesh)
            return say(rules::contract::nodeMesh, breach,
                       (m_model.nodes()[breach.node].mesh
                            ? Text::tr("%1 has a mesh, and %2 wants an empty there.")
                            : Text::tr("%1 is an empty, and %2 wants a mesh there."))
                           .with(who(breach), m_at.name()),
                       Text::tr("Give its name or custom properties to an object of the right type."));
        const std::array solids{Text::tr("closed"), Text::tr("closed and convex"),
                                Text::tr("a rectangular box"), Text::tr("a sphere")};
        say(rules::contract::nodeMesh, breach,
            Text::tr("The mesh of %1 is not %2, as %3 wants it.")
                .with(who(breach), solids[std::size_t(*breach.clause->solid)], m_at.name()),
            Text::tr("Fill its holes, and build a hollow or bent shape from several pieces."));
    }

    void reportName(const Breach& breach)
    {
        const rig::NamePattern& whole = breach.clause->style.selector.name;
        const rig::NamePattern pattern = whole.spellingOf(m_model.nodes()[breach.node].name).value_or(whole);
        const auto [stem, number] =
            splitNumber(withoutCopyNumber(pattern.stemOf(m_model.nodes()[breach.node].name)));
        const QStringList meshes = drawnMeshNames(m_rig);
        const auto meant = meshes.size() == 1 ? meshes.first() : nearMatch(stem, meshes);
        say(rules::contract::nodeName, breach,
            Text::tr("%1 is not named after a mesh, so %2 cannot pair it with one.")
                .with(who(breach), m_at.name()),
            Text::tr("Call it %1.").with(pattern.filled(meant.value_or("<mesh>") + "_00")));
        if (!meant || meant->isEmpty())
            return;
        m_at.offerEdit(meant->compare(stem, Qt::CaseInsensitive) == 0 ? FixKind::Safe : FixKind::Suggested,
                       Text::tr("Name it after %1").with(*meant),
                       [&, suffix = number](rig::RigEditor& editor) {
                           QString name = pattern.filled(*meant + suffix);
                           for (int next = 1; editor.unusedName(name) != name; ++next)
                               name = pattern.filled(*meant + QString::asprintf("_%02d", next));
                           editor.rename(breach.node, name);
                           return Result<>();
                       });
    }

    void reportPosition(const Breach& breach)
    {
        const Limits& limits = breach.clause->position;
        const glm::vec3 position = m_rig.frameOf(breach.node).position;
        m_at.report(rules::contract::nodePosition, limits.terms, gltf::nodePointer(breach.node),
                    Text::tr("%1 is at %2, and %3 wants it %4.")
                        .with(who(breach), roundedVector(position, 4).toJson(), m_at.name(), limits.wanted()),
                    Text::tr("Positions are in metres, with +Y up and +Z forward."));
        m_at.offerEdit(FixKind::Suggested, Text::tr("Move it inside"), [&](rig::RigEditor& editor) {
            return editor.move(breach.node, limits.clamped(position));
        });
    }

    Hearing& m_at;
    const rig::Rig& m_rig;
    const gltf::Document& m_model;
    std::map<const NodeClause*, NearMiss> m_misses;
    QSet<int> m_blamed;
};

} // namespace

void checkNodes(Hearing& at)
{
    NodeReporter(at).run();
}

} // namespace mw::contract
