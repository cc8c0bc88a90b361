#pragma once

#include "shell/KitEditor.h"

namespace mw {

KitEditors allEditors();

} // namespace mw
