#pragma once

#include "base/Finding.h"
#include "base/Result.h"

namespace mw {

/// Nothing where the edits could not be made, or would change nothing.
inline std::optional<Fix> fixIfPossible(FixKind kind, Text title, const Result<Edits>& edits)
{
    return edits && !edits->empty() ? std::optional(Fix{kind, std::move(title), *edits}) : std::nullopt;
}

/// How an optional member is written: null takes it out.
inline Edit::Step setOrRemove(const QString& pointer, const Value& value)
{
    return value.isNull() ? Edit::Step(RemoveValue{pointer}) : SetValue{pointer, value};
}

} // namespace mw
