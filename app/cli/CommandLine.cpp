#include "cli/CommandLine.h"

#include "cli/Console.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

std::string utf8(const Text& text)
{
    return text.toString().toStdString();
}

} // namespace

Command Command::add(const QString& name, const Text& summary, const Text& details) const
{
    CLI::App* command = m_app->add_subcommand(name.toStdString(), utf8(summary));
    command->footer(utf8(details));
    return {command, m_chosen};
}

void Command::needsCommand() const
{
    m_app->require_subcommand(1);
}

void Command::value(const QString& name, const char* placeholder, QString& into, const Text& help,
                    Need need) const
{
    m_app
        ->add_option_function<std::string>(
            name.toStdString(), [&into](const std::string& given) { into = QString::fromStdString(given); },
            utf8(help))
        ->type_name(placeholder)
        ->required(need == Need::Required);
}

void Command::values(const QString& name, const char* placeholder, QStringList& into, const Text& help,
                     Need need) const
{
    const auto collect = [&into](const std::vector<std::string>& given) {
        for (const std::string& one : given)
            into += QString::fromStdString(one);
    };
    m_app->add_option_function<std::vector<std::string>>(name.toStdString(), collect, utf8(help))
        ->type_name(placeholder)
        ->required(need == Need::Required)
        ->allow_extra_args(!name.startsWith('-'));
}

void Command::choice(const QString& name, QString& into, const QStringList& allowed, const Text& help) const
{
    std::vector<std::string> members;
    for (const QString& member : allowed)
        members.push_back(member.toStdString());
    value(name, "", into, help);
    m_app->get_option(name.toStdString())->check(CLI::IsMember(members));
}

void Command::number(const QString& name, const char* placeholder, int& into, int least, int most,
                     const Text& help) const
{
    m_app->add_option(name.toStdString(), into, utf8(help))
        ->type_name(placeholder)
        ->check(CLI::Range(least, most).description(""));
}

void Command::number(const QString& name, const char* placeholder, double& into, const Text& help) const
{
    m_app->add_option(name.toStdString(), into, utf8(help))
        ->type_name(placeholder)
        ->check(CLI::NonNegativeNumber.description(""));
}

void Command::flag(const QString& name, bool& into, const Text& help) const
{
    m_app->add_flag(name.toStdString(), into, utf8(help));
}

void Command::onRun(std::function<Exit()> run) const
{
    m_app->callback([chosen = m_chosen, run = std::move(run)] { *chosen = run; });
}

Exit runCommandLine(const QStringList& arguments, const std::function<void(const Command&)>& declare,
                    std::function<Exit()> fallback)
{
    CLI::App app(utf8(Text::tr("Checks, shows and fixes game mods. With no command, it opens the window.")),
                 "modwright");
    app.set_version_flag("--version", "modwright " MODWRIGHT_VERSION);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(34);
    app.footer(utf8(Text::tr(
        "Exit status: 0 done and clean; 1 errors found, or the request was refused; 2 wrong usage, or\n"
        "PATH cannot be opened. \"modwright COMMAND --help\" explains a command.")));
    std::function<Exit()> chosen = std::move(fallback);
    declare(Command(&app, &chosen));

    std::vector<std::string> lastFirst;
    for (qsizetype at = arguments.size() - 1; at > 0; --at)
        lastFirst.push_back(arguments[at].toStdString());
    try {
        app.parse(lastFirst);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::Done;
    } catch (const CLI::ParseError& error) {
        return Console().fail(
            Exit::Usage, Text::tr("%1. Add --help to see the usage.").with(QString::fromUtf8(error.what())));
    }
    return chosen();
}

} // namespace mw::cli
