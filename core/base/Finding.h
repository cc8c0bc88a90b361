#pragma once

#include "base/Edit.h"
#include "base/Place.h"
#include "base/Text.h"

#include <deque>
#include <optional>
#include <vector>

namespace mw {

enum class Severity { Error, Warning, Note };

/// `error`, `warning` or `note`, never translated.
QString severityId(Severity severity);

enum class FixKind {
    Safe,      ///< Invents no value and deletes no file, so it may be applied in bulk.
    Suggested, ///< A good guess that someone should look at.
};

struct RuleTraits {
    std::optional<FixKind> fix;   ///< The surest that its findings carry. One may have a lesser, or none.
    bool leavesUnchecked = false; ///< Its findings make a review's verdict Incomplete.
};

struct Rule {
    const char* id;
    Severity severity; ///< The worst that it reports.
    Text summary;
    Text explanation;
    RuleTraits traits;
};

/// One family's rules. A rule is declared by adding it here, so no list can miss it.
class RuleSet {
public:
    const Rule& add(const char* id, Severity severity, Text summary, Text explanation,
                    RuleTraits traits = {});
    const std::deque<Rule>& rules() const { return m_rules; }

private:
    std::deque<Rule> m_rules;
};

/// Counted from 1, in characters.
struct TextPosition {
    int line = 0;
    int column = 0;

    auto operator<=>(const TextPosition&) const = default;
};

struct Location {
    Place place;
    std::optional<TextPosition> position; ///< Unset in binary files and for a file as a whole.
};

/// Holds only for the files as they were when the finding was made.
struct Fix {
    FixKind kind;
    Text title;
    Edits edits;
};

struct Finding {
    Finding(const Rule& rule, Location location, Text message, Text hint = {});

    QString rule;
    Severity severity;
    QString asset; ///< Filled in by the workspace.
    Location location;
    Text message; ///< The value found, the value wanted, and what the game will do.
    Text hint;    ///< What to do about it.
    QString khronos;
    bool wantsBase = false; ///< It would be settled if the base game were given.
    bool leavesUnchecked;   ///< As its rule says.
    std::optional<Fix> fix;
};

/// By file, position and rule: never by text, which depends on the language.
bool comesBefore(const Finding& one, const Finding& other);

class Findings : public std::vector<Finding> {
public:
    /// The reference lasts until the next addition.
    Finding& add(const Rule& rule, Location location, Text message, Text hint = {});
    void append(const Findings& more) { insert(end(), more.begin(), more.end()); }

    int count(Severity severity) const;
    bool hasErrors() const { return count(Severity::Error) > 0; }

    /// By `comesBefore`, and otherwise as found.
    void sort();
};

} // namespace mw
