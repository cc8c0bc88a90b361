#include "review/TextDiff.h"

#include "files/TextLines.h"
#include "gltf/Container.h"
#include "gltf/Editing.h"
#include "json/Reflow.h"

#include <algorithm>

namespace mw {
namespace {

constexpr qsizetype contextLines = 3;

QStringList shownLines(const Contents& contents)
{
    if (!contents)
        return {};
    const QByteArray text = gltf::sourceText(*contents);
    QStringList lines = linesOf(gltf::isGlb(*contents) ? json::reflowed(text) : text);
    if (lines.last().isEmpty())
        lines.removeLast();
    else // As a part of the line, so that it differs from the same line with an end.
        lines.last() += "\n\\ No newline at end of file";
    return lines;
}

/// Every line, marked ` `, `-` or `+`, by Myers' shortest edit script. Past a few thousand differences the
/// files count as wholly different.
QStringList markedLines(const QStringList& old, const QStringList& now)
{
    constexpr qsizetype mostDifferences = 3000;
    // reach[d][i] is how far into `old` d differences get, where i of them are removals.
    std::vector<std::vector<qsizetype>> reach;
    const auto isRemoval = [&](qsizetype d, qsizetype i) {
        return i == d || (i > 0 && reach[d - 1][i - 1] >= reach[d - 1][i]);
    };
    const auto slideStart = [&](qsizetype d, qsizetype i) {
        return d == 0 ? 0 : isRemoval(d, i) ? reach[d - 1][i - 1] + 1 : reach[d - 1][i];
    };

    QStringList marked;
    for (qsizetype d = 0; d <= mostDifferences; ++d) {
        reach.emplace_back(d + 1);
        for (qsizetype i = 0; i <= d; ++i) {
            qsizetype& x = reach[d][i] = slideStart(d, i);
            const qsizetype ahead = d - 2 * i;
            while (x < old.size() && x + ahead < now.size() && old[x] == now[x + ahead])
                ++x;
            if (x != old.size() || x + ahead != now.size())
                continue;

            for (; d >= 0; --d) {
                const qsizetype start = slideStart(d, i);
                for (qsizetype line = reach[d][i]; line > start; --line)
                    marked.prepend(' ' + old[line - 1]);
                if (d > 0 && isRemoval(d, i)) {
                    marked.prepend('-' + old[start - 1]);
                    --i;
                } else if (d > 0) {
                    marked.prepend('+' + now[start + d - 2 * i - 1]);
                }
            }
            return marked;
        }
    }
    for (const QString& line : old)
        marked += '-' + line;
    for (const QString& line : now)
        marked += '+' + line;
    return marked;
}

QStringList hunksOf(const QStringList& marked)
{
    std::vector<bool> isShown(marked.size());
    for (qsizetype at = 0; at < marked.size(); ++at) {
        if (!marked[at].startsWith(' '))
            std::fill(isShown.begin() + std::max<qsizetype>(at - contextLines, 0),
                      isShown.begin() + std::min(at + contextLines + 1, marked.size()), true);
    }

    QStringList lines;
    qsizetype oldBefore = 0;
    qsizetype newBefore = 0;
    for (qsizetype start = 0, end = 0; start < marked.size(); start = end) {
        qsizetype oldCount = 0;
        qsizetype newCount = 0;
        for (; end < marked.size() && isShown[end] == isShown[start]; ++end) {
            oldCount += marked[end].startsWith('+') ? 0 : 1;
            newCount += marked[end].startsWith('-') ? 0 : 1;
        }
        if (isShown[start])
            lines << QString("@@ -%1,%2 +%3,%4 @@")
                         .arg(oldBefore + (oldCount > 0 ? 1 : 0))
                         .arg(oldCount)
                         .arg(newBefore + (newCount > 0 ? 1 : 0))
                         .arg(newCount)
                  << marked.mid(start, end - start).join('\n').split('\n');
        oldBefore += oldCount;
        newBefore += newCount;
    }
    return lines;
}

} // namespace

QStringList unifiedDiff(const Change& change, const Origin& origin)
{
    QStringList lines;
    for (const FileChange& file : change.files()) {
        const QString shown = origin.shown(file.path);
        lines << "--- " + (file.before ? "a/" + shown : "/dev/null")
              << "+++ " + (file.after ? "b/" + shown : "/dev/null")
              << hunksOf(markedLines(shownLines(file.before), shownLines(file.after)));
    }
    return lines;
}

} // namespace mw
