#include "widgets/Keyboard.h"

#include <QActionEvent>
#include <QLayout>
#include <QRegularExpression>
#include <QToolButton>

namespace mw {
namespace {

void addLaidOut(const QLayout* layout, QWidgetList& widgets)
{
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        if (QLayoutItem* item = layout->itemAt(index); item->widget() != nullptr)
            widgets += item->widget();
        else
            addLaidOut(item->layout(), widgets);
    }
}

} // namespace

QWidgetList tabStops(QWidget* root)
{
    if (!root->isVisible() || !root->isEnabled())
        return {};
    QWidgetList children;
    addLaidOut(root->layout(), children);
    QWidgetList placed = root->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    placed.removeIf([&](QWidget* child) { return child->isWindow() || children.contains(child); });
    std::ranges::stable_sort(placed, {}, [](QWidget* child) { return std::pair(child->y(), child->x()); });

    QWidgetList stops;
    if ((root->focusPolicy() & Qt::TabFocus) != 0 && root->focusProxy() == nullptr)
        stops += root;
    for (QWidget* child : children + placed)
        stops += tabStops(child);
    return stops;
}

QString plainTitleOf(const QAction& action)
{
    static const QRegularExpression mnemonic("\\(&\\w\\)|&(.)");
    return action.text().section('\t', 0, 0).replace(mnemonic, "\\1");
}

void ToolBar::actionEvent(QActionEvent* event)
{
    QToolBar::actionEvent(event);
    if (auto* button = qobject_cast<QToolButton*>(widgetForAction(event->action())))
        button->setFocusPolicy(Qt::TabFocus);
}

} // namespace mw
