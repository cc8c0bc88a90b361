#include "viewport/render/Renderer.h"

#include "viewport/StageColors.h"
#include "viewport/render/Backdrop.h"
#include "viewport/render/LineLayer.h"
#include "viewport/render/PartLayer.h"
#include "viewport/render/SpriteLayer.h"

#include <QOffscreenSurface>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>

namespace mw {

class Renderer::Engine {
public:
    explicit Engine(const GlLimits& limits)
        : m_limits(limits), m_root(new Qt3DCore::QEntity), m_graph(m_root.get(), &m_surface, limits.samples),
          m_effects(m_root.get(), limits.isEs), m_uploads(m_root.get(), limits),
          m_parts(m_root.get(), m_effects, m_uploads, [this] { idleFrame(); }),
          m_lines(m_root.get(), m_effects), m_sprites(m_root.get(), m_effects, m_uploads),
          m_backdrop(m_root.get(), m_effects, m_uploads)
    {
        if (limits.samples > 0) {
            Qt3DRender::QMaterial* material = m_effects.makeMaterial(
                {{.program = Program::Resolve, .canvas = Canvas::Resolved, .depth = Depth::Ignore}});
            Uniforms(material).set("samples", QVariant::fromValue(m_graph.multisampled()));
            m_resolve = Drawable::coveringTheView(material, drawOrder::backdrop);
            m_resolve->attachTo(m_root.get());
        }
        m_surface.create();
        m_aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
        m_aspects.registerAspect(new Qt3DCore::QCoreAspect);
        m_aspects.registerAspect(new Qt3DRender::QRenderAspect);
    }

    ~Engine()
    {
        m_parts.update({}, m_origin);
        m_sprites.clear();
        m_aspects.setRootEntity({});
    }

    const GlLimits& limits() const { return m_limits; }
    FrameGraph& graph() { return m_graph; }

    void drawFrame()
    {
        m_graph.setDrawing(true);
        m_aspects.processFrame();
    }

    void idleFrame()
    {
        m_graph.setDrawing(false);
        m_aspects.processFrame();
    }

    /// Brings the nodes up to date, so that the next frame shows `state`. Returns the size that it will have.
    QSize prepare(const ViewState& state, QSize pixels, Quality quality)
    {
        updateContent(state);
        m_parts.setDetail(quality == Quality::Full ? Detail::Full : Detail::Coarse);
        m_graph.setAntialiasing(state.style.antialiasing && quality == Quality::Full);
        const bool isResized = m_graph.resize(pixels);
        const QSize drawn = m_graph.setDivisor(quality == Quality::HalfSize ? 2 : 1);
        updateView(state, drawn);

        // Qt3D spends a frame on starting, and one on new shaders or targets, before it can draw.
        if (!m_aspects.rootEntity()) {
            m_aspects.setRootEntity(m_root);
            idleFrame();
        }
        if (m_effects.takeNewShaders() || isResized)
            idleFrame();
        return drawn;
    }

private:
    void updateContent(const ViewState& state)
    {
        const bool isNewScene =
            m_scene != state.index.scene() || m_style != state.style || m_selection != state.selection;
        const bool isNewMoment = m_moment != state.moment;
        if (!isNewScene && !isNewMoment)
            return;
        const bool partsMove = !state.moment->parts.empty() || (m_moment && !m_moment->parts.empty());
        m_scene = state.index.scene();
        m_moment = state.moment;
        m_style = state.style;
        m_selection = state.selection;

        if (isNewScene) {
            // Floats are too coarse for a small scene far from the origin, so the origin comes to it.
            const Box& bounds = state.index.bounds().isEmpty() && m_scene->motion ? m_scene->motion->bounds
                                                                                  : state.index.bounds();
            if (!bounds.isEmpty() && glm::distance(bounds.center(), m_origin) > 16 * bounds.longestSide())
                m_origin = bounds.center();
            m_lines.update(state, m_origin);
        }
        if (isNewScene || partsMove) {
            m_parts.update(state, m_origin);
            // One small map cannot hold both the scenery and whatever flies off from it.
            m_backdrop.updateShadow(state.index.bounds().isEmpty() ? state.moving : state.index);
            showOutline(m_parts.hasSelection());
        }
        if (!m_scene->motion)
            m_sprites.clear();
        else if (isNewMoment)
            m_sprites.update(*m_moment);
        m_uploads.tidy();
    }

