#pragma once

#include "kits/effects/sim/Actors.h"
#include "kits/effects/sim/Recipe.h"

namespace mw::effects {

/// The game moves particles once a frame, so its results vary with the frame rate. This is 125 frames a
/// second.
constexpr int stepMs = 8;
constexpr std::size_t mostLiveParticles = 1'250'000;

enum class Surface { Ground, Water, None };

/// `ground`, `water` or `none`. Anything else is the one that suits the class.
Surface surfaceNamed(const QString& id, EffectClass effectClass);

/// What an effect plays on. The surface is level, at a height of 0.
struct Setup {
    Surface surface = Surface::Ground;
    glm::vec3 wind{0};
    std::uint64_t seed = 1;
    float waterDepth = 6;
    std::size_t mostParticles = mostLiveParticles;

    /// Minus infinity where there is none.
    float groundHeight() const
    {
        return surface == Surface::Ground ? 0 : surface == Surface::Water ? -waterDepth : -INFINITY;
    }
    float waterHeight() const { return surface == Surface::Water ? 0 : -INFINITY; }
};

/// One effect as it plays from the origin. A copy goes on exactly as the original would.
class World {
public:
    World(std::shared_ptr<const Recipe> recipe, const Setup& setup);

    void step();
    /// To the very millisecond, with a shorter step at the end. No step may follow such a one.
    void runTo(int timeMs);

    int timeMs() const { return m_timeMs; }
    const Recipe& recipe() const { return *m_recipe; }
    const Setup& setup() const { return m_setup; }
    std::size_t peakParticles() const { return m_peak; }
    bool isOver() const { return particles.count() == 0 && actorCount() == 0; }
    /// Something was left out, since there was too much.
    bool isCrowded() const { return m_isCrowded || particles.isFull(); }

    /// For actors. A null type does nothing.
    void explode(const ExplosionType* type, Random& owner, const glm::vec3& point, bool isOnTerrain = false);
    void splash(const SplashType* type, Random& owner, const glm::vec3& point);
    bool hasRoom();

    Particles particles;
    std::deque<Fountain> fountains;
    std::deque<Projectile> projectiles;
    std::deque<Splash> splashes;
    std::deque<Explosion> explosions;
    std::deque<Debris> debris;
    std::deque<Shockwave> shockwaves;
    std::vector<Shake> shakes;

private:
    void start();
    void advance(int ms);
    std::size_t actorCount() const;

    std::shared_ptr<const Recipe> m_recipe;
    Setup m_setup;
    int m_timeMs = 0;
    std::size_t m_peak = 0;
    bool m_isCrowded = false;
};

} // namespace mw::effects
