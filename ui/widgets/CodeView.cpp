#include "widgets/CodeView.h"

#include "widgets/Theme.h"

#include <QFontDatabase>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace mw {
namespace {

class CodeColors : public QSyntaxHighlighter {
public:
    CodeColors(QTextDocument* document, CodeView::Language language)
        : QSyntaxHighlighter(document), m_language(language)
    {
    }

protected:
    void highlightBlock(const QString& line) override
    {
        const Theme& theme = Theme::current();
        if (m_language == CodeView::Language::Diff) {
            const bool isHeading =
                line.startsWith("+++ ") || line.startsWith("--- ") || line.startsWith("@@");
            setFormat(0, int(line.size()),
                      isHeading              ? theme.accent
                      : line.startsWith('+') ? theme.good
                      : line.startsWith('-') ? theme.error
                                             : theme.dim);
            return;
        }
        constexpr int longestColored = 2000;
        static const QRegularExpression token(
            R"re(("(?:[^"\\]|\\.)*+")(\s*:)?|-?\d[\d.eE+-]*|\b(?:true|false|null)\b)re");
        for (const QRegularExpressionMatch& match : token.globalMatch(line.left(longestColored))) {
            const int part = match.hasCaptured(1) ? 1 : 0;
            setFormat(int(match.capturedStart(part)), int(match.capturedLength(part)),
                      match.hasCaptured(2) ? theme.accent
                      : part == 1          ? theme.good
                                           : theme.number);
        }
    }

private:
    CodeView::Language m_language;
};

} // namespace

CodeView::CodeView(Language language, QWidget* parent)
    : QPlainTextEdit(parent), m_gutter(new QWidget(this)), m_colors(new CodeColors(document(), language))
{
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    setLineWrapMode(NoWrap);
    setTabStopDistance(fontMetrics().horizontalAdvance("    "));
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);

    m_gutter->setVisible(language == Language::Json);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

QStringList CodeView::lines() const
{
    return document()->toRawText().split(QChar::ParagraphSeparator);
}

bool CodeView::event(QEvent* event)
{
    // Undo belongs to the window, which has one history for every kind of edit.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        layOutGutter();
    if (event->type() == QEvent::StyleChange && !document()->isEmpty())
        m_colors->rehighlight();
    return handled;
}

bool CodeView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::layOutGutter()
{
    const int width = m_gutter->isHidden()
                          ? 0
                          : fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 16;
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void CodeView::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.setPen(Theme::current().faint);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height())
            break;
        painter.drawText(QRectF(0, line.top(), m_gutter->width() - 6, line.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

} // namespace mw
