#pragma once

#include "base/Value.h"

#include <QByteArray>

#include <variant>
#include <vector>

namespace mw {

/// Creates missing members on the way to `pointer`.
struct SetValue {
    QString pointer;
    Value value;
};

/// `pointer` ends in the index that the value will have, or in `-` to append. Creates a missing array.
struct InsertValue {
    QString pointer;
    Value value;
};

struct RemoveValue {
    QString pointer;
};

struct RenameKey {
    QString pointer;
    QString key;
};

/// Offsets count bytes of the file's text as UTF-8.
struct ReplaceText {
    qsizetype offset = 0;
    qsizetype length = 0;
    QByteArray text;
};

struct WriteFile {
    QByteArray contents;
};

struct DeleteFile {};

/// One step of an edit, as plain data. The editor of the file's format turns steps into a `Change`.
struct Edit {
    using Step =
        std::variant<SetValue, InsertValue, RemoveValue, RenameKey, ReplaceText, WriteFile, DeleteFile>;

    QString file;
    Step step;
};

/// Applied in order, each to the result of those before it.
using Edits = std::vector<Edit>;

inline Edits& operator+=(Edits& edits, const Edits& more)
{
    edits.insert(edits.end(), more.begin(), more.end());
    return edits;
}

} // namespace mw
