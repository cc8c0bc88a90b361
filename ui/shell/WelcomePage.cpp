#include "shell/WelcomePage.h"

#include "shell/FileCommands.h"
#include "shell/Preferences.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

namespace mw {
namespace {

QPushButton* tile(const QIcon& picture, const QString& title, const QString& detail,
                  Qt::TextElideMode elision = Qt::ElideRight)
{
    auto* button = new QPushButton;
    button->setProperty("role", "tile");
    button->setAccessibleName(title);
    button->setAccessibleDescription(detail);
    button->setToolTip(plainToolTip(detail));
    button->setCursor(Qt::PointingHandCursor);
    button->setFixedHeight(button->fontMetrics().height() * 2 + 24);

    auto* sign = new QToolButton;
    sign->setIcon(picture);
    sign->setIconSize({24, 24});
    sign->setFocusPolicy(Qt::NoFocus);
    auto* name = new ElidedLabel(title);
    name->setProperty("role", "title");
    auto* below = new ElidedLabel(detail, elision);
    below->setProperty("role", "dim");

    auto* grid = new QGridLayout(button);
    grid->setContentsMargins(10, 10, 12, 10);
    grid->setVerticalSpacing(1);
    grid->addWidget(sign, 0, 0, 2, 1);
    grid->addWidget(name, 0, 1);
    grid->addWidget(below, 1, 1);
    grid->setColumnStretch(1, 1);
    for (QWidget* part : button->findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
    return button;
}

QPushButton* tile(QAction* action)
{
    QPushButton* button = tile(action->icon(), action->iconText(), action->statusTip());
    button->setObjectName("welcome." + action->objectName());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QWidget* tileColumn(const QString& heading, int width)
{
    auto* column = new QWidget;
    column->setFixedWidth(width);
    auto* tiles = new QVBoxLayout(column);
    tiles->setContentsMargins({});
    tiles->setSpacing(8);
    tiles->setAlignment(Qt::AlignTop);
    tiles->addWidget(plainLabel(heading, "dim"));
    return column;
}

} // namespace

WelcomePage::WelcomePage(FileCommands& commands) : m_commands(commands)
{
    const int columnWidth = fontMetrics().averageCharWidth() * 62;
    auto* logo = new QLabel;
    logo->setPixmap(icon("modwright").pixmap(QSize(68, 68), devicePixelRatioF()));
    QLabel* name = plainLabel("Modwright");
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 2.4);
    large.setWeight(QFont::DemiBold);
    name->setFont(large);

    auto* header = new QGridLayout;
    header->setHorizontalSpacing(16);
    header->setVerticalSpacing(0);
    header->addWidget(logo, 0, 0, 2, 1);
    header->addWidget(name, 0, 1, Qt::AlignBottom);
    header->addWidget(
        plainLabel(tr("See what is wrong with a mod, and fix it, before you launch the game."), "dim"), 1, 1,
        Qt::AlignTop);
    header->setColumnStretch(1, 1);

    QWidget* start = tileColumn(tr("Start"), columnWidth);
    for (QAction* action : commands.openActions() + commands.newActions())
        start->layout()->addWidget(tile(action));
    QWidget* examples = tileColumn(tr("Or look around first"), columnWidth);
    for (QAction* action : commands.exampleActions())
        examples->layout()->addWidget(tile(action));
    m_recent = tileColumn(tr("Recent"), columnWidth);

    auto* page = new QGridLayout(this);
    page->setHorizontalSpacing(28);
    page->setVerticalSpacing(22);
    page->addLayout(header, 1, 1, 1, 2);
    page->addWidget(start, 2, 1);
    auto* second = new QVBoxLayout;
    second->setSpacing(16);
    second->addWidget(examples);
    second->addWidget(m_recent);
    second->addStretch();
    page->addLayout(second, 2, 2);
    page->addWidget(
        plainLabel(tr("You can also drop a folder, a zip or a file anywhere in this window."), "dim"), 3, 1,
        1, 2);
    page->setRowStretch(0, 2);
    page->setRowStretch(4, 3);
    page->setColumnStretch(0, 1);
    page->setColumnStretch(3, 1);
}

void WelcomePage::showEvent(QShowEvent* event)
{
    constexpr int mostShown = 5;
    QWidget::showEvent(event);
    for (QWidget* old : m_recent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly).mid(1)) {
        old->hide();
        old->deleteLater();
    }
    const QStringList paths = preferences::recentPaths().mid(0, mostShown);
    for (const QString& path : paths) {
        QPushButton* button = tile(icon("recent", &Theme::dim), QFileInfo(path).fileName(),
                                   QDir::toNativeSeparators(QFileInfo(path).path()), Qt::ElideMiddle);
        button->setObjectName("welcome.recent");
        connect(button, &QPushButton::clicked, this, [this, path] { m_commands.open(path); });
        m_recent->layout()->addWidget(button);
    }
    m_recent->setVisible(!paths.isEmpty());
}

} // namespace mw
