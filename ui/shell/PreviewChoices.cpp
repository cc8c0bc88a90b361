#include "shell/PreviewChoices.h"

#include "session/Session.h"
#include "widgets/Icons.h"
#include "widgets/Metrics.h"
#include "widgets/PlainText.h"

#include <QActionGroup>
#include <QComboBox>
#include <QToolBar>

namespace mw {

PreviewChoices::PreviewChoices(Session& session, QToolBar& toolBar)
    : QObject(&toolBar), m_session(session), m_toolBar(toolBar),
      m_menu(new QMenu(tr("More preview choices"), &toolBar))
{
    m_menu->setObjectName("previewMenu");
    m_menu->setIcon(icon("tune"));
    toolBar.addAction(m_menu->menuAction());
    static_cast<QToolButton*>(toolBar.widgetForAction(m_menu->menuAction()))
        ->setPopupMode(QToolButton::InstantPopup);
    connect(m_menu, &QMenu::aboutToShow, this, &PreviewChoices::fillMenu);
    connect(&session, &Session::shownChanged, this, &PreviewChoices::show);
    show();
}

std::vector<PreviewOption> PreviewChoices::options() const
{
    std::vector<PreviewOption> options =
        m_session.shown() ? m_session.shown()->options : std::vector<PreviewOption>();
    std::erase_if(options, [](const PreviewOption& option) { return option.choices.empty(); });
    return options;
}

int PreviewChoices::chosenIndex(const PreviewOption& option) const
{
    const auto chosen =
        std::ranges::find(option.choices, m_session.previewSettings().value(option.key), &Choice::id);
    return chosen != option.choices.end() ? int(chosen - option.choices.begin()) : 0;
}

void PreviewChoices::show()
{
    constexpr std::size_t mostLists = 3;
    std::vector<PreviewOption> listed = options();
    m_menu->menuAction()->setVisible(listed.size() > mostLists);
    listed.resize(std::min(listed.size(), mostLists));

    QStringList shape;
    for (const PreviewOption& option : listed) {
        for (const Choice& choice : option.choices)
            shape << option.key << choice.id << choice.title.toString();
    }
    if (std::exchange(m_shape, shape) != shape) {
        qDeleteAll(std::exchange(m_lists, {}));
        for (const PreviewOption& option : listed)
            addList(option);
    }
    for (qsizetype index = 0; index < m_lists.size(); ++index)
        static_cast<QComboBox*>(m_toolBar.widgetForAction(m_lists[index]))
            ->setCurrentIndex(chosenIndex(listed[index]));
}

void PreviewChoices::addList(const PreviewOption& option)
{
    auto* combo = new QComboBox;
    combo->setObjectName("preview." + option.key);
    combo->setAccessibleName(option.title.toString());
    combo->setToolTip(plainToolTip(option.title.toString()));
    combo->setMaximumWidth(letterWidth(m_toolBar.fontMetrics()) * 26);
    for (const Choice& choice : option.choices)
        combo->addItem(choice.title.toString(), choice.id);
    connect(combo, &QComboBox::activated, this, [this, combo, key = option.key] {
        m_session.setPreviewSetting(key, combo->currentData().toString());
    });
    m_lists += m_toolBar.insertWidget(m_menu->menuAction(), combo);
}

void PreviewChoices::fillMenu()
{
    qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const std::vector<PreviewOption> all = options();
    for (const PreviewOption& option : std::span(all).subspan(m_lists.size())) {
        const int chosen = chosenIndex(option);
        QMenu* choices = m_menu->addMenu(plainButtonText(
            tr("%1: %2").arg(option.title.toString(), option.choices[chosen].title.toString())));
        auto* group = new QActionGroup(choices);
        for (const Choice& choice : option.choices) {
            QAction* action = choices->addAction(
                plainButtonText(choice.title.toString()), this,
                [this, key = option.key, id = choice.id] { m_session.setPreviewSetting(key, id); });
            action->setObjectName("preview." + option.key + '.' + choice.id);
            action->setCheckable(true);
            group->addAction(action);
        }
        group->actions()[chosen]->setChecked(true);
    }
}

} // namespace mw
