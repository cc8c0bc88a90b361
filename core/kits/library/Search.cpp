#include "kits/library/Search.h"

#include "base/Spelling.h"
#include "files/Path.h"
#include "kits/library/Conventions.h"

#include <numeric>

// The generated catalog ranks in the same way: see upkeep/CatalogScript.cpp.

namespace mw::library {
namespace {

int spelledMatch(const QString& typed, const QString& word)
{
    if (word.startsWith(typed))
        return word.size() == typed.size() ? 10 : 6;
    return typed.size() >= 3 && word.contains(typed) ? 3 : 0;
}

int mistypedMatch(const QString& typed, const QString& word)
{
    constexpr qsizetype longestCompared = 40;
    const qsizetype allowed = typed.size() >= 8 ? 2 : 1;
    if (typed.size() < 3 || typed.size() > longestCompared || std::abs(typed.size() - word.size()) > allowed)
        return 0;
    const qsizetype keystrokes = keystrokesBetween(typed, word);
    return keystrokes <= allowed ? int(3 - keystrokes) : 0;
}

} // namespace

SearchIndex::SearchIndex(std::span<const Item> items) : m_tieOrder(items.size())
{
    QHash<QString, std::size_t> known;
    std::vector<std::pair<qsizetype, QString>> ties;
    for (const Item& item : items) {
        const auto add = [&](const QStringList& words, int weight) {
            for (const QString& word : words) {
                if (!known.contains(word)) {
                    known.insert(word, m_words.size());
                    m_words.push_back({word});
                }
                m_words[known[word]].uses.push_back({std::uint32_t(ties.size()), weight});
            }
        };
        const QStringList name = wordsOf(item.entry->name);
        add(name + QStringList{name.join(QString())}, 8);
        add(wordsOf(item.entry->id), 6);
        add(wordsOf(item.entry->tags.join(' ')), 4);
        add(wordsOf(item.pack->id + ' ' + item.entry->kind), 2);
        add(wordsOf(item.entry->description + ' ' + path::stemOf(item.entry->path)), 1);
        ties.emplace_back(name.size(), item.id());
    }
    std::iota(m_tieOrder.begin(), m_tieOrder.end(), 0);
    std::ranges::sort(m_tieOrder, [&](std::size_t a, std::size_t b) { return ties[a] < ties[b]; });
}

std::vector<int> SearchIndex::scoresOf(const QString& typed) const
{
    std::vector<int> scores(m_tieOrder.size());
    for (const auto match : {spelledMatch, mistypedMatch}) {
        bool isFound = false;
        for (const Word& word : m_words) {
            const int quality = match(typed, word.text);
            if (quality == 0)
                continue;
            isFound = true;
            for (const Use& use : word.uses)
                scores[use.item] = std::max(scores[use.item], quality * use.weight);
        }
        if (isFound)
            break;
    }
    return scores;
}

std::vector<std::size_t> SearchIndex::search(const QString& query) const
{
    static const QRegularExpression suffix(R"((?<=\S)\.gl(b|tf)\b)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QStringList words = wordsOf(QString(query).remove(suffix));
    if (words.isEmpty()) {
        std::vector<std::size_t> all(query.trimmed().isEmpty() ? m_tieOrder.size() : 0);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    std::vector<std::size_t> found = m_tieOrder;
    std::vector<int> totals(found.size());
    for (qsizetype at = 0; at < words.size() && !found.empty(); ++at) {
        const std::vector<int> scores = scoresOf(words[at]);
        std::erase_if(found, [&](std::size_t item) { return scores[item] == 0; });
        for (const std::size_t item : found)
            totals[item] += scores[item];
    }
    std::ranges::stable_sort(found, [&](std::size_t a, std::size_t b) { return totals[a] > totals[b]; });
    return found;
}

} // namespace mw::library
