#include "widgets/Banners.h"

#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace mw {

Banners::Banners(QWidget* parent) : QWidget(parent)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
}

void Banners::post(const QString& id, const Banner& banner)
{
    withdraw(id);
    auto* frame = new QFrame;
    frame->setObjectName(id);
    frame->setProperty("role", "banner");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(12, 6, 6, 6);
    row->setSpacing(8);

    auto* sign = new QLabel;
    sign->setPixmap(icon(banner.severity).pixmap(QSize(18, 18), devicePixelRatioF()));
    QLabel* text = wrappedLabel(banner.text);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row->addWidget(sign);
    row->addWidget(text, 1);
    for (const Button& choice : banner.buttons) {
        auto* button = new QPushButton(plainButtonText(choice.title));
        connect(button, &QPushButton::clicked, this, [this, id, run = choice.run] {
            withdraw(id);
            run();
        });
        row->addWidget(button);
    }
    if (banner.isDismissible) {
        auto* dismiss = new QToolButton;
        dismiss->setIcon(icon("close", &Theme::dim));
        dismiss->setAccessibleName(tr("Dismiss"));
        connect(dismiss, &QToolButton::clicked, this, [this, id] { withdraw(id); });
        row->addWidget(dismiss);
    }
    layout()->addWidget(frame);
    m_shown[id] = frame;
}

void Banners::withdraw(const QString& id)
{
    if (const auto shown = m_shown.extract(id)) {
        shown.mapped()->hide();
        shown.mapped()->setObjectName({});
        shown.mapped()->deleteLater();
    }
}

void Banners::withdrawAll()
{
    while (!m_shown.empty())
        withdraw(QString(m_shown.begin()->first));
}

} // namespace mw
