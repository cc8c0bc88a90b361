#pragma once

#include <QFrame>

class QGridLayout;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace mw {

class Session;

/// Floats in the viewport's corner: the asset's name, stats and swatches, and its neighbours to switch to.
class CardOverlay : public QFrame {
    Q_OBJECT

public:
    CardOverlay(Session& session, QWidget* viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();
    void refresh();
    void showStats();
    void showNeighbours();

    Session& m_session;
    QLabel* m_title;
    QLabel* m_id;
    QGridLayout* m_stats;
    QHBoxLayout* m_swatches;
    QLabel* m_note;
    QGridLayout* m_neighbours;
    QWidget* m_details;
    QToolButton* m_fold;
    std::optional<bool> m_isOpen; ///< Until the user says, it is open where the viewport has room.
    QStringList m_neighbourIds;
};

} // namespace mw
