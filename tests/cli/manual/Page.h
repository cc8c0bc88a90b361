#pragma once

#include <QStringList>

#include <vector>

namespace mw::manual {

/// The absolute path of something in the source tree.
QString sourcePath(const QString& relative);

/// A line of a code block, with its continuations.
struct ShellLine {
    QString text;
    QStringList output; ///< What the page shows under it, where it has the prompt `$`.
};

/// One Markdown page, taken apart.
struct Page {
    Page(QString path, const QString& text);
    static Page read(const QString& path);

    QString path; ///< From the top of the source tree.
    QStringList anchors;
    QStringList links;
    QStringList quoted;           ///< Inline code, and the lines of scripts and of blocks in other languages.
    std::vector<ShellLine> typed; ///< The lines of all other code blocks.

private:
    void addBlock(const QStringList& lines, bool isTyped);
};

/// The first group of each match.
QStringList captures(const QString& pattern, const QString& text);

} // namespace mw::manual
