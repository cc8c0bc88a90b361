#include "kits/effects/script/Script.h"

#include "files/Encoding.h"
#include "kits/effects/script/StatementReader.h"

namespace mw::effects {
namespace {

bool startsAsCSharp(const QByteArray& text)
{
    Scanner scanner(text);
    Token first = scanner.next();
    while (first.kind == TokenKind::Comment)
        first = scanner.next();
    return first.is("using") || first.is("namespace") || first.is("public");
}

} // namespace

Script::Script(const QByteArray& file) : file(file), text(Encoding(file).decode(file)), m_lineStarts{0}
{
    // The game counts line feeds, but an editor also breaks a file that has none at its carriage returns.
    const char lineEnd = text.contains('\n') ? '\n' : '\r';
    for (qsizetype at = text.indexOf(lineEnd); at >= 0; at = text.indexOf(lineEnd, at + 1))
        m_lineStarts.push_back(at + 1);
    readStatements(*this);
}

TextPosition Script::positionOf(qsizetype offset) const
{
    const auto next = std::ranges::upper_bound(m_lineStarts, offset);
    return {int(next - m_lineStarts.begin()), int(string({next[-1], offset}).size()) + 1};
}

bool looksLikeTorqueScript(const QByteArray& file)
{
    const QByteArray text = Encoding(file).decode(file);
    static const QRegularExpression mark(R"(\bdatablock\s+\w+\s*\(|(?<![.\w])exec\s*\()");
    return (text.contains("datablock") || text.contains("exec")) && !startsAsCSharp(text) &&
           mark.match(QString::fromLatin1(text)).hasMatch();
}

bool looksLikeCSharp(const QByteArray& file)
{
    return startsAsCSharp(Encoding(file).decode(file));
}

} // namespace mw::effects
