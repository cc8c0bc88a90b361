#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace mw {

struct FuzzyMatch {
    int score = 0;            ///< Higher is better.
    QList<qsizetype> letters; ///< Where the title matched.
};

/// Each word of `query` must be in `title`, whole or as the starts of its words ("fral" in "Frame all"), or
/// whole in `context`, or at worst spread over the title. Case and the order of the words do not count.
std::optional<FuzzyMatch> fuzzyMatch(const QString& query, const QString& title, const QString& context = {});

} // namespace mw
