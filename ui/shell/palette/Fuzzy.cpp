#include "shell/palette/Fuzzy.h"

#include <QStringList>

#include <algorithm>

namespace mw {
namespace {

bool startsWord(const QString& text, qsizetype at)
{
    return at == 0 || !text[at - 1].isLetterOrNumber() || (text[at].isUpper() && text[at - 1].isLower()) ||
           text[at].script() == QChar::Script_Han;
}

/// The best way to find the letters of `word` in order. One counts in full where it starts a word or follows
/// the one before; a stray costs more than all the others gain.
std::optional<FuzzyMatch> alignLetters(const QString& word, const QString& title)
{
    const int stray = -10 * int(word.size());
    // For each place where the letters so far can end, the best way to get there.
    QList<FuzzyMatch> ways{{}};
    for (const QChar letter : word) {
        QList<FuzzyMatch> longer;
        for (qsizetype at = title.indexOf(letter, 0, Qt::CaseInsensitive); at >= 0;
             at = title.indexOf(letter, at + 1, Qt::CaseInsensitive)) {
            const FuzzyMatch* best = nullptr;
            int bestScore = 0;
            for (const FuzzyMatch& way : ways) {
                const qsizetype last = way.letters.isEmpty() ? -1 : way.letters.last();
                const int gain = at == last + 1 ? 10 : startsWord(title, at) ? 7 : stray;
                if (last < at && (best == nullptr || way.score + gain > bestScore)) {
                    best = &way;
                    bestScore = way.score + gain;
                }
            }
            if (best != nullptr)
                longer += FuzzyMatch{bestScore, best->letters + QList<qsizetype>{at}};
        }
        if (longer.isEmpty())
            return std::nullopt;
        ways = longer;
    }
    return *std::ranges::max_element(ways, {}, &FuzzyMatch::score);
}

} // namespace

std::optional<FuzzyMatch> fuzzyMatch(const QString& query, const QString& title, const QString& context)
{
    constexpr qsizetype longestTitle = 120;
    FuzzyMatch whole;
    for (const QString& word : query.split(' ', Qt::SkipEmptyParts)) {
        const std::optional<FuzzyMatch> inTitle = alignLetters(word, title.left(longestTitle));
        const int inContext = 5 * int(word.size());
        if ((!inTitle || inTitle->score < inContext) && context.contains(word, Qt::CaseInsensitive)) {
            whole.score += inContext;
        } else if (inTitle) {
            whole.score += inTitle->score;
            whole.letters += inTitle->letters;
        } else {
            return std::nullopt;
        }
    }
    return whole;
}

} // namespace mw
