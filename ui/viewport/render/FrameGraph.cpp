#include "viewport/render/FrameGraph.h"

#include <QOffscreenSurface>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace mw {

using namespace Qt3DRender;

namespace {

QAbstractTexture* makeTargetTexture(QAbstractTexture::TextureFormat format, int samples)
{
    QAbstractTexture* texture = nullptr;
    if (samples > 0) {
        texture = new QTexture2DMultisample;
        texture->setSamples(samples);
    } else {
        texture = new QTexture2D;
    }
    texture->setFormat(format);
    return texture;
}

QRenderTargetSelector* selectTarget(QRenderTarget* target, QFrameGraphNode* parent)
{
    auto* selector = new QRenderTargetSelector(parent);
    selector->setTarget(target);
    return selector;
}

/// Clears, then draws every pass meant for the canvas in `drawOrder`.
void addDrawing(Canvas canvas, const QColor& clearColor, QFrameGraphNode* parent)
{
    auto* filter = new QRenderPassFilter(parent);
    filter->addMatch(makeCanvasKey(canvas));
    auto* clear = new QClearBuffers(filter);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    clear->setClearColor(clearColor);
    (new QSortPolicy(clear))->setSortTypes(QList{QSortPolicy::BackToFront});
}

} // namespace

QFilterKey* makeCanvasKey(Canvas canvas)
{
    auto* key = new QFilterKey;
    key->setName("canvas");
    key->setValue(int(canvas));
    return key;
}

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QOffscreenSurface* surface, int samples)
    : m_surface(new QRenderSurfaceSelector), m_drawingSteps(new QSubtreeEnabler(m_surface)),
      m_viewport(new QViewport(m_drawingSteps)), m_everyPass(new QTechniqueFilter(m_viewport)),
      m_uniforms(m_everyPass), m_samples(samples)
{
    m_surface->setSurface(surface);
    m_picture = makeTargetTexture(QAbstractTexture::RGBA8_UNorm, 0);
    m_silhouette = makeTargetTexture(QAbstractTexture::RGBA8_UNorm, 0);
    m_silhouette->setMinificationFilter(QAbstractTexture::Linear);
    m_silhouette->setMagnificationFilter(QAbstractTexture::Linear);
    m_plainTarget = makeTarget(m_picture, makeTargetTexture(QAbstractTexture::D24, 0));
    m_multisampled = makeTargetTexture(QAbstractTexture::RGBA8_UNorm, samples);
    m_multisampledTarget = makeTarget(m_multisampled, makeTargetTexture(QAbstractTexture::D24, samples));

    m_silhouetteTarget = makeTarget(m_silhouette, nullptr);
    QRenderTarget* resolvedTarget = makeTarget(m_picture, nullptr);

    // A target notices new textures only if it is used in the frame that made them. Clearing a stencil buffer
    // that it lacks is use enough.
    m_idleSteps = new QSubtreeEnabler(m_surface);
    for (QRenderTarget* target : {m_plainTarget, m_multisampledTarget, m_silhouetteTarget, resolvedTarget}) {
        auto* clear = new QClearBuffers(selectTarget(target, m_idleSteps));
        clear->setBuffers(QClearBuffers::StencilBuffer);
        new QNoDraw(clear);
    }

    m_silhouetteStep = new QSubtreeEnabler(m_everyPass);
    addDrawing(Canvas::Silhouette, Qt::transparent, selectTarget(m_silhouetteTarget, m_silhouetteStep));

    m_pictureStep = selectTarget(m_plainTarget, m_everyPass);
    addDrawing(Canvas::Picture, Qt::black, m_pictureStep);

    m_resolveStep = new QSubtreeEnabler(m_everyPass);
    (new QRenderPassFilter(selectTarget(resolvedTarget, m_resolveStep)))
        ->addMatch(makeCanvasKey(Canvas::Resolved));

    m_capture = new QRenderCapture(selectTarget(resolvedTarget, m_surface));
    new QNoDraw(m_capture);

    auto* settings = new QRenderSettings;
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(m_surface);
    root->addComponent(settings);
}

QRenderTarget* FrameGraph::makeTarget(QAbstractTexture* color, QAbstractTexture* depth)
{
    auto* target = new QRenderTarget(m_surface);
    for (const auto& [point, texture] :
         {std::pair(QRenderTargetOutput::Color0, color), std::pair(QRenderTargetOutput::Depth, depth)}) {
        if (texture == nullptr)
            continue;
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    }
    return target;
}

bool FrameGraph::resize(QSize size)
{
    const bool isResized = std::exchange(m_size, size) != size;
    m_surface->setExternalRenderTargetSize(size);
    bool isAnyNew = false;
    const auto fit = [&](QRenderTarget* target) {
        for (const QRenderTargetOutput* output : target->outputs()) {
            QAbstractTexture* texture = output->texture();
            isAnyNew = isAnyNew || QSize(texture->width(), texture->height()) != size;
            texture->setSize(size.width(), size.height());
        }
    };
    m_picture->setSize(size.width(), size.height());
    fit(m_pictureStep->target());
    if (m_silhouetteStep->isEnabled())
        fit(m_silhouetteTarget);
    return isResized || isAnyNew;
}

QSize FrameGraph::setDivisor(int divisor)
{
    const double share = 1.0 / divisor;
    m_viewport->setNormalizedRect({0, 1 - share, share, share});
    return {m_size.width() / divisor, m_size.height() / divisor};
}

void FrameGraph::setAntialiasing(bool on)
{
    on = on && m_samples > 0;
    m_pictureStep->setTarget(on ? m_multisampledTarget : m_plainTarget);
    m_resolveStep->setEnabled(on);
}

void FrameGraph::setSilhouette(bool on)
{
    m_silhouetteStep->setEnabled(on);
}

void FrameGraph::setDrawing(bool on)
{
    m_drawingSteps->setEnabled(on);
    m_idleSteps->setEnabled(!on);
}

} // namespace mw
