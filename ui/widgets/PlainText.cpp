#include "widgets/PlainText.h"

#include "widgets/Icons.h"

#include <QPainter>
#include <QTextDocument>

namespace mw {

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QString::fromLatin1(role));
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.trimmed().isEmpty() ? QString()
                                    : Qt::convertFromPlainText(text.trimmed(), Qt::WhiteSpaceNormal);
}

QString plainButtonText(QString text)
{
    return text.replace('&', "&&").simplified();
}

ElidedLabel::ElidedLabel(const QString& text, Qt::TextElideMode mode) : m_mode(mode)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.drawText(contentsRect(), int(alignment()),
                     fontMetrics().elidedText(text().simplified(), m_mode, contentsRect().width()));
}

QLineEdit* searchField(const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->addAction(icon("search", &Theme::dim), QLineEdit::LeadingPosition);
    QAction* clear = field->addAction(icon("close", &Theme::dim), QLineEdit::TrailingPosition);
    clear->setVisible(false);
    QObject::connect(clear, &QAction::triggered, field, &QLineEdit::clear);
    QObject::connect(field, &QLineEdit::textChanged, clear,
                     [clear](const QString& text) { clear->setVisible(!text.isEmpty()); });
    return field;
}

} // namespace mw
