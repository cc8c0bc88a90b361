#pragma once

#include "base/Place.h"
#include "base/Text.h"

#include <optional>
#include <vector>

namespace mw {

/// One row of an asset's tree of parts.
struct OutlineItem {
    enum class Role { Group, Mesh, Root, Socket, Collider };

    Place place;
    Text name;
    Text detail;
    Role role = Role::Group;
    std::optional<std::size_t> parent; ///< An earlier row.
};

using Outline = std::vector<OutlineItem>;

} // namespace mw
