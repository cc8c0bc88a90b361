#include "bench/Bench.h"
#include "scene/Motion.h"
#include "viewport/Viewport.h"
#include "viewport/render/GlLimits.h"
#include "viewport/render/Nodes.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QPaintEvent>
#include <QScreen>
#include <QTest>
#include <QWindow>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DExtras/QMetalRoughMaterial>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QDirectionalLight>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>

#include <random>

namespace mw::bench {
namespace {

constexpr QSize softwareSize(1280, 720);
constexpr int framesTimed = 41;

/// A ball of radius 1 with 240,000 triangles.
std::shared_ptr<const Scene> ballScene()
{
    constexpr std::uint32_t rings = 300;
    constexpr std::uint32_t slices = 400;
    auto mesh = std::make_shared<Mesh>();
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        for (std::uint32_t slice = 0; slice <= slices; ++slice) {
            const float down = glm::radians(180.0F * float(ring) / rings);
            const float round = glm::radians(360.0F * float(slice) / slices);
            const auto at = std::uint32_t(mesh->positions.size());
            mesh->positions.emplace_back(std::sin(down) * std::sin(round), std::cos(down),
                                         std::sin(down) * std::cos(round));
            if (ring < rings && slice < slices)
                mesh->indices.insert(mesh->indices.end(),
                                     {at, at + slices + 1, at + 1, at + 1, at + slices + 1, at + slices + 2});
        }
    }
    mesh->normals = mesh->positions;
    return std::make_shared<const Scene>(
        Scene{.materials = {{.baseColor = {0.8F, 0.3F, 0.1F, 1}, .metallic = 0.5F, .roughness = 0.4F}},
              .parts = {{mesh}}});
}

/// Each call is a little further round the ball.
Camera nextOrbitCamera()
{
    static float angle = 0;
    angle += 0.02F;
    return Camera::lookingAt({3.4F * std::sin(angle), 1, 3.4F * std::cos(angle)}, {0, 0, 0}, 40);
}

Qt3DRender::QGeometryRenderer* stockGeometry(const Mesh& mesh)
{
    using Qt3DCore::QAttribute;
    auto* geometry = new Qt3DCore::QGeometry;
    Qt3DCore::QBuffer* vertices = makeBuffer(bytesOf(mesh.positions));
    for (const QString& name :
         {QAttribute::defaultPositionAttributeName(), QAttribute::defaultNormalAttributeName()})
        geometry->addAttribute(new QAttribute(vertices, name, QAttribute::Float, 3, mesh.positions.size()));
    auto* indices =
        new QAttribute(makeBuffer(bytesOf(mesh.indices)), QAttribute::UnsignedInt, 1, mesh.indices.size());
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);
    auto* renderer = new Qt3DRender::QGeometryRenderer;
    renderer->setGeometry(geometry);
    return renderer;
}

/// The least that Qt3D can do: one light, no anti-aliasing, straight into a window.
Cost costOfBareFrame(const Mesh& mesh)
{
    QWindow window;
    window.setSurfaceType(QSurface::OpenGLSurface);
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setDepthBufferSize(24);
    window.setFormat(format);
    window.resize(softwareSize);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        qFatal("The window never showed");

    Qt3DCore::QAspectEngine engine;
    const Qt3DCore::QEntityPtr root(new Qt3DCore::QEntity);
    auto* camera = new Qt3DRender::QCamera(root.get());
    camera->lens()->setPerspectiveProjection(40, 16.0F / 9, 0.1F, 100);
    auto* forward = new Qt3DExtras::QForwardRenderer;
    forward->setSurface(&window);
    forward->setCamera(camera);
    auto* settings = new Qt3DRender::QRenderSettings;
    settings->setActiveFrameGraph(forward);
    root->addComponent(settings);
    auto* ball = new Qt3DCore::QEntity(root.get());
    ball->addComponent(stockGeometry(mesh));
    auto* material = new Qt3DExtras::QMetalRoughMaterial;
    material->setBaseColor(QColor(230, 150, 90));
    material->setMetalness(0.5);
    material->setRoughness(0.4);
    ball->addComponent(material);
    (new Qt3DCore::QEntity(root.get()))->addComponent(new Qt3DRender::QDirectionalLight);

    engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine.registerAspect(new Qt3DCore::QCoreAspect);
    engine.registerAspect(new Qt3DRender::QRenderAspect);
    engine.setRootEntity(root);
    const Cost cost = costOf(framesTimed, [&] {
        const glm::vec3 eye = nextOrbitCamera().eye();
        camera->setPosition({eye.x, eye.y, eye.z});
        camera->setViewCenter({});
        engine.processFrame();
        QCoreApplication::processEvents();
    });
    const QImage seen = window.screen()->grabWindow(window.winId()).toImage();
    if (seen.pixel(seen.rect().center()) == seen.pixel(2, 2))
        qFatal("The bare scene shows no ball");
    engine.setRootEntity({});
    return cost;
}

