#include "review/TextDiff.h"

#include "files/Encoding.h"
#include "files/TextLines.h"
#include "gltf/Container.h"
#include "gltf/Editing.h"
#include "json/Reflow.h"

#include <algorithm>

namespace mw {
namespace {

constexpr qsizetype contextLines = 3;

/// Each byte is one character here, so that line ends and old code pages come out as they went in.
QStringList shownLines(const Contents& contents)
{
    if (!contents)
        return {};
    const QByteArray text = gltf::isGlb(*contents)         ? json::reflowed(gltf::sourceText(*contents))
                            : Encoding(*contents).isUtf8() ? *contents
                                                           : gltf::sourceText(*contents);
    QStringList lines = QString::fromLatin1(text).split(text.contains('\n') ? '\n' : '\r');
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

QByteArray patchOf(const Change& change, const Origin& origin)
{
    QByteArray patch;
    for (const FileChange& file : change.files()) {
        // Without the tab, a name ends at its first space.
        const QString shown = origin.shown(file.path);
        const QByteArray name = shown.toUtf8() + (shown.contains(' ') ? "\t" : "");
        patch += "--- " + (file.before ? QByteArray("a/" + name) : QByteArray("/dev/null")) + '\n';
        patch += "+++ " + (file.after ? QByteArray("b/" + name) : QByteArray("/dev/null")) + '\n';
        for (const QString& line : hunksOf(markedLines(shownLines(file.before), shownLines(file.after))))
            patch += line.toLatin1() + '\n';
    }
    return patch;
}

QStringList unifiedDiff(const Change& change, const Origin& origin)
{
    QStringList lines = linesOf(patchOf(change, origin));
    lines.removeLast();
    return lines;
}

} // namespace mw
