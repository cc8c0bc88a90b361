#pragma once

#include <QString>

/// Paths inside a workspace: relative, with forward slashes and no `.` or `..`. The top folder is empty.
namespace mw::path {

QString folderOf(const QString& path);
QString nameOf(const QString& path);
/// The name without its last suffix.
QString stemOf(const QString& path);
/// `suffix` includes the dot. Letter case is ignored.
bool hasSuffix(const QString& path, QLatin1StringView suffix);
QString join(const QString& folder, const QString& relative);

/// Whether `path` is `folder` or lies somewhere below it.
bool isWithin(const QString& folder, const QString& path);

/// How to reach `path` from `folder`, with `..` where it lies outside.
QString relativeTo(const QString& folder, const QString& path);

} // namespace mw::path
