#pragma once

#include "base/Edit.h"
#include "base/Place.h"
#include "base/Result.h"
#include "base/Value.h"

#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace mw {

enum class FieldType {
    String, ///< A form offers any `Field::choices`, and takes other text too.
    Number,
    Boolean,
    Color,   ///< `#RRGGBB`.
    Choice,  ///< One of `Field::choices`.
    Vector3, ///< The range holds for each component.
    Json,    ///< Any value, typed as JSON; what is not JSON is a string.
    List,    ///< Of strings, typed as JSON or with commas between them.
    Table,   ///< A JSON object, which a form shows row by row.
    File, ///< A path on this machine, for an action; `Field::pattern` holds wildcards such as `*.png *.jpg`.
    Folder, ///< Likewise.
};

enum class LowEnd { Included, Excluded };

struct Range {
    double min = -std::numeric_limits<double>::infinity();
    double max = std::numeric_limits<double>::infinity();
    LowEnd lowEnd = LowEnd::Included;

    bool contains(double number) const;
};

struct Choice {
    QString id;
    Text title;
};

/// One editable value, declared once. Its form row, its check and `set` all come from this.
struct Field {
    QString key; ///< As `set` spells it: `physics.massKg`.
    Text label;
    FieldType type = FieldType::String;
    Text help;
    QString unit;
    Range range;
    double step = 0; ///< Of a slider or an arrow key; 1 where it is 0.
    Value fallback;  ///< The default, which a form offers when the field is unset.
    bool optional = false;
    bool isAdvanced = false; ///< A form shows it only while its place is selected.
    QString pattern;         ///< A regular expression for a whole string, or a choice's other spellings.
    Text patternInWords;
    std::vector<Choice> choices;
    /// The rows that a table offers, with their types. One with an empty key describes all other rows.
    std::vector<Field> members;

    /// Ends the sentence "It must be …".
    Text wanted() const;
    bool hasTypeOf(const Value& value) const;
    bool accepts(const Value& value) const;

    /// Reads what a person typed. Empty text unsets an optional field.
    Result<Value> parse(const QString& typed) const;
    /// Passes on a value that may be written, which null is for an optional field.
    Result<Value> checked(const Value& value) const;
};

/// A field of one asset, as the files have it now: possibly unset or wrong.
struct FieldValue {
    Field field;
    Value value;
    Place place;
    /// Takes a value that the field accepts. Valid while the asset lives.
    std::function<Result<Edits>(const Value&)> write;
};

struct FieldGroup {
    QString id;
    Text title;
    Text note; ///< What holds for the whole group, such as that the game ignores it.
    std::vector<FieldValue> fields;
};

struct Assignment {
    QString key;
    Value value;
};

using Assignments = std::vector<Assignment>;

} // namespace mw
