#pragma once

#include "base/Field.h"

#include <QMap>

namespace mw {

struct Parameter {
    Field field;
    Value proposed; ///< Null where the user must choose.
};

/// By the parameters' keys, each accepted by its field.
using Arguments = QMap<QString, Value>;

struct Outcome {
    Edits edits;
    Place focus; ///< What to select afterwards, if anything.
};

/// An edit that is more than setting a field. The window makes its menu entry and dialog from this, and
/// `modwright do` its arguments. Valid while the asset that offered it lives.
struct Action {
    QString id;
    Text title;
    Text help;
    std::vector<Parameter> parameters;
    std::function<Result<Outcome>(const Arguments&)> run;
    /// The first parameter is the selected thing, so a menu need not ask for it.
    bool actsOnSelection = false;
};

} // namespace mw
