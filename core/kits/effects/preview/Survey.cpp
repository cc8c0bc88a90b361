#include "kits/effects/preview/Survey.h"

namespace mw::effects {
namespace {

constexpr int longestPreviewMs = 40'000;
constexpr int sampleEveryMs = 6 * stepMs;
constexpr std::size_t mostParticleSteps = 100'000'000;
constexpr std::size_t samplesPerPool = 64;
/// A projectile may come from far away, but only the end of its flight is framed.
constexpr float farthestApproach = 22;

/// Something that shows, and how much.
struct Sighting {
    glm::vec3 position;
    float size;
    float weight;
};

void sight(const World& world, std::vector<Sighting>& seen)
{
    for (const Pool& pool : world.particles.pools()) {
        const std::size_t stride = pool.particles.size() / samplesPerPool + 1;
        for (std::size_t index = 0; index < pool.particles.size(); index += stride) {
            const auto [color, size] = pool.lookOf(pool.particles[index]);
            const float strength = std::clamp(color.a, 0.0F, 1.0F) *
                                   (pool.covers ? 0.25F : std::max({color.r, color.g, color.b}));
            seen.push_back({pool.particles[index].position, size, strength * std::abs(size) * float(stride)});
        }
    }
    for (const Shockwave& wave : world.shockwaves) {
        const float alpha = wave.type->keys.at(float(wave.ageMs) / float(std::max(wave.lifeMs, 1))).color.a;
        for (const glm::vec3& side : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}})
            seen.push_back(
                {wave.position + side * wave.radius, wave.type->width, alpha * std::min(wave.radius, 2.0F)});
    }
    for (const Splash& splash : world.splashes) {
        for (const Splash::Ring& ring : splash.rings)
            seen.push_back({splash.position + engineUp * ring.offset.z / 2.0F,
                            2 * glm::length(glm::vec2(ring.offset)), 0.5F});
    }
    for (const Explosion& explosion : world.explosions) {
        const auto& shape = explosion.type->shape;
        if (explosion.firedMs && !shape.name.isEmpty()) {
            const float share = float(explosion.ageMs) / float(std::max(explosion.lifeMs, 1));
            seen.push_back({explosion.position,
                            1.4F * (shape.shape ? shape.shape->bounds.longestSide() : 5) *
                                explosion.type->keys.at(share).size,
                            40 * share * std::pow(1 - std::min(share, 1.0F), 3.0F)});
        }
    }
    for (const Debris& piece : world.debris)
        seen.push_back(
            {piece.position, 1, piece.isAtRest ? 0.01F : 0.1F * std::clamp(piece.position.z, 0.1F, 2.0F)});
    for (const Projectile& projectile : world.projectiles)
        seen.push_back({projectile.position, 2, 1});
}

/// Leaves out the faintest few per cent on each side.
Box boxAround(std::vector<Sighting> seen)
{
    float total = 0;
    for (const Sighting& one : seen)
        total += one.weight;
    Box box;
    box.add(glm::vec3(0));
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            const auto reach = [&](const Sighting& one) {
                return one.position[axis] * side + std::abs(one.size) * 0.4F;
            };
            std::ranges::sort(seen, std::greater(), reach);
            float outside = 0;
            const auto last = std::ranges::find_if(
                seen, [&](const Sighting& one) { return (outside += one.weight) > total * 0.025F; });
            glm::vec3 point(0);
            point[axis] = side * std::max(last != seen.end() ? reach(*last) : 1, 0.2F);
            box.add(point);
        }
    }
    return box;
}

/// How long to show an emitter that never stops: until it is steady, and as long again.
std::optional<int> endlessLifeOf(const World& world)
{
    if (world.fountains.empty() || world.fountains.front().emission.lifeMs > 0)
        return std::nullopt;
    const EmitterType& type = *world.fountains.front().emission.type;
    int lifeMs = 0;
    for (const ParticleType& particle : type.particles)
        lifeMs =
            std::max(lifeMs, std::min(particle.lifeMs, longestPreviewMs) + std::min(type.periodMs, 1000));
    return lifeMs;
}

} // namespace

Survey::Survey(World world) : activities(world.recipe().parts.size())
{
    const auto endlessLife = endlessLifeOf(world);
    const int mostMs =
        std::min(endlessLife ? std::max(2 * *endlessLife, 6000) : longestPreviewMs, longestPreviewMs);
    const bool flies = !world.projectiles.empty();
    const auto noteActive = [&](int part) {
        activities[part] = {activities[part] ? activities[part]->firstMs : world.timeMs(),
                            world.timeMs() + stepMs};
    };
    const auto noteActors = [&](const auto&... lists) {
        (std::ranges::for_each(lists, [&](const auto& actor) { noteActive(actor.type->part); }), ...);
    };

    std::vector<Sighting> seen;
    float most = 0;
    checkpoints->offer(world);
    for (std::size_t work = 0; !world.isOver() && world.timeMs() < mostMs && work < mostParticleSteps;
         world.step()) {
        work += world.particles.count() + 20 * (world.debris.size() + world.explosions.size());
        checkpoints->offer(world);
        noteActors(world.projectiles, world.splashes, world.debris, world.shockwaves);
        for (const Explosion& explosion : world.explosions) {
            if (explosion.firedMs)
                noteActive(explosion.type->part);
        }
        for (const Pool& pool : world.particles.pools()) {
            if (!pool.particles.empty())
                noteActive(pool.emitter->part);
        }
        if (world.timeMs() % sampleEveryMs != 0)
            continue;
        std::vector<Sighting> now;
        sight(world, now);
        float shown = 0;
        for (const Sighting& one : now) {
            if (one.weight > 0 && std::isfinite(one.weight * glm::length(one.position)) &&
                (!flies || one.position.x > -farthestApproach)) {
                shown += one.weight;
                seen.push_back(one);
            }
        }
        if (shown > most) {
            most = shown;
            posterMs = world.timeMs();
        }
    }
    durationMs = std::max(world.timeMs(), 200);
    posterMs = endlessLife ? std::min(*endlessLife + 500, durationMs) : posterMs;
    peakParticles = world.peakParticles();
    isEndless = endlessLife.has_value();
    isCrowded = world.isCrowded();
    bounds = boxAround(std::move(seen));
}

} // namespace mw::effects
