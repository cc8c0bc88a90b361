#include "cli/CommandLine.h"

#include "base/Columns.h"
#include "base/Language.h"
#include "cli/Console.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

std::string utf8(const Text& text)
{
    return text.toString().toStdString();
}

/// CLI11's help in the user's language. It would pad by bytes, which are not columns.
class HelpFormatter : public CLI::Formatter {
public:
    HelpFormatter()
    {
        column_width(34);
        for (const Text& word : {Text::tr("Usage"), Text::tr("Positionals"), Text::tr("OPTIONS"),
                                 Text::tr("SUBCOMMAND"), Text::tr("REQUIRED")})
            label(inEnglish(word).toStdString(), utf8(word));
    }

    std::string make_option(const CLI::Option* option, bool isPositional) const override
    {
        const auto width = qsizetype(get_column_width());
        const QString name =
            QString::fromStdString("  " + make_option_name(option, isPositional) + make_option_opts(option));
        const QString nextLine = '\n' + QString(width, ' ');
        const QString help = QString::fromStdString(make_option_desc(option)).replace('\n', nextLine);
        return (columnsOf(name) < width ? padded(name, width) : QString(name + nextLine)).toStdString() +
               help.toStdString() + '\n';
    }
};

void translateHeadings(CLI::App& command)
{
    command.group(utf8(Text::tr("Subcommands")));
    command.option_defaults()->group(utf8(Text::tr("Options")));
    command.set_help_flag("-h,--help", utf8(Text::tr("Print this help message and exit")));
}

/// CLI11 gives its complaints only as English sentences.
Text complaintOf(const CLI::ParseError& error)
{
    const std::vector<std::pair<const char*, Text>> known{
        {"A subcommand is required", Text::tr("A subcommand is required.")},
        {"(.+) is required", Text::tr("%1 is required.")},
        {"The following arguments? \\w+ not expected: (.*)", Text::tr("This was not expected: %1.")},
        {R"((\S+): Value (.*) not in range 0\S* to \d{20}.*)",
         Text::tr("%1 must be a number of 0 or more, not %2.")},
        {R"((\S+): Value (.*) not in range (\S+) to (\S+))",
         Text::tr("%1 must be a whole number from %3 to %4, not %2.")},
        {R"((\S+): (.*) not in \{(.*)\})", Text::tr("%1 must be one of %3, not %2.")},
        {R"(Could not convert: (\S+) = (.*))", Text::tr("%1 must be a number, not %2.")},
        {R"((\S+): (?:At least )?\d+ required .*)", Text::tr("%1 needs a value.")},
        {R"((\S+): At Most 1 required .*)", Text::tr("%1 may be given only once.")}};
    const QString english = QString::fromUtf8(error.what());
    for (const auto& [pattern, sentence] : known) {
        if (const auto found =
                QRegularExpression(QRegularExpression::anchoredPattern(QString(pattern))).match(english);
            found.hasMatch())
            return sentence.with(found.captured(1), found.captured(2), found.captured(3), found.captured(4));
    }
    return Text::verbatim(english + '.');
}

} // namespace

Command Command::add(const QString& name, const Text& summary, const Text& details) const
{
    CLI::App* command = m_app->add_subcommand(name.toStdString(), utf8(summary));
    translateHeadings(*command);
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
    app.formatter(std::make_shared<HelpFormatter>());
    translateHeadings(app);
    app.set_version_flag("--version", "modwright " MODWRIGHT_VERSION,
                         utf8(Text::tr("Print the version and exit")));
    app.require_subcommand(0, 1);
    app.footer(utf8(Text::tr(
        "Exit status: 0 done and clean; 1 errors found, or the request was refused; 2 wrong usage, or\n"
        "PATH cannot be opened. \"modwright COMMAND --help\" explains a command.")));
    std::function<Exit()> chosen = std::move(fallback);
    const Command program(&app, &chosen);
    QString alreadyTaken; // By language::takeOption, since all these words are translated before the parse.
    program.choice("--language", alreadyTaken, language::ids(),
                   Text::tr("The language to use; all but English are machine-translated"));
    declare(program);

    std::vector<std::string> lastFirst;
    for (qsizetype at = arguments.size() - 1; at > 0; --at)
        lastFirst.push_back(arguments[at].toStdString());
    try {
        app.parse(lastFirst);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::Done;
    } catch (const CLI::ParseError& error) {
        return Console().fail(Exit::Usage,
                              Text::tr("%1 Add --help to see the usage.").with(complaintOf(error)));
    }
    return chosen();
}

} // namespace mw::cli
