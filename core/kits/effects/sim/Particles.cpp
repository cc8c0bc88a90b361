#include "kits/effects/sim/Particles.h"

namespace mw::effects {
namespace {

glm::vec3 sideOf(const glm::vec3& axis)
{
    return glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9F ? engineUp : glm::vec3(0, 1, 0)));
}

inline void moveParticle(Particle& particle, float drag, float seconds)
{
    particle.velocity += (particle.acceleration - particle.velocity * drag) * seconds;
    particle.position += particle.velocity * seconds;
}

} // namespace

glm::vec3 turned(const glm::vec3& vector, const glm::vec3& axis, float degrees)
{
    return glm::angleAxis(-glm::radians(degrees), axis) * vector;
}

glm::vec3 coneDirection(const glm::vec3& axis, float theta, float phi)
{
    return turned(turned(axis, sideOf(axis), theta), axis, phi);
}

glm::vec3 directionOf(const glm::vec3& vector)
{
    const float length = glm::length(vector);
    return length > 1e-6F && std::isfinite(length) ? vector / length : engineUp;
}

KeyTrack::Look Pool::lookOf(const Particle& particle) const
{
    return particle.ageMs == 0 ? KeyTrack::Look()
                               : type->keys.at(float(particle.ageMs) / float(particle.lifeMs));
}

Emission::Emission(const EmitterType& type, Random& owner) : type(&type), random(owner.fork())
{
    lifeMs = type.lifeMs + random.around(type.lifeVarianceMs);
}

Particles::Particles(const std::deque<EmitterType>& emitters, const glm::vec3& wind, std::size_t most)
    : m_wind(wind), m_most(most)
{
    for (const EmitterType& emitter : emitters) {
        for (const ParticleType& type : emitter.particles)
            m_pools.push_back({&emitter, &type});
    }
}

void Particles::add(const EmitterType& type, Random& random, const Birth& birth)
{
    m_isFull = m_isFull || m_count >= m_most;
    if (m_count >= m_most)
        return;
    const float theta = random.between(type.thetaMin, type.thetaMax);
    const float phi = float(birth.clockMs) / 1000 * type.phiSpeed + random.between(0, type.phiVariance);
    const glm::vec3 direction = turned(turned(birth.axis, birth.side, theta), birth.axis, phi);
    const float speed = type.speed + random.around(type.speedVariance);

    Pool& pool = m_pools[type.firstPool + random.below(type.particles.size())];
    const ParticleType& kind = *pool.type;
    const glm::vec3 velocity = direction * speed + birth.ownerVelocity * kind.inheritedVelocity;
    Particle particle{birth.position + direction * type.offset,
                      0,
                      velocity,
                      kind.lifeMs + random.around(kind.lifeVarianceMs),
                      velocity * kind.acceleration - m_wind * kind.wind -
                          engineUp * (gravityMps2 * kind.gravity),
                      kind.spin + random.between(kind.spinMin, kind.spinMax)};
    if (birth.advanceMs > particle.lifeMs)
        return;
    moveParticle(particle, kind.drag, float(birth.advanceMs) / 1000);
    pool.particles.push_back(particle);
    if (type.orients && !type.orientsOnVelocity)
        pool.directions.push_back(direction);
    ++m_count;
    for (Pool& sibling : std::span(m_pools).subspan(type.firstPool, type.particles.size()))
        sibling.covers = kind.covers;
}

void Particles::emit(Emission& emission, const Sweep& sweep)
{
    if (emission.isSpent())
        return;
    const EmitterType& type = *emission.type;
    const glm::vec3 side = sideOf(sweep.axis);
    for (int doneMs = 0; doneMs < sweep.ms;) {
        const bool isCarriedOver = emission.waitMs > 0;
        const int gapMs = isCarriedOver
                              ? emission.waitMs
                              : std::max(type.periodMs + emission.random.around(type.periodVarianceMs), 1);
        emission.waitMs = std::max(gapMs - (sweep.ms - doneMs), 0);
        if (emission.waitMs > 0)
            break;
        doneMs += gapMs;
        emission.hasBegun = true;
        add(type, emission.random,
            {glm::mix(sweep.from, sweep.to, float(doneMs) / float(sweep.ms)), sweep.axis, side,
             sweep.velocity, emission.clockMs + doneMs,
             type.advances || isCarriedOver ? sweep.ms - doneMs : 0});
    }
    emission.clockMs += sweep.ms;
    emission.elapsedMs += emission.hasBegun ? sweep.ms : 0;
}

void Particles::burst(const EmitterType& type, Random& random, const glm::vec3& centre, float radius,
                      int count)
{
    for (int made = 0; made < count && !m_isFull; ++made) {
        const glm::vec3 offset =
            glm::vec3{random.around(1.0F), random.around(1.0F), random.between(0, 1)} * radius;
        add(type, random, {centre + offset, directionOf(offset), engineUp});
    }
}

void Particles::step(int ms)
{
    const float seconds = float(ms) / 1000;
    m_count = 0;
    for (Pool& pool : m_pools) {
        const float drag = pool.type->drag;
        const auto survives = [ms](const Particle& particle) {
            return particle.ageMs + ms < particle.lifeMs;
        };
        std::size_t keptDirections = 0;
        for (std::size_t index = 0; index < pool.directions.size(); ++index) {
            if (survives(pool.particles[index]))
                pool.directions[keptDirections++] = pool.directions[index];
        }
        pool.directions.resize(keptDirections);

        Particle* kept = pool.particles.data();
        for (Particle& particle : pool.particles) {
            if (!survives(particle))
                continue;
            if (kept != &particle)
                *kept = particle;
            kept->ageMs += ms;
            moveParticle(*kept++, drag, seconds);
        }
        pool.particles.resize(kept - pool.particles.data());
        m_count += pool.particles.size();
    }
}

} // namespace mw::effects
