#pragma once

#include <QStringList>

/// The top folder that wraps a mod in an archive. Its name changes with each version, so whatever is matched
/// across versions (ids, marks, baselines, comparisons) must see through it.
namespace mw {

/// The folder that may wrap `path`, with its slash. Empty for a file at the top.
QString wrapperOf(const QString& path);
QString withoutWrapper(const QString& path);
/// For each path in an asset's id, which follows a `:` or an `@`.
QString idWithoutWrapper(const QString& id);

/// Whether two paths are one, but for a wrapper around either or both.
bool isSameButForWrapper(const QString& a, const QString& b);

/// No folder, and then each one that wraps all of `paths`, from the outermost in.
QStringList wrappersOf(const QStringList& paths);

} // namespace mw
