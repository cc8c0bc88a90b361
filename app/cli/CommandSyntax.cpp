#include "cli/CommandSyntax.h"

#include "cli/CommandLine.h"

#include <CLI/CLI.hpp>

namespace mw::cli {
namespace {

ArgumentSyntax syntaxOf(const CLI::Option& option)
{
    ArgumentSyntax syntax{.help = QString::fromStdString(option.get_description()),
                          .isRequired = option.get_required(),
                          .repeats = option.get_items_expected_max() > 1};
    for (const std::string& name : option.get_snames())
        syntax.names += '-' + QString::fromStdString(name);
    for (const std::string& name : option.get_lnames())
        syntax.names += "--" + QString::fromStdString(name);

    const QString type = QString::fromStdString(option.get_type_name());
    if (type.endsWith('}')) // CLI11 tells a choice only as ":{a,b}".
        syntax.choices = type.section('{', 1).chopped(1).split(',');
    else if (option.get_positional())
        syntax.placeholder = QString::fromStdString(option.get_single_name());
    else if (option.get_items_expected_max() > 0)
        syntax.placeholder = type;
    return syntax;
}

CommandSyntax syntaxOf(const CLI::App& app)
{
    CommandSyntax syntax{.name = QString::fromStdString(app.get_name()),
                         .summary = QString::fromStdString(app.get_description()),
                         .details = QString::fromStdString(app.get_footer())};
    for (const CLI::Option* option : app.get_options())
        syntax.arguments.push_back(syntaxOf(*option));
    for (const CLI::App* command : app.get_subcommands({})) {
        if (!command->get_group().empty())
            syntax.commands.push_back(syntaxOf(*command));
    }
    return syntax;
}

} // namespace

void Command::hide() const
{
    m_app->group("");
}

CommandSyntax Command::syntax() const
{
    return syntaxOf(*m_app);
}

} // namespace mw::cli
