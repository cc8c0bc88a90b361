#pragma once

#include "gltf/Container.h"
#include "gltf/Tables.h"

#include <memory>

namespace mw::gltf {

/// Whether the name ends in `.glb` or `.gltf`.
bool isModelFile(const QString& path);

/// The structure of one glTF or GLB file. It reads no other file and decodes no data.
class Document {
public:
    Document(QString path, QByteArray bytes);

    const QString& path() const { return m_path; }
    const QByteArray& bytes() const { return m_bytes; }
    const json::Document& json() const { return *m_json; }
    std::optional<QByteArrayView> binaryChunk() const;
    /// Whether the file can be moved without any other.
    bool isSelfContainedGlb() const;

    const Findings& findings() const { return m_findings; }
    /// Whether the tables can be trusted. If not, they are empty and a finding says why.
    bool isSound() const { return m_sound; }
    const Tables& tables() const { return m_tables; }
    const std::vector<Node>& nodes() const { return m_tables.nodes; }

    /// With a line and column, unless this is a GLB.
    Location locate(const QString& pointer) const;
    Place placeOfNode(int node) const;
    /// Its name in quotes, or its number.
    Text describeNode(int node) const;

    /// `roots` and everything under them, parents first, in the file's order.
    std::vector<int> subtrees(const std::vector<int>& roots) const;
    /// The nodes of the default scene.
    std::vector<int> sceneNodes() const;
    /// Whether `node` is `ancestor` or lies under it.
    bool isWithin(int ancestor, int node) const;

private:
    bool readJson();
    bool readTables();

    QString m_path;
    QByteArray m_bytes;
    std::optional<Chunks> m_chunks;
    std::unique_ptr<const json::Document> m_json;
    Tables m_tables;
    Findings m_findings;
    bool m_sound = false;
};

QString nodePointer(int node);
/// The node that a pointer names or lies inside.
Index nodeOfPointer(const QString& pointer);

} // namespace mw::gltf
