#pragma once

#include <QStringList>

#include <optional>

namespace mw {

/// The candidate that `word` is most likely a slip for: the same but for case, separators, Blender's `.001`
/// or a few keystrokes. Nothing where none is near or two are equally near.
std::optional<QString> nearMatch(const QString& word, const QStringList& candidates);

/// `Barrel.001` is `Barrel`: Blender numbers a name that is taken.
QString withoutCopyNumber(const QString& name);

/// What `nearMatch` compares: a word without its copy number, letter case and separators.
QString lettersAndDigits(const QString& word);

/// Insertions, deletions, replacements and swaps of neighbours.
qsizetype keystrokesBetween(const QString& a, const QString& b);

} // namespace mw
