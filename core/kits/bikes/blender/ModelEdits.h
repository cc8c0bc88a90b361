#pragma once

#include "gltf/Document.h"
#include "gltf/Pose.h"

/// Edits to an exported model, by name, so that they still mean something in the next export.
namespace mw::bikes {

/// A node's parent, and its pose in that parent's space.
struct Mounting {
    QString parent; ///< Empty at the top of the scene.
    gltf::Pose pose;

    static Mounting of(const Value& value);
    Value toValue() const;
};

/// What an edit changes, and so what its values are.
enum class Aspect {
    Presence,     ///< True, or null for a node that is not there.
    Name,         ///< Of a node.
    Mounting,     ///< As `Mounting::toValue` gives it.
    Tag,          ///< One custom property; null where it is unset.
    MaterialName, ///< Which is also its role.
};

struct ModelEdit {
    Aspect aspect = Aspect::Presence;
    QString name; ///< Here and in a mounting, the name once all the edits are made.
    QString tag;
    Value was;
    Value now;

    bool isRename() const { return aspect == Aspect::Name || aspect == Aspect::MaterialName; }
    bool isRemoval() const { return aspect == Aspect::Presence && now.isNull(); }
    bool hasSubjectOf(const ModelEdit& other) const
    {
        return aspect == other.aspect && name == other.name && tag == other.tag;
    }
    /// Whether `value` is `now`, to the precision that survives Blender.
    bool resultsIn(const Value& value) const;
};

using ModelEdits = std::vector<ModelEdit>;

/// A sound model whose parts answer to the names that some edits give them, made or not.
class NamedParts {
public:
    /// `document` must outlive this.
    NamedParts(const gltf::Document& document, const ModelEdits& edits);

    gltf::Index node(const QString& name) const;
    gltf::Index material(const QString& name) const;
    QString nodeName(int node) const;
    /// What the edits call the part that the model calls `name`.
    QString editedName(Aspect aspect, const QString& name) const;
    Mounting mountingOf(int node) const;

    bool contains(const ModelEdit& edit) const;
    bool isRemoved(const QString& name) const { return m_removed.contains(name); }

private:
    struct Names {
        QMap<QString, int> indices;
        QMap<QString, QString> pending; ///< Renames that the model lacks, by the name that it has.

        void expect(const ModelEdits& edits, Aspect aspect);
        gltf::Index find(const QString& name) const;
    };

    const gltf::Document& m_document;
    Names m_nodes;
    Names m_materials;
    QSet<QString> m_removed;
};

/// Those of `edits` that a sound model does not contain.
ModelEdits lackedBy(const gltf::Document& document, const ModelEdits& edits);

/// The nodes and materials that the edits concern, each once.
QStringList namesIn(const ModelEdits& edits);

} // namespace mw::bikes
