#include "files/TextLines.h"

#include <algorithm>

namespace mw {
namespace {

struct LineRange {
    qsizetype start = 0;
    qsizetype end = 0; ///< Before the line end.
};

std::vector<LineRange> lineRanges(const QByteArray& text)
{
    std::vector<LineRange> lines(1);
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' && text[at] != '\n')
            continue;
        lines.back().end = at;
        at += QByteArrayView(text).sliced(at).startsWith("\r\n") ? 1 : 0;
        lines.push_back({at + 1});
    }
    lines.back().end = text.size();
    return lines;
}

} // namespace

QStringList linesOf(const QByteArray& text)
{
    QStringList lines;
    for (const LineRange& line : lineRanges(text))
        lines += QString::fromUtf8(text.constData() + line.start, line.end - line.start);
    return lines;
}

ReplaceText spliceLines(const QByteArray& original, const QStringList& edited)
{
    const std::vector<LineRange> ranges = lineRanges(original);
    const QStringList old = linesOf(original);
    if (old == edited)
        return {};

    // One line on each side always takes part, so the splice never has to own a line end at its edge.
    const qsizetype spare = std::min(old.size(), edited.size()) - 1;
    const qsizetype same =
        std::mismatch(old.begin(), old.begin() + spare, edited.begin()).first - old.begin();
    const qsizetype sameAtEnd =
        std::mismatch(old.rbegin(), old.rbegin() + (spare - same), edited.rbegin()).first - old.rbegin();

    const QByteArray lineEnd =
        ranges.size() > 1 ? original.mid(ranges[0].end, ranges[1].start - ranges[0].end) : "\n";
    const qsizetype start = ranges[same].start;
    return {start, ranges[old.size() - 1 - sameAtEnd].end - start,
            edited.mid(same, edited.size() - same - sameAtEnd).join(QString::fromLatin1(lineEnd)).toUtf8()};
}

} // namespace mw
