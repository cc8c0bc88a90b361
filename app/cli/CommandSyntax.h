#pragma once

#include <QStringList>

#include <vector>

namespace mw::cli {

/// An option, or a word that is known by its place.
struct ArgumentSyntax {
    QStringList names;   ///< Such as `-o` and `--output`; none for a positional argument.
    QString placeholder; ///< Such as `FILE`; empty for a flag and for a choice.
    QStringList choices;
    QString help;
    bool isRequired = false;
    bool repeats = false;

    bool isOption() const { return !names.isEmpty(); }
    bool takesValue() const { return !placeholder.isEmpty() || !choices.isEmpty(); }
};

/// What a `Command` has declared, so that whatever describes the command line cannot go stale.
struct CommandSyntax {
    QString name;
    QString summary;
    QString details;
    std::vector<ArgumentSyntax> arguments;
    std::vector<CommandSyntax> commands; ///< Without the hidden ones.
};

} // namespace mw::cli
