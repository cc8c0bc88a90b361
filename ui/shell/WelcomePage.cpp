#include "shell/WelcomePage.h"

#include "shell/FileCommands.h"
#include "shell/Preferences.h"
#include "widgets/Icons.h"
#include "widgets/Keyboard.h"
#include "widgets/Metrics.h"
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
    QPushButton* button = tile(action->icon(), plainTitleOf(*action), action->statusTip());
    button->setObjectName("welcome." + action->objectName());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

/// A small tile of one line.
QPushButton* card(QAction* action)
{
    auto* button = new QPushButton(action->icon(), ' ' + plainButtonText(plainTitleOf(*action).remove(u'…')));
    button->setObjectName("welcome." + action->objectName());
    button->setProperty("role", "tile");
    button->setIconSize({20, 20});
    button->setAccessibleDescription(action->statusTip());
    button->setToolTip(plainToolTip(action->statusTip()));
    button->setCursor(Qt::PointingHandCursor);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

/// A heading in the first row, over columns that are as equal as their tiles allow.
QWidget* tileGrid(const QString& heading, int columns, int gap)
{
    auto* section = new QWidget;
    auto* grid = new QGridLayout(section);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(gap);
    grid->setVerticalSpacing(8);
    grid->addWidget(plainLabel(heading, "dim"), 0, 0, 1, columns);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    return section;
}

void addTile(QWidget* section, QWidget* tile)
{
    auto* grid = static_cast<QGridLayout*>(section->layout());
    const int index = grid->count() - 1;
    grid->addWidget(tile, 1 + index / grid->columnCount(), index % grid->columnCount());
}

} // namespace

WelcomePage::WelcomePage(FileCommands& commands) : m_commands(commands)
{
    const int columnWidth = letterWidth(fontMetrics()) * 62;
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

    constexpr int gap = 16;
    QWidget* start = tileGrid(tr("Start"), 1, gap);
    for (QAction* action : commands.openActions())
        addTile(start, tile(action));
    QWidget* examples = tileGrid(tr("Or look around first"), 1, gap);
    for (QAction* action : commands.exampleActions())
        addTile(examples, tile(action));
    start->setFixedWidth(columnWidth);
    examples->setFixedWidth(columnWidth);
    QWidget* creators = tileGrid(tr("New"), 4, gap);
    for (QAction* action : commands.newActions())
        addTile(creators, card(action));
    m_recent = tileGrid(tr("Recent"), 2, gap);

    auto* page = new QGridLayout(this);
    page->setHorizontalSpacing(gap);
    page->setVerticalSpacing(18);
    page->addLayout(header, 1, 1, 1, 2);
    page->addWidget(start, 2, 1);
    page->addWidget(examples, 2, 2);
    page->addWidget(creators, 3, 1, 1, 2);
    page->addWidget(m_recent, 4, 1, 1, 2);
    page->addWidget(
        plainLabel(tr("You can also drop a folder, a zip or a file anywhere in this window."), "dim"), 5, 1,
        1, 2);
    page->setRowStretch(0, 2);
    page->setRowStretch(6, 3);
    page->setColumnStretch(0, 1);
    page->setColumnStretch(3, 1);
}

void WelcomePage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    showRecent();
}

void WelcomePage::showRecent()
{
    constexpr int mostShown = 4;
    for (QWidget* old : m_recent->findChildren<QWidget*>(Qt::FindDirectChildrenOnly).mid(1)) {
        m_recent->layout()->removeWidget(old);
        old->hide();
        old->deleteLater();
    }
    const QStringList paths = preferences::recentPaths().mid(0, mostShown);
    for (const QString& path : paths) {
        QPushButton* button = tile(icon("recent", &Theme::dim), QFileInfo(path).fileName(),
                                   QDir::toNativeSeparators(QFileInfo(path).path()), Qt::ElideMiddle);
        button->setObjectName("welcome.recent");
        connect(button, &QPushButton::clicked, this, [this, path] { m_commands.open(path); });
        addTile(m_recent, button);
    }
    m_recent->setVisible(!paths.isEmpty());
}

} // namespace mw
