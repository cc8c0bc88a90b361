#include "Page.h"

#include "support/TestMod.h"

#include <QRegularExpression>
#include <QTest>

namespace mw::manual {

QString sourcePath(const QString& relative)
{
    static const QDir top = QFileInfo(QFINDTESTDATA("../../../docs")).canonicalPath();
    return top.filePath(relative);
}

QStringList captures(const QString& pattern, const QString& text)
{
    QStringList found;
    for (const auto& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found += match.captured(1);
    return found;
}

Page Page::read(const QString& path)
{
    return {path, QString::fromUtf8(test::readFile(sourcePath(path)))};
}

Page::Page(QString path, const QString& text) : path(std::move(path))
{
    static const QRegularExpression block(
        R"(\n *```(\w*)\n((?s:.*?))\n *```|\n((?:\n {4}.*|\n(?=\n {4}))+))");
    for (const auto& match : block.globalMatch(text)) {
        const QString code = match.captured(2) + match.captured(3);
        const bool isShell = QStringList{"", "sh", "bash", "console"}.contains(match.captured(1));
        addBlock(QString(code).remove("\\\n").split('\n', Qt::SkipEmptyParts),
                 isShell && !code.startsWith("#!"));
    }

    static const QRegularExpression span("`([^`]+)`");
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    QString prose = QString(text).remove(block);
    for (QString heading : captures("^#+ (.*)$", prose))
        anchors += heading.remove(punctuation).toLower().replace(' ', '-');
    for (const QString& code : captures(span.pattern(), prose))
        quoted += code.simplified();
    links = captures(R"(\]\(([^)]+)\))", prose.remove(span));
}

void Page::addBlock(const QStringList& lines, bool isTyped)
{
    bool hasPrompt = false;
    for (const QString& line : lines) {
        const QString text = line.trimmed();
        if (!isTyped) {
            quoted += text;
        } else if (text.startsWith("$ ")) {
            hasPrompt = true;
            typed.push_back({text.mid(2), {}});
        } else if (hasPrompt) {
            typed.back().output += text;
        } else {
            typed.push_back({text, {}});
        }
    }
}

} // namespace mw::manual
