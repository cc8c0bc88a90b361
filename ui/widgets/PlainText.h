#pragma once

#include <QLabel>
#include <QLineEdit>

/// Qt reads markup in labels and tooltips, and `&` in buttons and menus. These keep a mod's text as text.
namespace mw {

/// `role` is for the style sheet: `dim`, `error` or `title`.
QLabel* plainLabel(const QString& text = {}, const char* role = nullptr);
/// Wraps, and never makes its parent wider.
QLabel* wrappedLabel(const QString& text = {}, const char* role = nullptr);

QString plainToolTip(const QString& text);
QString plainButtonText(QString text);

/// A plain label that ends in an ellipsis where it is short of room.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, Qt::TextElideMode mode = Qt::ElideRight);

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

QLineEdit* searchField(const QString& placeholder);

} // namespace mw
