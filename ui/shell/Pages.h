#pragma once

#include <QStackedWidget>

namespace mw {

/// The middle of the window: the welcome page, the stage, or a page that takes the place of the stage and
/// the panels. Opening or closing a mod leaves such a page.
class Pages : public QStackedWidget {
public:
    Pages(QWidget* welcome, QWidget* stage) : m_stage(stage)
    {
        addWidget(welcome);
        addWidget(stage);
    }

    /// `page` belongs to the window from then on.
    void showPage(QWidget* page)
    {
        if (indexOf(page) < 0)
            addWidget(page);
        setCurrentWidget(page);
    }
    void showStage() { setCurrentWidget(m_stage); }

    /// For a page that one leaves again, back to the stage or the overview that one came from.
    void showDetour(QWidget* page)
    {
        if (currentWidget() != m_detour)
            m_origin = currentWidget();
        m_detour = page;
        showPage(page);
    }
    void leaveDetour()
    {
        if (currentWidget() == m_detour)
            setCurrentWidget(m_origin);
    }

private:
    QWidget* m_stage;
    QWidget* m_detour = nullptr;
    QWidget* m_origin = nullptr;
};

} // namespace mw