    void showOutline(bool shown)
    {
        m_graph.setSilhouette(shown);
        if (shown && !m_outline) {
            Qt3DRender::QMaterial* material = m_effects.makeMaterial(
                {{.program = Program::Outline, .depth = Depth::Ignore, .blended = true}});
            Uniforms(material).set("silhouette", QVariant::fromValue(m_graph.silhouette()));
            m_outline = Drawable::coveringTheView(material, drawOrder::outline);
            m_outline->attachTo(m_root.get());
        }
        if (m_outline)
            m_outline->setVisible(shown);
    }

    void updateView(const ViewState& state, QSize drawn)
    {
        const Camera& camera = state.camera;
        Camera shifted = camera;
        shifted.target -= m_origin;
        const glm::mat4 unshake(glm::transpose(state.shake()));
        Box content = state.index.bounds();
        content.add(m_lines.bounds());
        content.add(state.moving.bounds());
        if (!m_sprites.isEmpty()) {
            content.add(camera.eye());
            content.add(camera.target);
        }
        if (state.moment->shake != glm::vec3(0)) {
            // The depth range is fitted for the steady camera, so it is given the content as the shaken one
            // sees it.
            const glm::mat4 view = camera.viewMatrix();
            content = content.transformed(glm::inverse(view) * unshake * view);
        }
        const StageColors& colors = StageColors::of(state.isDark());
        const float pitch = glm::radians(camera.pitch);

        Uniforms& uniforms = m_graph.uniforms();
        uniforms.set("toView", unshake * shifted.viewMatrix());
        uniforms.set("toClip", camera.projectionMatrix(state.aspect(), content));
        uniforms.set("frame", glm::vec4(drawn.width(), drawn.height(), float(drawn.height()) / state.size.y,
                                        camera.orthographic ? camera.distance : 0));
        uniforms.set("tilt", glm::vec2(std::cos(pitch), std::sin(pitch)));
        uniforms.set("pointSize", camera.viewHeight() / state.size.y);
        uniforms.set("ink", colors.ink);
        uniforms.set("selectionColor", colors.selection);
        uniforms.set("sceneOrigin", glm::vec4(m_origin, 0));
        const float ground = state.index.ground();
        uniforms.set("hidingFloor",
                     glm::vec2(ground, state.scene().hasFloor && camera.eye().y >= ground ? 1 : 0));
        uniforms.set("isOnWhite", state.isDark() ? 0.0F : 1.0F);
        m_parts.sortFor(camera);
        m_backdrop.updateView(state);
    }

    // Members go in reverse order: nodes before their root, and the engine before its surface.
    GlLimits m_limits;
    QOffscreenSurface m_surface;
    Qt3DCore::QAspectEngine m_aspects;
    Qt3DCore::QEntityPtr m_root;
    FrameGraph m_graph;
    Effects m_effects;
    Uploads m_uploads;
    PartLayer m_parts;
    LineLayer m_lines;
    SpriteLayer m_sprites;
    Backdrop m_backdrop;
    std::optional<Drawable> m_outline;
    std::optional<Drawable> m_resolve;

    std::shared_ptr<const Scene> m_scene;
    std::shared_ptr<const Moment> m_moment;
    ViewStyle m_style;
    std::vector<Place> m_selection;
    glm::vec3 m_origin{0};
};

Result<std::unique_ptr<Renderer>> Renderer::create()
{
    return GlLimits::probe().map(
        [](const GlLimits& limits) { return std::unique_ptr<Renderer>(new Renderer(limits)); });
}

Renderer::Renderer(const GlLimits& limits) : m_engine(std::make_unique<Engine>(limits)) {}

Renderer::~Renderer() = default;

const GlLimits& Renderer::limits() const
{
    return m_engine->limits();
}

Renderer::Frame Renderer::draw(const ViewState& state, QSize pixels, Quality quality)
{
    const QSize drawn = m_engine->prepare(state, pixels, quality);
    m_engine->drawFrame();
    return {m_engine->graph().picture()->handle().toUInt(), drawn};
}

Result<QImage> Renderer::capture(const ViewState& state, QSize pixels, Quality quality)
{
    m_engine->prepare(state, pixels, quality);
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(
        m_engine->graph().capture()->requestCapture());
    m_engine->drawFrame();
    constexpr int mostFrames = 10;
    for (int frame = 0; frame < mostFrames && !reply->isComplete(); ++frame)
        m_engine->idleFrame();
    if (!reply->isComplete() || reply->image().size() != pixels)
        return failure(Text::tr("The graphics driver did not finish the picture."));
    return reply->image();
}

} // namespace mw
