#pragma once

#include "review/compare/Details.h"
#include "review/compare/ModelContent.h"

namespace mw::compare {

/// Two versions of one glTF file. Nodes, materials and clips are matched by name, so their order, the layout
/// of the buffers and the exporter's stamp are no change.
class ModelPair {
public:
    ModelPair(ModelSource before, ModelSource after);

    /// Whether the new file is there but damaged, so that nothing can be said to have left it.
    bool hidesItsContent() const;

    /// For a node of the new version that moved along with one above it: that node's name.
    std::optional<Text> moverOf(const Place& place) const;

    /// Leaves out the coming, going and placing of the nodes at these places, which fields speak for.
    Details details(const std::vector<Place>& oldFields, const std::vector<Place>& newFields) const;

private:
    /// Gives an old node the key of a new one, where nothing else is left that looks like either.
    void followRenames();
    void addNodes(Details& details, const std::vector<Place>& oldFields,
                  const std::vector<Place>& newFields) const;
    void addMeshes(Details& details, ModelContent& older, ModelContent& newer) const;

    ModelSource m_before;
    ModelSource m_after;
    QStringList m_oldKeys; ///< By node.
    QStringList m_newKeys;
    QHash<QString, int> m_oldNodes;
};

} // namespace mw::compare
