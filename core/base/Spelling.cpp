#include "base/Spelling.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace mw {

QString lettersAndDigits(const QString& word)
{
    QString kept = withoutCopyNumber(word).toCaseFolded();
    return kept.removeIf([](QChar character) { return !character.isLetterOrNumber(); });
}

qsizetype keystrokesBetween(const QString& a, const QString& b)
{
    std::vector cost(a.size() + 1, std::vector<qsizetype>(b.size() + 1));
    for (qsizetype i = 0; i <= a.size(); ++i) {
        for (qsizetype j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                   cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a.size()][b.size()];
}

std::optional<QString> nearMatch(const QString& word, const QStringList& candidates)
{
    const QString typed = lettersAndDigits(word);
    std::optional<QString> best;
    qsizetype fewest = std::numeric_limits<qsizetype>::max();
    for (const QString& candidate : candidates) {
        const QString meant = lettersAndDigits(candidate);
        const qsizetype allowed = std::min<qsizetype>(meant.size() / 3, 2);
        if (std::abs(typed.size() - meant.size()) > allowed)
            continue;
        const qsizetype keystrokes = keystrokesBetween(typed, meant);
        if (keystrokes > allowed || keystrokes > fewest)
            continue;
        best = keystrokes < fewest ? std::optional(candidate) : std::nullopt;
        fewest = keystrokes;
    }
    return best;
}

QString withoutCopyNumber(const QString& name)
{
    static const QRegularExpression copyNumber(R"(\.\d{3}$)");
    return QString(name).remove(copyNumber);
}

} // namespace mw