void measureOrbit()
{
    const auto scene = ballScene();
    const Cost bare = costOfBareFrame(*scene->parts.front().mesh);

    Viewport viewport;
    viewport.resize(softwareSize);
    viewport.setScene(scene, Viewport::Framing::Reset);
    viewport.show();
    if (!QTest::qWaitForWindowExposed(&viewport))
        qFatal("The viewport never showed");
    QTest::qWait(500);
    const Cost ours = costOf(framesTimed, [&] {
        viewport.setCamera(nextOrbitCamera());
        QCoreApplication::processEvents();
    });
    compare("Bare Qt3D, QMetalRoughMaterial: 240,000 triangles at 1280x720", bare,
            "A frame of the viewport while orbiting", ours, 1);
}

/// Two moments of 100,000 particles, each some 18 pixels wide at 4K.
std::array<std::shared_ptr<const Moment>, 2> particleMoments()
{
    std::mt19937 random(1);
    std::uniform_real_distribution<float> place(-1, 1);
    std::array<std::shared_ptr<const Moment>, 2> moments;
    for (auto& moment : moments) {
        SpriteBatch batch{.blending = Blending::Additive, .sprites = std::vector<Sprite>(100'000)};
        for (Sprite& sprite : batch.sprites)
            sprite = {.position = {place(random), place(random), place(random)},
                      .size = 0.02F,
                      .color = {255, 120, 40, 40}};
        moment = std::make_shared<const Moment>(Moment{.batches = {batch}});
    }
    return moments;
}

/// Each paint waits for the card. Copying it to the screen, which need not be this large, is not counted.
void measureLargePaints()
{
    const Result<GlLimits> limits = GlLimits::probe();
    if (!limits || limits->isSoftware)
        return showSkipped("painting at 3840x2160 needs a graphics card, and this OpenGL has none");

    Viewport viewport;
    viewport.setAttribute(Qt::WA_DontShowOnScreen);
    viewport.resize(QSize(3840, 2160) / viewport.devicePixelRatioF());
    viewport.show();
    const auto showPaints = [&](const QString& what, const std::function<void()>& change) {
        std::vector<double> times(11);
        for (double& ms : times) {
            QTest::qWait(500); // After a rest, a frame is at full quality however slow it is.
            QElapsedTimer clock;
            clock.start();
            change();
            QPaintEvent event(viewport.rect());
            QCoreApplication::sendEvent(viewport.findChild<QOpenGLWidget*>(), &event);
            ms = double(clock.nsecsElapsed()) / 1e6;
        }
        std::ranges::sort(times);
        show(what, {times[times.size() / 2]}, 16);
    };
    viewport.setScene(ballScene(), Viewport::Framing::Reset);
    showPaints("A paint at 3840x2160: 240,000 triangles", [&] { viewport.setCamera(nextOrbitCamera()); });

    viewport.setScene(std::make_shared<const Scene>(Scene{.motion = std::make_shared<const Motion>()}),
                      Viewport::Framing::Keep);
    auto moments = particleMoments();
    showPaints("The same: 100,000 particles", [&] {
        std::swap(moments[0], moments[1]);
        viewport.setMoment(moments[0]);
    });
}

const bool isViewportMeasured = add("viewport", measureOrbit) && add("viewport on a GPU", measureLargePaints);

} // namespace
} // namespace mw::bench
