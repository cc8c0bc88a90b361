#pragma once

#include <QString>

namespace mw {

/// A file, or one thing in it. Findings, fields, nodes and scene items all name a place, which makes it
/// the selection that every panel shares.
struct Place {
    QString file;    ///< Relative to the workspace, with forward slashes.
    QString pointer; ///< A JSON pointer; empty for the whole file.

    bool isEmpty() const { return file.isEmpty(); }

    /// Whether `other` is this place or lies inside it.
    bool contains(const Place& other) const
    {
        return file == other.file && other.pointer.startsWith(pointer) &&
               (other.pointer.size() == pointer.size() || other.pointer[pointer.size()] == '/');
    }

    bool operator==(const Place&) const = default;
};

} // namespace mw
