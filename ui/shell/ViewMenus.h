#pragma once

#include <QObject>

class QMenu;

namespace mw {

class Session;
class Viewport;

/// The overlay, shading and camera menus, which the toolbar and the menu bar share.
class ViewMenus : public QObject {
    Q_OBJECT

public:
    ViewMenus(Session& session, Viewport& viewport);

    QMenu* overlays() const { return m_overlays; }
    QMenu* shading() const { return m_shading; }
    QMenu* camera() const { return m_camera; }

private:
    void fillOverlays();
    void fillShading();
    void fillCamera();
    void exportPicture(const QString& viewpointId);

    Session& m_session;
    Viewport& m_viewport;
    QMenu* m_overlays;
    QMenu* m_shading;
    QMenu* m_camera;
};

} // namespace mw
