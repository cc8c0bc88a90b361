#include "viewport/render/Backdrop.h"

#include "scene/GroundShadow.h"
#include "viewport/Grid.h"
#include "viewport/StageColors.h"

namespace mw {
namespace {

TextureMap shadowMapOf(const std::optional<GroundShadow>& shadow)
{
    const int side = shadow ? GroundShadow::side : 1;
    QByteArray pixels(side * side * 4, 0);
    for (int cell = 0; shadow && cell < side * side; ++cell)
        pixels[cell * 4] = char(std::lround(shadow->darkness[cell] * 255));
    return {.image = std::make_shared<Image>(Image{{side, side}, pixels}),
            .wrapU = Wrap::Clamp,
            .wrapV = Wrap::Clamp};
}

} // namespace

Backdrop::Backdrop(Qt3DCore::QNode* root, Effects& effects, Uploads& uploads)
    : m_root(root), m_effects(effects), m_uploads(uploads)
{
}

void Backdrop::useLookOf(const ViewState& state)
{
    const Sky sky = state.scene().sky;
    Pass pass{.program = Program::Backdrop, .depth = Depth::Test};
    if (sky != Sky::Studio)
        pass.defines.push_back(sky == Sky::Day ? "DAY" : "NIGHT");
    else if (state.scene().hasFloor)
        pass.defines.push_back("TILES");
    if (state.style.showsGrid())
        pass.defines.push_back("GRID");
    if (m_look && m_look->defines == pass.defines)
        return;
    Qt3DRender::QMaterial* material = m_effects.makeMaterial({pass});
    m_look = Look{pass.defines, Uniforms(material), Drawable::coveringTheView(material, drawOrder::backdrop)};
}

void Backdrop::updateShadow(const SceneIndex& index)
{
    std::vector<Caster> casters;
    casters.reserve(index.scene()->parts.size());
    for (const Part& part : index.scene()->parts)
        casters.push_back({part.mesh, part.transform, castsShadow(materialOf(*index.scene(), part))});
    if (m_shadow && casters == m_casters && index.ground() == m_ground)
        return;
    m_casters = std::move(casters);
    m_ground = index.ground();

    const std::optional<GroundShadow> shadow = GroundShadow::of(index);
    m_shadowCorner = shadow ? shadow->corner : glm::vec2(0);
    m_shadowSize = shadow ? shadow->size : glm::vec2(1);
    Texture texture = m_uploads.textureOf(shadowMapOf(shadow), Mipmaps::None);
    if (m_look)
        m_look->uniforms.set("shadowMap", QVariant::fromValue(texture.get()));
    m_shadow = std::move(texture);
}

void Backdrop::updateView(const ViewState& state)
{
    useLookOf(state);
    Uniforms& uniforms = m_look->uniforms;
    const Camera& camera = state.camera;
    const StageColors& colors = StageColors::of(state.isDark());
    const Grid grid = Grid::seenBy(camera);

    // The shader counts cells from a thick line near the target, so that its numbers stay small.
    const auto inCells = [&](const glm::dvec3& world) {
        return glm::dvec3(world[grid.firstAxis], world[grid.secondAxis], world[grid.normalAxis]) / grid.cell;
    };
    const glm::dvec3 ground = inCells({0, state.index.ground(), 0});
    const glm::dvec3 target = inCells(camera.target);
    const glm::dvec3 anchor(glm::round(glm::dvec2(target) / 10.0) * 10.0,
                            grid.isOnGround() ? ground.z : target.z);

    const glm::mat3 axes = camera.axes() * state.shake();
    const float halfHeight = camera.viewHeight() / 2;
    const glm::vec3 right = inCells(axes[0] * halfHeight * state.aspect());
    const glm::vec3 up = inCells(axes[1] * halfHeight);
    const glm::vec3 back = inCells(axes[2] * camera.distance);
    const glm::vec3 center = target - anchor;
    const glm::vec3 eye = center + glm::vec3(inCells(camera.axes()[2] * camera.distance));
    const glm::vec3 none(0);
    uniforms.set("rayOrigin",
                 glm::mat4(camera.orthographic ? glm::mat3(right, up, eye) : glm::mat3(none, none, eye)));
    uniforms.set("rayDirection",
                 glm::mat4(camera.orthographic ? glm::mat3(none, none, -back) : glm::mat3(right, up, -back)));

    const bool isFacing = camera.orthographic && (camera.looksAlongAnAxis() || !grid.isOnGround());
    const bool isAbove = grid.isOnGround() && (camera.orthographic ? back.z : eye.z) > 0;
    const float strength = isFacing ? 0.7F : isAbove ? 1 : 0.35F;
    const float outdoors = state.scene().sky == Sky::Night ? 0.4F : state.scene().sky == Sky::Day ? 0.7F : 1;
    const float cellsInView = 2 * glm::length(up);
    const float radius =
        isFacing ? 1.6F * glm::length(right + up) : cellsInView * 1.5F + 2 * std::abs(center.z);
    uniforms.set("gridFade", glm::vec4(center.x, center.y, 1 / radius, strength * outdoors));
    uniforms.set("gridAxes",
                 glm::vec4(glm::dvec2(ground - anchor), glm::mix(0.8F, 0.4F, cellsInView / 30), 0));
    uniforms.set("firstAxisColor", withOpacity(colors.axes[grid.firstAxis], 0.55F));
    uniforms.set("secondAxisColor", withOpacity(colors.axes[grid.secondAxis], 0.55F));

    uniforms.set("shadowMap", QVariant::fromValue(m_shadow.get()));
    uniforms.set("shadowArea", glm::vec4(glm::dvec2(m_shadowCorner) / grid.cell - glm::dvec2(anchor),
                                         grid.cell / glm::dvec2(m_shadowSize)));
    uniforms.set("shadowStrength", isAbove ? colors.shadow : 0.0F);
    const bool showsFloor = state.scene().hasFloor && (isAbove || !grid.isOnGround());
    uniforms.set("tiling", glm::vec4(glm::mod(glm::dvec2(anchor) * grid.cell, 2.0), grid.cell,
                                     grid.isOnGround() ? 0 : 1));
    uniforms.set("tileColor", withOpacity(colors.tiles, showsFloor ? 0.8F : 0.0F));
    uniforms.set("skyColor", colors.sky);
    uniforms.set("floorColor", colors.floor);

    // Even an orthographic view has its sky in perspective, or that would be one flat colour.
    const float slope = halfHeight / camera.distance;
    uniforms.set("skyRay", glm::mat4(glm::mat3(axes[0] * slope * state.aspect(), axes[1] * slope, -axes[2])));
    uniforms.set("landCorner", glm::vec2(glm::dvec2(anchor) * grid.cell));
    m_look->drawable.attachTo(m_root);
}

} // namespace mw
