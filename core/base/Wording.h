#pragma once

#include "base/Field.h"

namespace mw {

/// The first `longest` characters, with an ellipsis where there were more.
inline QString cutShort(const QString& text, qsizetype longest)
{
    return text.size() > longest ? QString(text.left(longest) + QChar(0x2026)) : text;
}

/// The first `most` names with commas between them, and an ellipsis where there were more.
inline QString firstFew(const QStringList& names, qsizetype most)
{
    return (names.size() > most ? names.first(most) << QChar(0x2026) : names).join(", ");
}

/// Continues "a or b", which starts empty.
inline Text orElse(const Text& earlier, const Text& next)
{
    return earlier.isEmpty() ? next : Text::tr("%1 or %2").with(earlier, next);
}

/// Choices whose titles are their ids.
inline std::vector<Choice> verbatimChoices(const QStringList& ids)
{
    std::vector<Choice> choices;
    choices.reserve(ids.size());
    for (const QString& id : ids)
        choices.push_back({id, Text::verbatim(id)});
    return choices;
}

/// The first of `stem`, `stem-2`, `stem-3` and so on that is free, each followed by `suffix`.
inline QString firstFreeName(const QString& stem, const QString& suffix,
                             const std::function<bool(const QString&)>& isTaken)
{
    QString name = stem + suffix;
    for (int number = 2; isTaken(name); ++number)
        name = stem + '-' + QString::number(number) + suffix;
    return name;
}

} // namespace mw
