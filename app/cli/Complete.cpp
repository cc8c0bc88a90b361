#include "cli/CommandSyntax.h"
#include "cli/Commands.h"
#include "cli/Target.h"
#include "kits/AllKits.h"
#include "workspace/Editing.h"

#include <QDir>
#include <QRegularExpression>

/// What the scripts in packaging/completions ask for. `complete --line TEXT` takes a shell's line up to the
/// cursor. It prints `files`, `folders` or `nothing`, for what the shell should offer by itself, and then
/// each whole word that fits, with a tab and its meaning.
namespace mw::cli {
namespace {

struct Completion {
    QString word;
    QString meaning;
};

using Completions = std::vector<Completion>;

/// Undoes quotes, backslashes and `~/`. The last word is the one being typed, and may be empty.
QStringList shellWords(const QString& line)
{
    QStringList words{QString()};
    QChar quote;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QChar letter = line[at];
        if (letter == '\\' && quote != '\'') {
            words.last() += line.mid(++at, 1);
        } else if (quote.isNull() ? letter == '"' || letter == '\'' : letter == quote) {
            quote = quote.isNull() ? letter : QChar();
        } else if (quote.isNull() && letter.isSpace()) {
            if (!words.last().isEmpty())
                words += QString();
        } else if (quote.isNull() && words.last().isEmpty() && line.mid(at, 2) == "~/") {
            words.last() = QDir::homePath();
        } else {
            words.last() += letter;
        }
    }
    return words;
}

/// Follows the finished words of a line, and forgives whatever is wrong in them.
struct TypedLine {
    const CommandSyntax* program;
    const CommandSyntax* command = program;
    const ArgumentSyntax* awaiting = nullptr; ///< An option whose value comes next.
    qsizetype positionals = 0;
    QMap<QString, QStringList> values; ///< By an option's last name, or else by placeholder.

    /// The program's own options, such as `--language`, may also follow a command.
    const ArgumentSyntax* option(const QString& name) const
    {
        for (const CommandSyntax* owner : {command, program}) {
            for (const ArgumentSyntax& argument : owner->arguments) {
                if (argument.names.contains(name))
                    return &argument;
            }
        }
        return nullptr;
    }

    /// What the next word is, unless it is an option or a command.
    const ArgumentSyntax* expected() const
    {
        if (awaiting != nullptr)
            return awaiting;
        qsizetype place = 0;
        for (const ArgumentSyntax& argument : command->arguments) {
            if (!argument.isOption() && (place++ == positionals || argument.repeats))
                return &argument;
        }
        return nullptr;
    }

    void take(const QString& word)
    {
        const auto inner = std::ranges::find(command->commands, word, &CommandSyntax::name);
        if (awaiting != nullptr) {
            values[std::exchange(awaiting, nullptr)->names.last()] += word;
        } else if (word.startsWith('-')) {
            const ArgumentSyntax* named = option(word.section('=', 0, 0));
            awaiting = named != nullptr && named->takesValue() ? named : nullptr;
            if (awaiting != nullptr && word.contains('='))
                take(word.section('=', 1));
        } else if (inner != command->commands.end()) {
            command = &*inner;
        } else if (const ArgumentSyntax* positional = expected()) {
            values[positional->placeholder] += word;
            ++positionals;
        }
    }

    QString last(const QString& key) const { return values.value(key, {QString()}).constLast(); }

