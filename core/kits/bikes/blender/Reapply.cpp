#include "kits/bikes/blender/Reapply.h"

#include "gltf/Editing.h"
#include "gltf/NodeEditor.h"
#include "json/Pointer.h"

namespace mw::bikes {
namespace {

/// Everything but removals, which renumber the nodes.
class Redoer {
public:
    Redoer(const gltf::Document& document, const ModelEdits& edits)
        : m_document(document), m_parts(document, edits), m_editor(document)
    {
        ModelEdits lacked = lackedBy(document, edits);
        std::erase_if(lacked, [this](const ModelEdit& edit) {
            return edit.aspect != Aspect::MaterialName && m_parts.isRemoved(edit.name);
        });
        for (const ModelEdit& edit : lacked) {
            if (edit.aspect == Aspect::Presence)
                m_added.insert(edit.name, m_editor.add(edit.name, {}, {}, {}));
        }
        for (const ModelEdit& edit : lacked)
            redo(edit);
    }

    Edits edits() const
    {
        Edits all = m_editor.edits();
        return all += m_materialEdits;
    }

private:
    gltf::Index node(const QString& name) const
    {
        return m_added.contains(name) ? m_added.value(name) : m_parts.node(name);
    }

    void redo(const ModelEdit& edit)
    {
        const gltf::Index index =
            edit.aspect == Aspect::MaterialName ? m_parts.material(edit.name) : node(edit.name);
        if (!index)
            return;
        if (edit.aspect == Aspect::MaterialName)
            m_materialEdits.push_back(
                {m_document.path(), SetValue{json::below("/materials", *index) + "/name", edit.name}});
        else if (edit.aspect == Aspect::Name)
            m_editor.rename(*index, edit.name);
        else if (edit.aspect == Aspect::Tag)
            m_editor.setExtra(*index, edit.tag, edit.now);
        else if (edit.aspect == Aspect::Mounting)
            mount(*index, Mounting::of(edit.now));
    }

    /// A failure leaves the node as it was, which shows when the result is compared with the edits.
    void mount(int index, const Mounting& mounting)
    {
        const gltf::Index parent = mounting.parent.isEmpty() ? gltf::Index() : node(mounting.parent);
        if (!parent && !mounting.parent.isEmpty())
            return;
        // Lined up with its new parent first, the node needs no shear to go under it.
        gltf::NodeEditor trial = m_editor;
        const auto steps = [&](gltf::NodeEditor& editor) {
            const auto place = [&] {
                return editor.setWorld(index, editor.world(parent) * mounting.pose.matrix());
            };
            if (editor.reparent(index, parent))
                return place();
            return editor.setWorld(index, gltf::Pose::of(editor.world(parent)).matrix())
                .and_then([&] { return editor.reparent(index, parent); })
                .and_then(place);
        };
        if (steps(trial))
            std::ignore = steps(m_editor);
    }

    const gltf::Document& m_document;
    NamedParts m_parts;
    gltf::NodeEditor m_editor;
    QMap<QString, int> m_added;
    Edits m_materialEdits;
};

} // namespace

Result<Reapplied> reapply(const gltf::Document& document, const ModelEdits& edits)
{
    const QString& path = document.path();
    QByteArray bytes = document.bytes();
    const auto apply = [&](const Edits& steps) {
        return gltf::changeFor(Files().with({path, std::nullopt, bytes}), steps)
            .map([&](const Change& change) {
                if (!change.isEmpty())
                    bytes = *change.files().front().after;
            });
    };

    if (const auto applied = apply(Redoer(document, edits).edits()); !applied)
        return failure(applied.error());
    for (const ModelEdit& edit : edits) {
        if (!edit.isRemoval())
            continue;
        const gltf::Document current(path, bytes);
        gltf::NodeEditor editor(current);
        const gltf::Index node = NamedParts(current, edits).node(edit.name);
        if (const auto applied = node && editor.remove(*node) ? apply(editor.edits()) : Result<>(); !applied)
            return failure(applied.error());
    }
    return Reapplied{{path, document.bytes(), bytes}, namesIn(lackedBy(gltf::Document(path, bytes), edits))};
}

} // namespace mw::bikes
