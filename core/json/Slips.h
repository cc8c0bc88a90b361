#pragma once

#include "base/Spelling.h"
#include "json/Document.h"

namespace mw::json {

/// The member of `object` whose key is a slip for `key`, which it lacks. Where `known` is given, those keys
/// are no slips, and `key` must be the nearest of them.
inline Node misspelt(Node object, const QString& key, QStringList known = {})
{
    if (known.isEmpty())
        known += key;
    for (const Node member : object.isObject() && !object.member(key) ? object : Node()) {
        if (!known.contains(member.key()) && nearMatch(member.key(), known) == key)
            return member;
    }
    return {};
}

} // namespace mw::json
