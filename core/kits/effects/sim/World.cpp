#include "kits/effects/sim/World.h"

namespace mw::effects {
namespace {

constexpr std::size_t mostActors = 5000;
constexpr int lonePieces = 8;

/// Steps the first `count`, so that what is created during a step starts with the next.
template <typename Actor>
void stepActors(std::deque<Actor>& actors, std::size_t count, World& world, int ms)
{
    std::size_t kept = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (actors[index].step(world, ms) && kept++ != index)
            actors[kept - 1] = std::move(actors[index]);
    }
    actors.erase(actors.begin() + std::ptrdiff_t(kept), actors.begin() + std::ptrdiff_t(count));
}

} // namespace

Surface surfaceNamed(const QString& id, EffectClass effectClass)
{
    if (id == "none")
        return Surface::None;
    return id == "water" || (id != "ground" && effectClass == EffectClass::Splash) ? Surface::Water
                                                                                   : Surface::Ground;
}

World::World(std::shared_ptr<const Recipe> recipe, const Setup& setup)
    : particles(recipe->emitters, setup.wind, setup.mostParticles), m_recipe(std::move(recipe)),
      m_setup(setup)
{
    start();
    m_peak = particles.count();
}

void World::start()
{
    Random random(m_setup.seed);
    const Recipe::Start& first = m_recipe->start;
    const glm::vec3 origin(0);
    if (const auto* emitter = std::get_if<const EmitterType*>(&first)) {
        fountains.push_back({Emission(**emitter, random), m_recipe->emissionRate});
    } else if (const auto* piece = std::get_if<const DebrisType*>(&first)) {
        for (int index = 0; index < lonePieces; ++index) {
            const float theta = random.between(10, 45);
            debris.emplace_back(**piece, random, engineUp * 0.5F,
                                coneDirection(engineUp, theta, 360.0F * float(index) / lonePieces) * 8.0F);
        }
    } else if (const auto* wave = std::get_if<const ShockwaveType*>(&first)) {
        shockwaves.emplace_back(**wave, random, origin);
    } else if (const auto* explosion = std::get_if<const ExplosionType*>(&first)) {
        explode(*explosion, random, origin, m_setup.surface == Surface::Ground);
    } else if (const auto* rings = std::get_if<const SplashType*>(&first)) {
        splash(*rings, random, origin);
    } else if (const auto* projectile = std::get_if<const ProjectileType*>(&first)) {
        if ((*projectile)->deepExplosion != nullptr)
            m_setup.waterDepth = std::clamp((*projectile)->deepFrom + 1, 2.0F, 100.0F);
        projectiles.emplace_back(**projectile, random);
    }
}

std::size_t World::actorCount() const
{
    return fountains.size() + projectiles.size() + splashes.size() + explosions.size() + debris.size() +
           shockwaves.size();
}

bool World::hasRoom()
{
    const bool isFull = actorCount() >= mostActors;
    m_isCrowded = m_isCrowded || isFull;
    return !isFull;
}

void World::explode(const ExplosionType* type, Random& owner, const glm::vec3& point, bool isOnTerrain)
{
    if (type == nullptr || !hasRoom())
        return;
    Explosion& explosion = explosions.emplace_back(*type, owner, point);
    Random random = explosion.random.fork();
    if (type->shakes && shakes.size() < mostActors)
        shakes.push_back({type, m_timeMs, {0, random.between(0, 1), random.between(0, 1)}});
    if (type->shockwave != nullptr && (isOnTerrain || !type->needsTerrain))
        shockwaves.emplace_back(*type->shockwave, random, explosion.position);
    if (explosion.delayMs <= 0)
        explosion.fire(*this);
}

void World::splash(const SplashType* type, Random& owner, const glm::vec3& point)
{
    if (type == nullptr)
        return;
    splashes.emplace_back(*type, owner, point);
    explode(type->explosion, owner, point);
}

void World::advance(int ms)
{
    m_timeMs += ms;
    const std::array counts{splashes.size(), explosions.size(), debris.size(), shockwaves.size()};
    stepActors(fountains, fountains.size(), *this, ms);
    stepActors(projectiles, projectiles.size(), *this, ms);
    stepActors(splashes, counts[0], *this, ms);
    stepActors(explosions, counts[1], *this, ms);
    stepActors(debris, counts[2], *this, ms);
    stepActors(shockwaves, counts[3], *this, ms);
    // As in the engine, where an emitter's turn comes after its owner's.
    particles.step(ms);
    m_peak = std::max(m_peak, particles.count());
}

void World::step()
{
    advance(stepMs);
}

void World::runTo(int timeMs)
{
    while (m_timeMs < timeMs)
        advance(std::min(stepMs, timeMs - m_timeMs));
}

} // namespace mw::effects
