#pragma once

#include "kits/effects/sim/Random.h"
#include "kits/effects/sim/Types.h"

namespace mw::effects {

constexpr float gravityMps2 = 9.81F;
constexpr glm::vec3 engineUp(0, 0, 1);

/// Clockwise as seen from the tip of `axis`, as the engine turns.
glm::vec3 turned(const glm::vec3& vector, const glm::vec3& axis, float degrees);
/// `axis` tilted by `theta`, and then turned about itself by `phi`.
glm::vec3 coneDirection(const glm::vec3& axis, float theta, float phi);
/// Straight up for a vector of no length.
glm::vec3 directionOf(const glm::vec3& vector);

struct Particle {
    glm::vec3 position;
    int ageMs;
    glm::vec3 velocity;
    int lifeMs;
    glm::vec3 acceleration; ///< All but drag, which alone changes.
    float spin;             ///< Degrees each second.
};

/// The live particles of one type from one part, oldest first.
struct Pool {
    const EmitterType* emitter = nullptr;
    const ParticleType* type = nullptr;
    std::vector<Particle> particles;
    /// Of each at its birth, and only where sprites lie along that. A step is as fast as its data is small.
    std::vector<glm::vec3> directions;
    bool covers = false; ///< The emitter's newest particle decides how all of them blend.

    /// Nothing before its first step.
    KeyTrack::Look lookOf(const Particle& particle) const;
};

/// One running emitter. Its particles outlast it.
struct Emission {
    Emission(const EmitterType& type, Random& owner);

    bool isSpent() const { return lifeMs > 0 && elapsedMs > lifeMs; }

    const EmitterType* type;
    Random random;
    int lifeMs = 0;
    int elapsedMs = 0; ///< Since its first particle.
    int clockMs = 0;
    int waitMs = 0; ///< What is left of a gap that began in an earlier step.
    bool hasBegun = false;
};

/// Where an emitter's owner takes it during one step.
struct Sweep {
    glm::vec3 from{0};
    glm::vec3 to{0};
    glm::vec3 axis = engineUp;
    glm::vec3 velocity{0};
    int ms = 0;
};

class Particles {
public:
    Particles(const std::deque<EmitterType>& emitters, const glm::vec3& wind, std::size_t most);

    void emit(Emission& emission, const Sweep& sweep);
    /// All at once, in the half of a cube that lies above `centre`.
    void burst(const EmitterType& type, Random& random, const glm::vec3& centre, float radius, int count);
    /// Ages, removes and moves them.
    void step(int ms);

    const std::vector<Pool>& pools() const { return m_pools; }
    std::size_t count() const { return m_count; }
    /// Some were not born, since there were too many.
    bool isFull() const { return m_isFull; }

private:
    struct Birth {
        glm::vec3 position;
        glm::vec3 axis;
        glm::vec3 side;
        glm::vec3 ownerVelocity{0};
        int clockMs = 0;
        int advanceMs = 0;
    };

    void add(const EmitterType& type, Random& random, const Birth& birth);

    std::vector<Pool> m_pools;
    glm::vec3 m_wind;
    std::size_t m_most;
    std::size_t m_count = 0;
    bool m_isFull = false;
};

} // namespace mw::effects
