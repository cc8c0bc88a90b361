#include "Proofreader.h"

#include "kits/AllKits.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

namespace mw::manual {
namespace {

bool holds(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(pattern));
}

QString faultOfLink(const Page& page, const QString& link)
{
    if (link.contains("://"))
        return {};
    const QString file = link.section('#', 0, 0);
    const QString anchor = link.section('#', 1);
    const QString target = QDir::cleanPath(QFileInfo(page.path).path() + '/' + file);
    if (!QFileInfo::exists(sourcePath(target)))
        return "no such file";
    if (!target.startsWith("docs") && target != "README.md" && !file.isEmpty())
        return "the packages have only docs/ and the README";
    const bool isThere =
        anchor.isEmpty() || (file.isEmpty() ? page : Page::read(target)).anchors.contains(anchor);
    return isThere ? "" : "no such heading";
}

/// `…` stands for any text, or alone for any lines. Indentation and empty lines do not count.
bool isShownBy(const QStringList& shown, const QString& printed)
{
    QString pattern;
    for (const QString& line : shown)
        pattern +=
            line == "…" ? R"((?:.*\n)*)" : QRegularExpression::escape(line).replace("\\…", ".*") + '\n';
    QString lines;
    for (const QString& line : printed.split('\n', Qt::SkipEmptyParts))
        lines += line.trimmed() + '\n';
    return holds(lines, QRegularExpression::anchoredPattern(pattern));
}

/// The values of all constants of this name, where they are written as `5'000` or `qint64(5) << 20`.
QList<qint64> valuesOf(const QString& constant, const QString& code)
{
    QList<qint64> values;
    for (QString value : captures("constexpr [\\w:]+ " + constant + " = ([^;]+);", code)) {
        value.remove(QRegularExpression(R"(\w+\(|[)' ])"));
        values += value.section("<<", 0, 0).toLongLong() << value.section("<<", 1).toInt();
    }
    return values;
}

} // namespace

Proofreader::Proofreader()
{
    readHelp("modwright");
    for (const Rule* rule : rulesOf(allKits()))
        m_rules += rule->id;
    for (const auto& [folder, set] :
         {std::pair{"examples/", ExampleSet::Sound}, {"broken/", ExampleSet::Broken}}) {
        const Change examples = examplesOf(allKits(), set);
        for (const FileChange& file : examples.files())
            m_examples.append({folder + file.path, std::nullopt, file.after});
    }
}

void Proofreader::readHelp(const QString& command)
{
    const QString help = m_help[command] = test::modwright(command.section(' ', 1) + " --help").out;
    for (const QString& name :
         captures(R"(^  ([a-z][\w-]*) )", help.section("Subcommands:", 1).section("\n\n", 0, 0)))
        readHelp(command + ' ' + name);
}

QString Proofreader::faultOfUsage(const QString& line) const
{
    for (const QString& name : captures(R"(\./dev ([a-z]+))", line)) {
        if (name != "help" && !test::readFile(sourcePath("dev")).contains('\n' + name.toUtf8() + ')'))
            return "no such command";
    }
    for (const QString& call : captures(R"((?:^|[:|&(] ?|=\S* |\) )(?:\S*/)?modwright ([^|&;>#)]*))", line)) {
        QStringList words = QProcess::splitCommand(call);
        QString command = "modwright";
        while (!words.isEmpty() && m_help.contains(command + ' ' + words.first()))
            command += ' ' + words.takeFirst();
        if (m_help[command].contains("Subcommands:") && holds(words.value(0), "^[a-z]"))
            return "no such command";
        for (const QString& flag : captures(R"((?:^|[ \[])(--?[a-z][\w-]*))", words.join(' '))) {
            if (!holds(m_help[command] + m_help["modwright"], "[ ,]" + flag + "[ ,\n]"))
                return "no such flag";
        }
    }
    return {};
}

