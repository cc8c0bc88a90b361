#pragma once

#include "base/Text.h"

#include <QObject>

#include <functional>
#include <memory>

namespace mw {

/// How far some background work is.
struct TaskStatus {
    Text activity;
    qsizetype done = 0;
    qsizetype total = 0; ///< 0 where it is not known.
};

/// Called by the work, from its own thread. False means that the user has cancelled it.
using TaskProgress = std::function<bool(const TaskStatus&)>;

} // namespace mw
