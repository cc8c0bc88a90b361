#include "kits/bikes/blender/Comparing.h"

namespace mw::bikes {
namespace {

/// The scene's nodes whose names `other` lacks.
std::vector<int> nodesOnlyIn(const gltf::Document& document, const gltf::Document& other)
{
    const NamedParts others(other, {});
    std::vector<int> nodes = document.sceneNodes();
    std::erase_if(nodes, [&](int node) {
        const QString& name = document.nodes()[node].name;
        return name.isEmpty() || others.node(name);
    });
    return nodes;
}

/// Mistaking an empty for another is harmless, since its other differences are kept as well.
ModelEdits renamesBetween(const gltf::Document& before, const gltf::Document& after)
{
    ModelEdits renames;
    std::vector<int> gone = nodesOnlyIn(before, after);
    for (const int node : nodesOnlyIn(after, before)) {
        const gltf::Node& now = after.nodes()[node];
        const auto likeness = [&](int old) {
            const gltf::Node& was = before.nodes()[old];
            if (was.mesh != now.mesh)
                return 0;
            return (was.mesh ? 1 : 0) + (old == node ? 2 : 0) + (was.world == now.world ? 2 : 0);
        };
        const auto same = std::ranges::max_element(gone, {}, likeness);
        if (same == gone.end() || likeness(*same) == 0)
            continue;
        renames.push_back({Aspect::Name, now.name, {}, before.nodes()[*same].name, now.name});
        gone.erase(same);
    }

    const std::vector<gltf::MaterialRow>& old = before.tables().materials;
    const std::vector<gltf::MaterialRow>& materials = after.tables().materials;
    for (std::size_t index = 0; index < std::min(old.size(), materials.size()); ++index) {
        const QString& was = old[index].material.name;
        const QString& now = materials[index].material.name;
        if (was != now && !was.isEmpty() && !now.isEmpty())
            renames.push_back({Aspect::MaterialName, now, {}, was, now});
    }
    return renames;
}

/// Gives the edit's subject, and the parent in a mounting, the names that `rename` has for them.
void renameWithin(ModelEdit& edit, const std::function<QString(Aspect, const QString&)>& rename)
{
    edit.name = rename(edit.aspect, edit.name);
    for (Value* value : {&edit.was, &edit.now}) {
        if (edit.aspect != Aspect::Mounting || value->isNull())
            continue;
        Mounting mounting = Mounting::of(*value);
        mounting.parent = rename(Aspect::Name, mounting.parent);
        *value = mounting.toValue();
    }
}

void mergeOne(ModelEdits& edits, const ModelEdit& next)
{
    const auto known =
        std::ranges::find_if(edits, [&](const ModelEdit& edit) { return edit.hasSubjectOf(next); });
    if (known == edits.end()) {
        edits.push_back(next);
        return;
    }
    if (!known->resultsIn(next.was))
        known->was = next.was;
    known->now = next.now;
    if (known->resultsIn(known->was))
        edits.erase(known);
}

} // namespace

ModelEdits editsBetween(const gltf::Document& before, const gltf::Document& after)
{
    ModelEdits edits = renamesBetween(before, after);
    const NamedParts old(before, edits);
    const NamedParts current(after, {});
    QStringList names;
    for (const int node : after.sceneNodes())
        names += current.nodeName(node);
    for (const int node : before.sceneNodes())
        names += old.nodeName(node);
    names.removeDuplicates();
    names.removeAll(QString());

    const auto note = [&](const ModelEdit& edit) {
        if (!edit.resultsIn(edit.was))
            edits.push_back(edit);
    };
    for (const QString& name : names) {
        const gltf::Index was = old.node(name);
        const gltf::Index now = current.node(name);
        note({Aspect::Presence, name, {}, was ? Value(true) : Value(), now ? Value(true) : Value()});
        note({Aspect::Mounting,
              name,
              {},
              was ? old.mountingOf(*was).toValue() : Value(),
              now ? current.mountingOf(*now).toValue() : Value()});

        const json::Node oldTags = was ? before.nodes()[*was].extras : json::Node();
        const json::Node tags = now ? after.nodes()[*now].extras : json::Node();
        QStringList keys;
        for (const json::Node holder : {tags, oldTags}) {
            for (const json::Node tag : holder.isObject() ? holder : json::Node())
                keys += tag.key();
        }
        keys.removeDuplicates();
        for (const QString& key : keys)
            note({Aspect::Tag, name, key, oldTags.member(key).value(), tags.member(key).value()});
    }
    return edits;
}

ModelEdits merged(ModelEdits earlier, const ModelEdits& later, const gltf::Document& before,
                  const gltf::Document& after)
{
    const NamedParts old(before, earlier);
    for (ModelEdit& edit : earlier) {
        renameWithin(edit, [&](Aspect aspect, const QString& name) {
            const Aspect naming = aspect == Aspect::MaterialName ? aspect : Aspect::Name;
            const auto rename = std::ranges::find_if(later, [&](const ModelEdit& next) {
                return next.aspect == naming && old.editedName(naming, next.was.toDisplay()) == name;
            });
            return rename == later.end() ? name : rename->name;
        });
    }
    for (const ModelEdit& edit : later) {
        if (edit.isRename())
            mergeOne(earlier, edit);
    }

    const NamedParts current(after, earlier);
    for (ModelEdit edit : later) {
        if (edit.isRename())
            continue;
        renameWithin(edit,
                     [&](Aspect aspect, const QString& name) { return current.editedName(aspect, name); });
        mergeOne(earlier, edit);
    }
    return earlier;
}

} // namespace mw::bikes
