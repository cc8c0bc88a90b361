#pragma once

#include "review/overview/Reviewer.h"
#include "shell/KitEditor.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QTabWidget;

namespace mw::overview {

class ListTab;
class SheetTab;

/// What is in the mod and whether it can ship, in place of the stage.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    /// Each of `commands` gets a button at the top, for as long as it is visible.
    OverviewPage(const Desk& desk, Reviewer& reviewer, const QList<QAction*>& commands);

    Banners& banners() { return *m_banners; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addTabs();
    void showOrigin();
    void showSurvey();
    void listFindings(const Survey& survey);
    void listBudgets(const Survey& survey);
    void listWaivers(const Survey& survey);
    void openInEditor(const Finding& finding);

    Desk m_desk;
    Reviewer& m_reviewer;
    QLabel* m_name;
    QLabel* m_origin;
    Banners* m_banners;
    QTabWidget* m_tabs;
    SheetTab* m_sheet;
    ListTab* m_findings;
    ListTab* m_unchecked;
    ListTab* m_budgets;
    ListTab* m_unused;
    ListTab* m_waivers;
    QPushButton* m_locate;
    QCheckBox* m_trust;
    QPushButton* m_waive;
    Findings m_listed; ///< As the findings tab has them.
};

} // namespace mw::overview