QString Proofreader::faultOfQuote(const QString& code) const
{
    const bool isRuleId = holds(code, R"(^[a-z]+\.(?!(json|glb|gltf|png|md|txt|js|cs)$)[a-z-]+$)") &&
                          holds(m_rules.join(' '), "\\b" + code.section('.', 0, 0) + "\\.");
    if (isRuleId)
        return m_rules.contains(code) ? "" : "no such rule";
    if (const QString flag = captures(R"(^(--[a-z][\w-]*))", code).value(0); !flag.isEmpty())
        return holds(m_help.values().join(' '), "[ ,]" + flag + "[ ,\n]") ? "" : "no such flag";
    const bool isShort = code.contains(" --") && m_help.contains("modwright " + code.section(' ', 0, 0));
    return faultOfUsage(isShort ? "modwright " + code : code);
}

QString Proofreader::faultOfRun(const ShellLine& line, const test::TestMod& home) const
{
    const QString program = captures(R"(^(?:\w+=\S* )*(\S+))", line.text).value(0);
    const bool isOurs = QStringList{"modwright", "cp", "mkdir", "echo"}.contains(program);
    if (!isOurs && !QStringList{"./dev", "sudo", "apt", "apt-get", "cmake", "git"}.contains(program))
        return {};

    QString script = line.text;
    if (const QString opened = captures(R"(^modwright open (\S+))", script).value(0); !opened.isEmpty())
        script = "test -e " + opened;
    const bool runs = isOurs && !holds(script, R"(^modwright( open)? *(#|$)|--watch|[ =>](/|\.\./))");
    const QString folder = home.path();
    const test::ProgramRun run =
        test::runProgram("env",
                         {"HOME=" + folder, "XDG_CONFIG_HOME=" + folder + "/.config",
                          "XDG_DATA_HOME=" + folder + "/.data", "XDG_CACHE_HOME=" + m_cache.path(),
                          "PATH=" + test::programPath({}) + ':' + qEnvironmentVariable("PATH"), "bash",
                          runs ? "-c" : "-nc", script},
                         folder);
    if (run.status != (runs ? captures(R"(# exits with (\d))", script).value(0).toInt() : 0))
        return QString("it exits with %1\n").arg(run.status) + run.out.right(600) + run.err;
    const QString printed = run.out.isEmpty() ? run.err : run.out;
    return !runs || line.output.isEmpty() || isShownBy(line.output, printed)
               ? ""
               : "it prints\n" + printed.left(2000);
}

QStringList Proofreader::faultsOf(const Page& page) const
{
    QStringList faults;
    const auto note = [&](const QString& what, const QString& fault) {
        if (!fault.isEmpty())
            faults += what + ": " + fault;
    };
    for (const QString& link : page.links)
        note(link, faultOfLink(page, link));
    for (const QString& code : page.quoted)
        note(code, faultOfQuote(code));

    const test::TestMod home;
    for (const FileChange& file : m_examples.files()) {
        if (!page.typed.empty())
            home.write(file.path, *file.after);
    }
    for (const ShellLine& line : page.typed) {
        const QString fault = faultOfUsage(line.text);
        note(line.text, fault.isEmpty() ? faultOfRun(line, home) : fault);
    }
    return faults;
}

QStringList faultsOfLimits(const QString& page)
{
    QString code;
    for (const char* folder : {"core", "app", "ui"}) {
        for (QDirIterator files(sourcePath(folder), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            code += captures("(constexpr .*)", QString::fromUtf8(test::readFile(files.next()))).join('\n');
    }
    static const QRegularExpression cell(R"(\| ([\d,]+) ?(\w*)[^|]*<!-- (\w+) --> \|$)");
    const QMap<QString, qint64> units{
        {"KiB", 1 << 10}, {"MiB", 1 << 20}, {"GiB", 1 << 30}, {"million", 1'000'000}};
    QStringList faults;
    for (const QString& row : captures(R"(^(\| .*)$(?!\n\|-))", page)) {
        const auto match = cell.match(row);
        const QString constant = match.captured(3);
        const qint64 stated = match.captured(1).remove(',').toLongLong() *
                              units.value(match.captured(2), constant.endsWith("Ms") ? 1000 : 1);
        if (!match.hasMatch() || !valuesOf(constant, code).contains(stated))
            faults += row;
    }
    return faults;
}

} // namespace mw::manual
