#pragma once

#include "workspace/Editing.h"

#include <QTemporaryDir>

namespace mw::test {

/// Empty where the file cannot be read.
QByteArray readFile(const QString& path);

/// Sorted, as "error bike.root-name, note bike.spec-legacy".
QString listed(const Findings& findings);

/// The whole report on a PATH, which must open.
Report checkPath(const QString& path, const Workspace::Options& options = {});

/// A temporary folder, with the core's operations on it. Each reads the files afresh, and each edit is saved.
/// An empty asset id means the only asset.
class TestMod {
public:
    QString path(const QString& relative = {}) const;
    /// Makes missing folders.
    void write(const QString& relative, const QByteArray& bytes) const;
    QByteArray read(const QString& relative) const { return readFile(path(relative)); }
    /// Every file with its bytes, and every folder with none.
    QMap<QString, QByteArray> everything() const;

    Report check(const QString& relative = {}) const { return checkPath(path(relative)); }
    QString findings(const QString& relative = {}) const { return listed(check(relative).findings); }
    QStringList assetIds(const QString& relative = {}) const;
    Value facts(const QString& id = {}) const;

    /// These take `NAME=VALUE` as typed, and give the reason for a refusal, or nothing.
    [[nodiscard]] QString set(const QStringList& assignments, const QString& id = {}) const;
    [[nodiscard]] QString act(const QString& action, const QStringList& arguments = {},
                              const QString& id = {}) const;

    /// Applies the safe fixes, or with `Suggested` all of them.
    void fix(FixKind upTo = FixKind::Safe) const;

private:
    QTemporaryDir m_folder;
};

} // namespace mw::test

/// For the results of `TestMod::set` and `TestMod::act`.
#define MW_ACCEPTED(refusal) QCOMPARE(refusal, QString())
