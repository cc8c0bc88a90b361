#pragma once

#include "contract/Contract.h"
#include "gltf/NodeEditor.h"

namespace mw::contract {

/// A node that was probably meant to match a clause.
struct NearMiss {
    int node = 0;
    Text fault;             ///< A sentence on how it differs.
    bool isCertain = false; ///< It differs only in letter case, separators or where its tags are.
    std::optional<QString> name;
    Value::Map tags; ///< To be set; a null removes a misspelt key.

    void correct(gltf::NodeEditor& editor) const;
};

/// `taken` are the nodes that cannot be spared, since other clauses count on them.
std::optional<NearMiss> nearMissOf(const Contract& contract, const NodeClause& clause,
                                   const gltf::Document& model, const QSet<int>& taken);

/// The nodes without a role that an optional clause would give one, but for letter case or two swapped
/// letters. Each has a `name`.
std::vector<NearMiss> nearNamesOf(const Contract& contract, const rig::Rig& rig);

} // namespace mw::contract