    /// Nothing is opened until the line names a PATH.
    Result<Opened> open() const
    {
        if (last("PATH").isEmpty())
            return failure(Text());
        return Opened::open(last("PATH"), {.bases = values.value("--base")});
    }
};

Completions assetCompletions(const TypedLine& line)
{
    Completions all;
    if (const auto opened = line.open()) {
        for (const AssetRef& asset : opened->workspace->assets(opened->files))
            all.push_back({asset.id});
    }
    return all;
}

Completions assignmentCompletions(const Field& field, const QString& typed)
{
    const QString start = field.key + '=';
    if (!typed.startsWith(start))
        return {{start, field.label.toString()}};
    if (field.type == FieldType::Boolean)
        return {{start + "true"}, {start + "false"}};
    Completions all;
    for (const Choice& choice : field.choices)
        all.push_back({start + choice.id, choice.title.toString()});
    return all;
}

/// The fields that `set` takes, or the actions of `do` and their arguments.
Completions editCompletions(const TypedLine& line, const QString& placeholder, const QString& typed)
{
    const auto opened = line.open();
    if (!opened)
        return {};
    const auto asset = opened->workspace->choose(opened->files, line.last("--asset"));
    if (!asset)
        return {};
    const auto content = opened->workspace->read(opened->files, *asset);
    Completions all;
    const auto offer = [&](const Field& field) {
        std::ranges::move(assignmentCompletions(field, typed), std::back_inserter(all));
    };
    if (placeholder == "FIELD=VALUE") {
        for (const FieldGroup& group : content->fields()) {
            for (const FieldValue& one : group.fields)
                offer(one.field);
        }
        return all;
    }
    for (const Action& action : actionsOf(*opened->workspace, opened->files, *asset, *content, {})) {
        if (placeholder == "ACTION") {
            all.push_back({action.id, action.title.toString()});
        } else if (action.id == line.last("ACTION")) {
            for (const Parameter& parameter : action.parameters)
                offer(parameter.field);
        }
    }
    return all;
}

Completions valueCompletions(const TypedLine& line, const ArgumentSyntax& argument, const QString& typed)
{
    const QString& command = line.command->name;
    if (argument.names.contains("--asset"))
        return assetCompletions(line);
    if (!argument.isOption() && argument.placeholder != "PATH" && (command == "set" || command == "do"))
        return editCompletions(line, argument.placeholder, typed);
    Completions all;
    if (argument.names.contains("--rule") || (command == "rules" && !argument.isOption())) {
        for (const Rule* rule : rulesOf(allKits()))
            all.push_back({rule->id, rule->summary.toString()});
    }
    for (const QString& choice :
         argument.names.contains("--contract") ? shippedContracts() : argument.choices)
        all.push_back({choice});
    return all;
}

QString pathsWanted(const ArgumentSyntax* argument)
{
    // The options of `new` are all TEXT, and some name a model. A base may be an archive.
    static const QRegularExpression file(
        "^(PATH|FILE|OUT|OLD|NEW|ARCHIVE|SOURCE|MOD|RECIPE|PROGRAM|TEXT)\\b");
    if (argument == nullptr)
        return "nothing";
    if (argument->placeholder.contains(file) || argument->names.contains("--base"))
        return "files";
    return argument->placeholder == "DIR" ? "folders" : "nothing";
}

QStringList completionLines(const CommandSyntax& program, const QString& text)
{
    QStringList words = shellWords(text);
    QString typed = words.takeLast();
    TypedLine line{.program = &program};
    for (const QString& word : words.mid(1))
        line.take(word);
    QString lead;
    if (line.awaiting == nullptr && typed.startsWith("--") && typed.contains('=')) {
        line.take(typed.section('=', 0, 0));
        lead = typed.section('=', 0, 0) + '=';
        typed.remove(0, lead.size());
    }

    const ArgumentSyntax* argument = typed.startsWith('-') ? line.awaiting : line.expected();
    Completions all;
    if (argument != nullptr) {
        all = valueCompletions(line, *argument, typed);
    } else if (!typed.startsWith('-') && !line.command->commands.empty()) {
        for (const CommandSyntax& command : line.command->commands)
            all.push_back({command.name, command.summary});
    } else {
        for (const ArgumentSyntax& option : line.command->arguments) {
            for (const QString& name : option.names)
                all.push_back({name, option.help});
        }
    }

    QStringList lines{pathsWanted(argument)};
    for (const auto& [word, meaning] : all) {
        if (word.startsWith(typed) && !word.contains('\t'))
            lines += lead + word + '\t' + meaning.simplified();
    }
    return lines;
}

} // namespace

void addComplete(const Command& program)
{
    const auto line = std::make_shared<QString>();
    const Command command = program.add("complete", {});
    command.hide();
    command.value("--line", "TEXT", *line, {}, Need::Required);
    command.onRun([program, line] {
        Console::write(completionLines(program.syntax(), *line));
        return Exit::Done;
    });
}

} // namespace mw::cli
