#include "kits/bikes/blender/ModelEdits.h"

namespace mw::bikes {
namespace {

/// Blender keeps numbers as floats, and before 3.5 has no booleans among its custom properties.
bool isSameTag(const Value& a, const Value& b)
{
    const auto numberOf = [](const Value& value) {
        return value.flag() != nullptr     ? std::optional(*value.flag() ? 1.0 : 0.0)
               : value.number() != nullptr ? std::optional(*value.number())
                                           : std::nullopt;
    };
    if (const auto first = numberOf(a), second = numberOf(b); first && second)
        return std::abs(*first - *second) <= 1e-6 * std::max(1.0, std::abs(*first));
    if (a.list() != nullptr && b.list() != nullptr)
        return std::ranges::equal(*a.list(), *b.list(), isSameTag);
    return a == b;
}

bool isSameMounting(const Mounting& a, const Mounting& b)
{
    const glm::mat4 first = a.pose.matrix();
    const glm::mat4 second = b.pose.matrix();
    for (int column = 0; column < 4; ++column) {
        if (glm::distance(first[column], second[column]) > 2e-5F * std::max(1.0F, glm::length(first[column])))
            return false;
    }
    return a.parent == b.parent;
}

} // namespace

Mounting Mounting::of(const Value& value)
{
    Mounting mounting{value["parent"].toDisplay()};
    gltf::Pose& pose = mounting.pose;
    pose.translation = value["translation"].vector3().value_or(pose.translation);
    pose.scale = value["scale"].vector3().value_or(pose.scale);
    const Value rotation = value["rotation"];
    if (const Value::List* xyzw = rotation.list();
        xyzw != nullptr && xyzw->size() == 4 && std::ranges::all_of(*xyzw, &Value::number)) {
        const auto part = [&](std::size_t at) { return float(*(*xyzw)[at].number()); };
        pose.rotation = glm::quat(part(3), part(0), part(1), part(2));
    }
    return mounting;
}

Value Mounting::toValue() const
{
    constexpr int decimals = 7;
    const glm::quat& turn = pose.rotation;
    Value::List xyzw;
    for (const float part : {turn.x, turn.y, turn.z, turn.w})
        xyzw.emplace_back(rounded(part, decimals));
    return Value::Map{{"parent", parent},
                      {"translation", roundedVector(pose.translation, decimals)},
                      {"rotation", xyzw},
                      {"scale", roundedVector(pose.scale, decimals)}};
}

bool ModelEdit::resultsIn(const Value& value) const
{
    if (aspect == Aspect::Mounting && !value.isNull() && !now.isNull())
        return isSameMounting(Mounting::of(value), Mounting::of(now));
    return isSameTag(value, now);
}

void NamedParts::Names::expect(const ModelEdits& edits, Aspect aspect)
{
    // A former name that is still there proves nothing where another part has been given it.
    QSet<QString> given;
    for (const ModelEdit& edit : edits) {
        if (edit.aspect == aspect)
            given.insert(edit.name);
    }
    for (const ModelEdit& edit : edits) {
        const QString former = edit.was.toDisplay();
        if (edit.aspect == aspect && indices.contains(former) &&
            !(indices.contains(edit.name) && given.contains(former)))
            pending.insert(former, edit.name);
    }
}

gltf::Index NamedParts::Names::find(const QString& name) const
{
    const QString former = pending.key(name);
    if (former.isEmpty() && pending.contains(name))
        return std::nullopt;
    const auto found = indices.find(former.isEmpty() ? name : former);
    return found == indices.end() ? gltf::Index() : *found;
}

NamedParts::NamedParts(const gltf::Document& document, const ModelEdits& edits) : m_document(document)
{
    for (const int node : document.sceneNodes())
        m_nodes.indices.insert(document.nodes()[node].name, node);
    for (int index = 0; index < std::ssize(document.tables().materials); ++index)
        m_materials.indices.insert(document.tables().materials[index].material.name, index);
    m_nodes.expect(edits, Aspect::Name);
    m_materials.expect(edits, Aspect::MaterialName);
    for (const ModelEdit& edit : edits) {
        if (edit.isRemoval())
            m_removed.insert(edit.name);
    }
}

gltf::Index NamedParts::node(const QString& name) const
{
    return m_nodes.find(name);
}

gltf::Index NamedParts::material(const QString& name) const
{
    return m_materials.find(name);
}

QString NamedParts::editedName(Aspect aspect, const QString& name) const
{
    return (aspect == Aspect::MaterialName ? m_materials : m_nodes).pending.value(name, name);
}

QString NamedParts::nodeName(int node) const
{
    return editedName(Aspect::Name, m_document.nodes()[node].name);
}

Mounting NamedParts::mountingOf(int node) const
{
    const gltf::Node& row = m_document.nodes()[node];
    return {row.parent ? nodeName(*row.parent) : QString(), gltf::Pose::of(row.local)};
}

bool NamedParts::contains(const ModelEdit& edit) const
{
    if (edit.aspect == Aspect::MaterialName) {
        const gltf::Index index = material(edit.name);
        return index && m_document.tables().materials[*index].material.name == edit.name;
    }
    const gltf::Index index = node(edit.name);
    if (!index || isRemoved(edit.name))
        return !index && (isRemoved(edit.name) || edit.now.isNull());
    const gltf::Node& row = m_document.nodes()[*index];
    switch (edit.aspect) {
    case Aspect::Name:
        return row.name == edit.name;
    case Aspect::Mounting:
        return edit.resultsIn(mountingOf(*index).toValue());
    case Aspect::Tag:
        return edit.resultsIn(row.extras.member(edit.tag).value());
    default:
        return true;
    }
}

ModelEdits lackedBy(const gltf::Document& document, const ModelEdits& edits)
{
    const NamedParts parts(document, edits);
    ModelEdits lacked = edits;
    std::erase_if(lacked, [&](const ModelEdit& edit) { return parts.contains(edit); });
    return lacked;
}

QStringList namesIn(const ModelEdits& edits)
{
    QStringList names;
    for (const ModelEdit& edit : edits)
        names += edit.name;
    names.removeDuplicates();
    return names;
}

} // namespace mw::bikes
