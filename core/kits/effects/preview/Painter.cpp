#include "kits/effects/preview/Painter.h"

#include "kits/effects/preview/Patterns.h"
#include "mesh/Placing.h"
#include "mesh/Solids.h"

#include <ranges>

namespace mw::effects {
namespace {

constexpr Rgb standInColor = 0xc9b8ff;

/// `otherwise` is for a shape that is not at hand.
float sideOfShape(const ShapeUse& use, float otherwise)
{
    return use.shape && use.shape->bounds.longestSide() > 0 ? use.shape->bounds.longestSide() : otherwise;
}

} // namespace

void Painter::paint(const World& world, Moment& moment)
{
    m_moment = &moment;
    m_batches = 0;
    m_labelled.clear();
    moment.parts.clear();
    moment.sheets = m_scenery;
    moment.labels.clear();

    // What adds light goes over what covers, since nothing here is sorted by distance.
    const std::vector<Pool>& pools = world.particles.pools();
    for (const bool covers : {true, false}) {
        for (std::size_t index = 0; index < pools.size(); ++index) {
            const Pool& pool = pools[index];
            if (pool.covers == covers && !pool.particles.empty() && m_isShown[pool.emitter->part])
                paintPool(pool, m_wardrobe->ramp(index));
        }
        if (covers)
            paintDebris(world);
    }
    const auto isShown = [this](const auto& actor) -> bool { return m_isShown[actor.type->part]; };
    for (const Explosion& explosion : world.explosions) {
        if (isShown(explosion) && explosion.firedMs && !explosion.type->shape.name.isEmpty())
            paintExplosion(explosion);
    }
    for (const Projectile& projectile : world.projectiles) {
        if (isShown(projectile))
            paintProjectile(projectile);
    }
    for (const Shockwave& wave : world.shockwaves) {
        if (isShown(wave))
            paintShockwave(wave, world.setup());
    }
    for (const Splash& splash : world.splashes) {
        if (isShown(splash))
            paintSplash(splash);
    }
    moment.batches.resize(m_batches);
}

/// Its sprites are those of an earlier moment, which saves making them again.
SpriteBatch& Painter::nextBatch(std::shared_ptr<const Image> image, Blending blending)
{
    if (m_batches == m_moment->batches.size())
        m_moment->batches.emplace_back();
    SpriteBatch& batch = m_moment->batches[m_batches++];
    batch.image = std::move(image);
    batch.blending = blending;
    return batch;
}

void Painter::label(const ShapeUse& shape, const glm::vec3& position)
{
    if (m_labelled.contains(shape.name))
        return;
    m_labelled += shape.name;
    m_moment->labels.push_back(
        {position, standInColor, Text::tr("%1 (stand-in)").with(shape.name), standInOverlay});
}

void Painter::paintPool(const Pool& pool, const Wardrobe::Ramp& ramp)
{
    const int frames = int(pool.type->frames.size());
    const qint64 framesPerSecond = pool.type->framesPerSecond;
    const bool orients = pool.emitter->orients;
    const bool followsVelocity = pool.emitter->orientsOnVelocity;
    for (int frame = 0; frame < frames; ++frame) {
        auto& sprites = nextBatch(m_wardrobe->image(pool.type->frames[frame]),
                                  pool.covers ? Blending::Alpha : Blending::Additive)
                            .sprites;
        sprites.resize(pool.particles.size());
        Sprite* sprite = sprites.data();
        for (const Particle& particle : std::views::reverse(pool.particles)) {
            if (particle.ageMs == 0 ||
                (frames > 1 && particle.ageMs * framesPerSecond / 1000 % frames != frame))
                continue;
            const auto age = float(particle.ageMs);
            const Wardrobe::RampStep& look = ramp[int(age / float(particle.lifeMs) * Wardrobe::rampSteps)];
            if (!orients) {
                *sprite++ = {toScene(particle.position), look.size, glm::vec3(0),
                             particle.spin * age * glm::radians(0.001F), look.color};
            } else if (const glm::vec3 along = followsVelocity
                                                   ? particle.velocity
                                                   : pool.directions[&particle - pool.particles.data()];
                       glm::dot(along, along) > 0) {
                *sprite++ = {toScene(particle.position), look.size, toScene(glm::normalize(along)), 0,
                             look.color};
            }
        }
        sprites.resize(sprite - sprites.data());
    }
}

void Painter::paintDebris(const World& world)
{
    static const auto chunk = std::make_shared<const Mesh>(extrusion(
        {{-0.5F, -0.2F}, {0.2F, -0.35F}, {0.5F, 0.05F}, {0.1F, 0.35F}, {-0.35F, 0.25F}}, 0.3F, 0.08F));
    for (const DebrisType& type : world.recipe().debris) {
        if (!m_isShown[type.part])
            continue;
        std::vector<Sprite> flat;
        for (const Debris& piece : world.debris) {
            if (piece.type != &type)
                continue;
            const glm::vec3 position = toScene(piece.position);
            const float alpha = type.fades ? std::min(piece.secondsLeft, 1.0F) : 1;
            if (!type.texture.isEmpty())
                flat.push_back({.position = position,
                                .spin = glm::radians(piece.angles.x),
                                .color = toBytes({1, 1, 1, alpha})});
            if (type.shape.name.isEmpty())
                continue;
            // A part cannot fade by itself, so it shrinks.
            const glm::mat4 pose = translation(position) * rotation(piece.angles.y, {0, 1, 0}) *
                                   rotation(90 + piece.angles.x, {1, 0, 0});
            m_moment->parts.push_back(
                {chunk, standInMaterial, glm::scale(pose, glm::vec3(sideOfShape(type.shape, 0.4F) * alpha))});
            label(type.shape, position + glm::vec3(0, 1, 0));
        }
        if (!flat.empty())
            nextBatch(m_wardrobe->image(type.texture), Blending::Alpha).sprites = std::move(flat);
    }
}

void Painter::paintExplosion(const Explosion& explosion)
{
    const ExplosionType& type = *explosion.type;
    const float life = float(std::max(explosion.lifeMs, 1));
    const float played = std::min(
        float(explosion.ageMs - *explosion.firedMs) / std::max(life - float(*explosion.firedMs), 1.0F), 1.0F);
    const float side = sideOfShape(type.shape, 5) * type.keys.at(float(explosion.ageMs) / life).size *
                       (1 - 0.7F * std::pow(1 - played, 4.0F));
    const glm::vec3 centre = toScene(explosion.position + engineUp * (0.15F * side));
    const glm::vec4 color(glm::mix(glm::vec3(1, 0.72F, 0.35F), glm::vec3(1, 0.25F, 0.05F), played),
                          1 - played * played);

    auto& flames = nextBatch(imageOf(Pattern::Flame), Blending::Additive).sprites;
    flames.resize(4);
    for (int layer = 0; layer < 4; ++layer)
        flames[layer] = {.position = centre,
                         .size = side * (1.2F - 0.2F * float(layer)),
                         .spin = float(layer) * 2.1F + played * float(layer - 1),
                         .color = toBytes(color)};
    label(type.shape, centre + glm::vec3(0, side / 2, 0));
}

void Painter::paintProjectile(const Projectile& projectile)
{
    static const auto body = std::make_shared<const Mesh>(
        lathe({{0, -0.5F}, {0.1F, -0.5F}, {0.13F, -0.35F}, {0.13F, 0.2F}, {0.08F, 0.4F}, {0, 0.5F}}, 16));
    const ProjectileType& type = *projectile.type;
    const glm::vec3 position = toScene(projectile.position);
    const glm::vec3 ahead = toScene(directionOf(projectile.velocity));
    if (!type.shape.name.isEmpty()) {
        m_moment->parts.push_back(
            {body, standInMaterial,
             glm::scale(aimed(position, ahead), glm::vec3(sideOfShape(type.shape, 0.8F)))});
        nextBatch(imageOf(Pattern::Glow), Blending::Additive).sprites = {
            {.position = position, .size = 1.8F, .color = {150, 130, 255, 200}}};
        label(type.shape, position + glm::vec3(0, 1.5F, 0));
    }
    if (type.width <= 0)
        return;
    const float fizzled =
        float(projectile.ageMs - type.fizzleMs) / float(std::max(type.lifeMs - type.fizzleMs, 1));
    const Rgba8 color = toBytes({glm::vec3(type.color), 1 - fizzled});
    if (type.length <= 0) {
        nextBatch(m_wardrobe->image(type.texture), Blending::Additive).sprites = {
            {.position = position, .size = type.width, .color = color}};
        return;
    }
    // Two crossed strips look much the same from every side.
    const glm::vec3 tail =
        position - ahead * std::min(type.length, glm::distance(projectile.position, projectile.launch));
    const Rgba8 clear(color.r, color.g, color.b, 0);
    auto& vertices = nextSheet(type.texture);
    for (const glm::vec3& across : {glm::vec3(0, 0, 1), glm::cross(ahead, glm::vec3(0, 0, 1))}) {
        const glm::vec3 half = across * std::max(type.width / 2, 0.04F);
        vertices.insert(vertices.end(), {{position - half, {0, 0}, color},
                                         {position + half, {1, 0}, color},
                                         {tail + half, {1, 1}, clear},
                                         {position - half, {0, 0}, color},
                                         {tail + half, {1, 1}, clear},
                                         {tail - half, {0, 1}, clear}});
    }
}

} // namespace mw::effects
