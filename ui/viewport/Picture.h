#pragma once

#include "viewport/render/Renderer.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace mw {

/// The two layers that fill the viewport: the renderer's texture, and flat painting over it. It takes no
/// input. Without OpenGL it shows the reason instead.
class Picture : public QWidget {
    Q_OBJECT

public:
    /// `state` must outlive it.
    Picture(const ViewState& state, std::function<void(QPainter&)> paintOverlay, QWidget* parent);
    ~Picture() override;

    /// While changes follow one another and frames are slow, they are drawn roughly, and in full once the
    /// changes stop.
    void redraw();
    void redrawOverlay();

protected:
    /// Painting a window in software is slow, so where a change has kept it busy already, input goes first.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class TextureLayer;
    class FlatLayer;

    void paintTexture();
    void settle();

    const ViewState& m_state;
    Result<std::unique_ptr<Renderer>> m_renderer;
    TextureLayer* m_textureLayer = nullptr;
    FlatLayer* m_flatLayer;
    const QWidget* m_window = nullptr; ///< The one that the texture layer was made for.

    Renderer::Frame m_frame;
    QSize m_pixels;
    bool m_isStale = true;
    QElapsedTimer m_sinceChange; ///< Invalid once its frame has been postponed.
    bool m_isChanging = false;
    Quality m_drawnQuality = Quality::Full;
    Quality m_changingQuality = Quality::Full;
    QTimer m_settleTimer;
};

} // namespace mw
