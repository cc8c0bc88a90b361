#include "json/Reflow.h"

#include "json/Document.h"

#include <algorithm>

namespace mw::json {
namespace {

void writeIndented(const QByteArray& text, Node node, const QByteArray& lineStart, QByteArray& out)
{
    if (node.size() == 0) {
        out.append(node.source().data(), qsizetype(node.source().size()));
        return;
    }
    bool oneLine = node.isArray();
    for (const Node item : node)
        oneLine = oneLine && !item.isArray() && !item.isObject();

    const QByteArray inner = lineStart + "  ";
    out += node.source().front();
    bool first = true;
    for (const Node item : node) {
        if (!std::exchange(first, false))
            out += oneLine ? ", " : ",";
        if (!oneLine)
            out += inner;
        if (node.isObject())
            out += text.mid(item.span().keyStart, item.span().keyEnd - item.span().keyStart) + ": ";
        writeIndented(text, item, inner, out);
    }
    out += (oneLine ? QByteArray() : lineStart) + node.source().back();
}

/// The bytes that are not space between tokens, and where each was.
struct Tokens {
    QByteArray bytes;
    std::vector<qsizetype> offsets;
};

Tokens tokensOf(const QByteArray& text)
{
    Tokens tokens;
    bool inString = false;
    bool escaped = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (!inString && (byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'))
            continue;
        tokens.bytes += byte;
        tokens.offsets.push_back(at);
        inString = inString != (byte == '"' && !escaped);
        escaped = inString && byte == '\\' && !escaped;
    }
    return tokens;
}

} // namespace

QByteArray reflowed(const QByteArray& text)
{
    const Document document(text);
    if (!document.faults().empty())
        return text;
    QByteArray out;
    writeIndented(document.text(), document.root(), "\n", out);
    return out + '\n';
}

ReplaceText carryBack(const QByteArray& original, const QByteArray& edited)
{
    const Tokens old = tokensOf(original);
    const QByteArray now = tokensOf(edited).bytes;
    const qsizetype same = std::ranges::mismatch(old.bytes, now).in1 - old.bytes.begin();
    const qsizetype sameAtEnd =
        std::mismatch(old.bytes.rbegin(), old.bytes.rend() - same, now.rbegin(), now.rend() - same).first -
        old.bytes.rbegin();
    const qsizetype removed = old.bytes.size() - same - sameAtEnd;

    const qsizetype start = removed > 0 ? old.offsets[same] : same > 0 ? old.offsets[same - 1] + 1 : 0;
    const qsizetype end = removed > 0 ? old.offsets[same + removed - 1] + 1 : start;
    return {start, end - start, now.mid(same, now.size() - same - sameAtEnd)};
}

} // namespace mw::json
