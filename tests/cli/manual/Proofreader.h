#pragma once

#include "Page.h"
#include "support/TestMod.h"

namespace mw::manual {

/// Holds pages against the program. docs/development.md says what a page may rely on.
class Proofreader {
public:
    Proofreader();

    /// Each link, rule id, flag, command, output and limit that is not as the page says.
    QStringList faultsOf(const Page& page) const;

private:
    void readHelp(const QString& command);
    QString faultOfUsage(const QString& line) const;
    QString faultOfQuote(const QString& code) const;
    QString faultOfRun(const ShellLine& line, const test::TestMod& home) const;

    QMap<QString, QString> m_help; ///< By command, as in `modwright dart match`.
    QStringList m_rules;
    test::TestMod m_cache;
    Change m_examples;
};

/// For a page whose table rows each end in a figure and `<!-- constant -->`.
QStringList faultsOfLimits(const QString& page);

} // namespace mw::manual
