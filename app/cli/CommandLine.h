#pragma once

#include "base/Text.h"

#include <QStringList>

#include <functional>
#include <memory>

namespace CLI {
class App;
}

namespace mw::cli {

enum class Exit {
    Done = 0,
    Refused = 1, ///< Also: errors were found.
    Usage = 2,   ///< Also: PATH cannot be opened.
};

enum class Need { Optional, Required };

struct CommandSyntax;

/// Declares one command's arguments. It keeps CLI11, which is slow to compile, in two files. A name that
/// starts with a dash is an option. The variables must outlive the parse.
class Command {
public:
    Command(CLI::App* app, std::function<Exit()>* chosen) : m_app(app), m_chosen(chosen) {}

    Command add(const QString& name, const Text& summary, const Text& details = {}) const;
    /// Makes this a group, of which one command must be named.
    void needsCommand() const;
    /// Leaves this out of the help: it is for the build or a shell to call.
    void hide() const;
    CommandSyntax syntax() const;

    void value(const QString& name, const char* placeholder, QString& into, const Text& help,
               Need need = Need::Optional) const;
    void values(const QString& name, const char* placeholder, QStringList& into, const Text& help,
                Need need = Need::Optional) const;
    void choice(const QString& name, QString& into, const QStringList& allowed, const Text& help) const;
    void number(const QString& name, const char* placeholder, int& into, int least, int most,
                const Text& help) const;
    void number(const QString& name, const char* placeholder, double& into, const Text& help) const;
    void flag(const QString& name, bool& into, const Text& help) const;

    void onRun(std::function<Exit()> run) const;

private:
    CLI::App* m_app;
    std::function<Exit()>* m_chosen;
};

/// Lets `declare` add the commands, and runs the one that `arguments` name, or else `fallback`.
Exit runCommandLine(const QStringList& arguments, const std::function<void(const Command&)>& declare,
                    std::function<Exit()> fallback);

} // namespace mw::cli
