#include "viewport/render/Effects.h"

#include <QFile>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFrontFace>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPointSize>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace mw {

using namespace Qt3DRender;

namespace {

QByteArray shaderSource(const char* name)
{
    QFile file(QString(":/shaders/") + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The vertex and the fragment shader.
std::pair<QByteArray, QByteArray> sourcesOf(Program program)
{
    switch (program) {
    case Program::Surface:
        return {shaderSource("surface.vert"), shaderSource("studio.glsl") + shaderSource("surface.frag")};
    case Program::Backdrop:
        return {shaderSource("screen.vert"), shaderSource("outdoors.glsl") + shaderSource("backdrop.frag")};
    case Program::Line:
        return {shaderSource("line.vert"), shaderSource("line.frag")};
    case Program::Outline:
        return {shaderSource("screen.vert"), shaderSource("outline.frag")};
    case Program::Sprite:
        return {shaderSource("sprite.vert"), shaderSource("sprite.frag")};
    case Program::Resolve:
        return {shaderSource("screen.vert"), shaderSource("resolve.frag")};
    }
    return {};
}

void addFaceStates(QRenderPass* node, const Pass& pass)
{
    auto* cull = new QCullFace;
    cull->setMode(pass.faces == Faces::Both    ? QCullFace::NoCulling
                  : pass.faces == Faces::Front ? QCullFace::Back
                                               : QCullFace::Front);
    node->addRenderState(cull);
    auto* front = new QFrontFace;
    front->setDirection(pass.mirrored ? QFrontFace::ClockWise : QFrontFace::CounterClockWise);
    node->addRenderState(front);
}

void addDepthStates(QRenderPass* node, Depth depth)
{
    auto* test = new QDepthTest;
    test->setDepthFunction(depth == Depth::Ignore       ? QDepthTest::Always
                           : depth == Depth::OnlyHidden ? QDepthTest::Greater
                                                        : QDepthTest::LessOrEqual);
    node->addRenderState(test);
    if (depth == Depth::WriteSetBack) {
        auto* offset = new QPolygonOffset;
        offset->setScaleFactor(1.5F);
        offset->setDepthSteps(4);
        node->addRenderState(offset);
    } else if (depth != Depth::Write) {
        node->addRenderState(new QNoDepthMask);
    }
}

void addBlendStates(QRenderPass* node, bool isPremultiplied)
{
    // The picture's own alpha stays 1, or a capture would be translucent there.
    auto* weights = new QBlendEquationArguments;
    weights->setSourceRgb(isPremultiplied ? QBlendEquationArguments::One
                                          : QBlendEquationArguments::SourceAlpha);
    weights->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    weights->setSourceAlpha(QBlendEquationArguments::Zero);
    weights->setDestinationAlpha(QBlendEquationArguments::One);
    node->addRenderState(weights);
    node->addRenderState(new QBlendEquation);
}

} // namespace

QMaterial* Effects::makeMaterial(const std::vector<Pass>& passes)
{
    QEffect*& effect = m_effects[passes];
    if (effect == nullptr)
        effect = makeEffect(passes);
    auto* material = new QMaterial;
    material->setEffect(effect);
    return material;
}

QEffect* Effects::makeEffect(const std::vector<Pass>& passes)
{
    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(m_isEs ? QGraphicsApiFilter::OpenGLES : QGraphicsApiFilter::OpenGL);
    api->setProfile(m_isEs ? QGraphicsApiFilter::NoProfile : QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(m_isEs ? 0 : 3);

    for (const Pass& pass : passes) {
        auto* node = new QRenderPass;
        node->setShaderProgram(shaderFor(pass));
        node->addFilterKey(makeCanvasKey(pass.canvas));
        addFaceStates(node, pass);
        addDepthStates(node, pass.depth);
        if (pass.blended)
            addBlendStates(node, pass.program == Program::Sprite);
        if (pass.program == Program::Line)
            Uniforms(node).set("opacity", float(pass.opacityPercent) / 100);
        // OpenGL ES always takes a point's size from the shader.
        if (pass.program == Program::Surface && !m_isEs) {
            auto* pointSize = new QPointSize;
            pointSize->setSizeMode(QPointSize::Programmable);
            node->addRenderState(pointSize);
        }
        technique->addRenderPass(node);
    }
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    effect->setParent(m_root);
    return effect;
}

QShaderProgram* Effects::shaderFor(const Pass& pass)
{
    QShaderProgram*& shader = m_shaders[{pass.program, pass.defines}];
    if (shader != nullptr)
        return shader;

    // Multisampled textures came with OpenGL ES 3.1, and are not used without it.
    const QByteArray esVersion = pass.program == Program::Resolve ? "310" : "300";
    QByteArray preamble = m_isEs ? "#version " + esVersion + " es\nprecision highp float;\n"
                                 : QByteArray("#version 330 core\n");
    for (const std::string& define : pass.defines)
        preamble += "#define " + QByteArray::fromStdString(define) + '\n';
    const auto [vertex, fragment] = sourcesOf(pass.program);
    shader = new QShaderProgram;
    shader->setVertexShaderCode(preamble + vertex);
    shader->setFragmentShaderCode(preamble + fragment);
    shader->setParent(m_root);
    m_hasNewShaders = true;
    return shader;
}

} // namespace mw
