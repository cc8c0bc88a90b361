#include "cli/CommandSyntax.h"
#include "cli/Commands.h"
#include "cli/Console.h"

/// The man page, which the build writes in English.
namespace mw::cli {
namespace {

QString roff(QString text)
{
    text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
    QString escaped = text.startsWith('.') ? "\\&" : "";
    for (const QChar letter : text)
        escaped +=
            letter.unicode() < 128
                ? QString(letter)
                : "\\[u" + QString::number(letter.unicode(), 16).toUpper().rightJustified(4, '0') + ']';
    return escaped;
}

QString roffBold(const QString& text)
{
    return "\\fB" + roff(text) + "\\fR";
}

QString roffArgument(const ArgumentSyntax& argument, const QStringList& names)
{
    QStringList spellings;
    for (const QString& name : names)
        spellings += roffBold(name);
    QString value = roff(argument.choices.join('|'));
    if (!argument.placeholder.isEmpty())
        value = "\\fI" + roff(argument.placeholder) + "\\fR";
    if (argument.repeats && !argument.isOption())
        value += "...";
    return (spellings.join(", ") + ' ' + value).trimmed();
}

QString roffUsage(const CommandSyntax& command, const QString& fullName)
{
    QString usage = roffBold(fullName);
    for (const ArgumentSyntax& argument : command.arguments) {
        if (argument.isRequired)
            usage += ' ' + roffArgument(argument, argument.names.mid(0, 1));
        else if (!argument.isOption())
            usage += " [" + roffArgument(argument, {}) + ']';
    }
    return usage + " [\\fIOPTION\\fR]...";
}

void addRoffArgument(QStringList& page, const ArgumentSyntax& argument)
{
    page << ".TP" << roffArgument(argument, argument.names) << roff(argument.help.simplified());
}

/// Indented lines are examples, which keep their line ends.
void addRoffDetails(QStringList& page, const QString& details)
{
    page << ".PP";
    for (const QString& line : details.split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith(' '))
            page << ".RS 2" << roffBold(line.trimmed()) << ".RE";
        else
            page << roff(line);
    }
}

void addRoffCommand(QStringList& page, const CommandSyntax& command, const QString& name)
{
    page << ".SS " + roff(name) << roff(command.summary.simplified());
    if (command.commands.empty())
        page << ".PP" << roffUsage(command, "modwright " + name);
    for (const ArgumentSyntax& argument : command.arguments) {
        if (!argument.names.contains("--help"))
            addRoffArgument(page, argument);
    }
    if (!command.details.isEmpty())
        addRoffDetails(page, command.details);
    for (const CommandSyntax& inner : command.commands)
        addRoffCommand(page, inner, name + ' ' + inner.name);
}

QStringList manPage(const CommandSyntax& program)
{
    QStringList page{QString(R"(.TH MODWRIGHT 1 "" "Modwright %1" "User Commands")").arg(MODWRIGHT_VERSION),
                     ".nh",
                     ".ad l",
                     ".SH NAME",
                     R"(modwright \- check, show and fix game mods)",
                     ".SH SYNOPSIS",
                     R"(\fBmodwright\fR [\fICOMMAND\fR [\fIARGUMENT\fR]...])",
                     ".SH DESCRIPTION",
                     roff(program.summary)};
    addRoffDetails(page, program.details);
    page << ".SH OPTIONS";
    for (const ArgumentSyntax& argument : program.arguments)
        addRoffArgument(page, argument);
    page << ".SH COMMANDS";
    for (const CommandSyntax& command : program.commands)
        addRoffCommand(page, command, command.name);
    return page
           << ".SH SEE ALSO" << R"(\fBmodwright\-studio\fR(1))" << ".PP"
           << R"(The manual starts at \fIshare/doc/modwright/README.md\fR, under \fI/usr\fR or your prefix.)";
}

} // namespace

void addManPage(const Command& program)
{
    const Command command = program.add("man", {});
    command.hide();
    command.onRun([program] {
        Console::write(manPage(program.syntax()));
        return Exit::Done;
    });
}

} // namespace mw::cli
