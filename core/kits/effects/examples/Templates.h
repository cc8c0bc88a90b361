#pragma once

#include "base/Text.h"

namespace mw::effects {

/// A finished effect to start from.
struct Template {
    const char* id;
    Text title;
    const char* exampleName;
    /// `@` stands for its name, and `<id>` for that of an earlier template which it uses.
    const char* script;
};

const std::vector<Template>& templates();

/// That of the largest template.
const char* blastScript();

/// A script with a mistake of each common kind.
const char* faultyScript();

} // namespace mw::effects
