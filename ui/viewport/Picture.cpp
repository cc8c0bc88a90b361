#include "viewport/Picture.h"

#include "viewport/Annotations.h"
#include "viewport/StageColors.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLWidget>
#include <QPainter>
#include <QScopedValueRollback>

namespace mw {
namespace {

constexpr int settleMilliseconds = 220;

/// The quality for the next frame of a drag, given how long one took at `drawn`.
Quality qualityAfter(Quality drawn, Quality planned, qint64 milliseconds)
{
    constexpr qint64 longestFrame = 33;
    switch (drawn) {
    case Quality::Full:
        return milliseconds <= longestFrame       ? Quality::Full
               : milliseconds <= longestFrame * 2 ? Quality::Rough
                                                  : std::max(planned, Quality::Rough);
    case Quality::Rough:
        return milliseconds <= longestFrame ? Quality::Rough : Quality::HalfSize;
    case Quality::HalfSize:
        return milliseconds <= longestFrame / 4 ? Quality::Rough : Quality::HalfSize;
    }
    return planned;
}

} // namespace

class Picture::TextureLayer : public QOpenGLWidget {
public:
    explicit TextureLayer(Picture* picture) : QOpenGLWidget(picture), m_picture(picture) {}

    /// Stretches the frame over the widget, and waits until that is done.
    void present(const Renderer::Frame& frame)
    {
        makeCurrent();
        QOpenGLExtraFunctions* gl = context()->extraFunctions();
        const QSize pixels = size() * devicePixelRatioF();
        GLuint source = 0;
        gl->glGenFramebuffers(1, &source);
        gl->glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
        gl->glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, frame.texture,
                                   0);
        gl->glBindFramebuffer(GL_DRAW_FRAMEBUFFER, defaultFramebufferObject());
        gl->glBlitFramebuffer(0, 0, frame.size.width(), frame.size.height(), 0, 0, pixels.width(),
                              pixels.height(), GL_COLOR_BUFFER_BIT,
                              frame.size == pixels ? GL_NEAREST : GL_LINEAR);
        gl->glBindFramebuffer(GL_FRAMEBUFFER, defaultFramebufferObject());
        gl->glDeleteFramebuffers(1, &source);
        gl->glFinish();
    }

protected:
    /// Qt paints at once for every new size, and laying out a window gives several.
    void resizeEvent(QResizeEvent* event) override
    {
        const QScopedValueRollback resizing(m_isResizing, true);
        QOpenGLWidget::resizeEvent(event);
        update();
    }

    void paintGL() override
    {
        if (!m_isResizing)
            m_picture->paintTexture();
    }

private:
    bool m_isResizing = false;
    Picture* m_picture;
};

/// Painted in software, which gives the same smooth shapes and text as in a snapshot.
class Picture::FlatLayer : public QWidget {
public:
    FlatLayer(std::function<void(QPainter&)> paint, QWidget* parent)
        : QWidget(parent), m_paint(std::move(paint))
    {
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_paint(painter);
    }

private:
    std::function<void(QPainter&)> m_paint;
};

Picture::Picture(const ViewState& state, std::function<void(QPainter&)> paintOverlay, QWidget* parent)
    : QWidget(parent), m_state(state), m_renderer(Renderer::create()),
      m_flatLayer(new FlatLayer(std::move(paintOverlay), this))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_flatLayer->setVisible(m_renderer.has_value());
    // Made now, because a window that gains its first OpenGL widget while open is closed and opened again.
    if (m_renderer) {
        m_textureLayer = new TextureLayer(this);
        m_textureLayer->lower();
        // Starting Qt3D takes as long as several frames, so it does not wait for the first.
        QTimer::singleShot(0, this, [this] {
            if (m_pixels.isEmpty())
                (*m_renderer)->draw(m_state, {2, 2}, Quality::Full);
        });
    }
    m_sinceChange.start();
    m_settleTimer.setSingleShot(true);
    m_settleTimer.setInterval(settleMilliseconds);
    connect(&m_settleTimer, &QTimer::timeout, this, &Picture::settle);
}

Picture::~Picture() = default;

void Picture::redraw()
{
    if (!std::exchange(m_isStale, true))
        m_sinceChange.start();
    m_isChanging = m_settleTimer.isActive();
    if (m_textureLayer != nullptr)
        m_textureLayer->update();
    redrawOverlay();
}

void Picture::redrawOverlay()
{
    (m_renderer ? static_cast<QWidget*>(m_flatLayer) : this)->update();
}

void Picture::settle()
{
    m_isChanging = false;
    if (m_drawnQuality != Quality::Full)
        redraw();
}

void Picture::showEvent(QShowEvent* /*event*/)
{
    // A QOpenGLWidget that has moved to another window stays black.
    if (m_renderer && m_window != nullptr && m_window != window()) {
        delete std::exchange(m_textureLayer, nullptr);
        m_textureLayer = new TextureLayer(this);
        m_textureLayer->resize(size());
        m_textureLayer->lower();
        m_textureLayer->show();
    }
    m_window = window();
    if (m_renderer && (*m_renderer)->limits().isSoftware)
        window()->installEventFilter(this);
}

void Picture::resizeEvent(QResizeEvent* /*event*/)
{
    m_flatLayer->resize(size());
    if (m_textureLayer != nullptr)
        m_textureLayer->resize(size());
}

void Picture::paintEvent(QPaintEvent* /*event*/)
{
    if (m_renderer)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), StageColors::of(m_state.isDark()).sky);
    paintMessage(painter, m_state, m_renderer.error().toString());
}

bool Picture::eventFilter(QObject* watched, QEvent* event)
{
    constexpr int lateMilliseconds = 16;
    if (event->type() != QEvent::UpdateRequest || watched != window() || !m_isStale ||
        !m_sinceChange.isValid() || !m_sinceChange.hasExpired(lateMilliseconds))
        return false;
    m_sinceChange.invalidate();
    QTimer::singleShot(1, watched, [watched] {
        QEvent request(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(watched, &request);
    });
    return true;
}

void Picture::paintTexture()
{
    Renderer& renderer = **m_renderer;
    const int longestSide = renderer.limits().longestSide;
    const QSize pixels =
        (size() * devicePixelRatioF()).boundedTo({longestSide, longestSide}).expandedTo({2, 2});
    if (!m_isStale && pixels == m_pixels) {
        m_textureLayer->present(m_frame);
        return;
    }

    QElapsedTimer clock;
    clock.start();
    m_isStale = false;
    m_pixels = pixels;
    m_drawnQuality = m_isChanging ? m_changingQuality : Quality::Full;
    m_frame = renderer.draw(m_state, pixels, m_drawnQuality);
    m_textureLayer->present(m_frame);
    m_changingQuality = qualityAfter(m_drawnQuality, m_changingQuality, clock.elapsed());
    m_settleTimer.start();
}

} // namespace mw
