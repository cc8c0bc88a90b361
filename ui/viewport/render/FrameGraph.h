#pragma once

#include "viewport/render/Nodes.h"

#include <QSize>

class QOffscreenSurface;

namespace Qt3DRender {
class QAbstractTexture;
class QFilterKey;
class QRenderCapture;
class QRenderSurfaceSelector;
class QRenderTarget;
class QRenderTargetSelector;
class QSubtreeEnabler;
class QTechniqueFilter;
class QViewport;
} // namespace Qt3DRender

namespace mw {

/// Which picture a render pass draws into.
enum class Canvas { Picture, Silhouette, Resolved };

Qt3DRender::QFilterKey* makeCanvasKey(Canvas canvas);

/// The steps of a frame: the selection's silhouette, the picture, its resolve, and a capture on request.
/// Its nodes belong to the root entity.
class FrameGraph {
public:
    FrameGraph(Qt3DCore::QEntity* root, QOffscreenSurface* surface, int samples);

    /// In device pixels. Returns whether any texture is new. Call it after choosing the steps, since only the
    /// textures that they use get the memory.
    bool resize(QSize size);
    /// Draws into only the bottom-left `1 / divisor` of each side. Returns the size drawn.
    QSize setDivisor(int divisor);
    void setAntialiasing(bool on);
    void setSilhouette(bool on);
    /// While off, a frame only does Qt3D's housekeeping and leaves the picture as it is.
    void setDrawing(bool on);

    /// Every shader sees these.
    Uniforms& uniforms() { return m_uniforms; }
    Qt3DRender::QAbstractTexture* picture() const { return m_picture; }
    Qt3DRender::QAbstractTexture* silhouette() const { return m_silhouette; }
    Qt3DRender::QAbstractTexture* multisampled() const { return m_multisampled; }
    Qt3DRender::QRenderCapture* capture() const { return m_capture; }

private:
    Qt3DRender::QRenderTarget* makeTarget(Qt3DRender::QAbstractTexture* color,
                                          Qt3DRender::QAbstractTexture* depth);

    Qt3DRender::QRenderSurfaceSelector* m_surface;
    Qt3DRender::QSubtreeEnabler* m_drawingSteps;
    Qt3DRender::QViewport* m_viewport;
    Qt3DRender::QTechniqueFilter* m_everyPass;
    Uniforms m_uniforms;
    int m_samples;
    QSize m_size;

    Qt3DRender::QAbstractTexture* m_multisampled = nullptr;
    Qt3DRender::QAbstractTexture* m_picture = nullptr;
    Qt3DRender::QAbstractTexture* m_silhouette = nullptr;
    Qt3DRender::QRenderTarget* m_silhouetteTarget = nullptr;
    Qt3DRender::QRenderTarget* m_plainTarget = nullptr;
    Qt3DRender::QRenderTarget* m_multisampledTarget = nullptr;

    Qt3DRender::QSubtreeEnabler* m_idleSteps = nullptr;
    Qt3DRender::QSubtreeEnabler* m_silhouetteStep = nullptr;
    Qt3DRender::QRenderTargetSelector* m_pictureStep = nullptr;
    Qt3DRender::QSubtreeEnabler* m_resolveStep = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
};

} // namespace mw
