#pragma once

#include "base/Text.h"

#include <tl/expected.hpp>

namespace mw {

/// A value, or the reason why there is none, as a sentence for the user.
template <typename T = void>
using Result = tl::expected<T, Text>;

inline tl::unexpected<Text> failure(Text reason)
{
    return tl::unexpected(std::move(reason));
}

} // namespace mw
