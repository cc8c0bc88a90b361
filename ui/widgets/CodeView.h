#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace mw {

/// A text editor with line numbers and colours for JSON or a diff.
class CodeView : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Language { Json, Diff };

    explicit CodeView(Language language, QWidget* parent = nullptr);

    /// Exactly as typed: `toPlainText` would turn no-break spaces into plain ones.
    QStringList lines() const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void layOutGutter();
    void paintGutter();

    QWidget* m_gutter;
    QSyntaxHighlighter* m_colors;
};

} // namespace mw
