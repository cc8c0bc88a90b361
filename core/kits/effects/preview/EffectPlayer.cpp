#include "kits/effects/preview/EffectPlayer.h"

namespace mw::effects {

Camera chaseCamera(const glm::vec3& position)
{
    return {.target = position, .yaw = 35, .pitch = 10, .distance = 16, .fov = 40};
}

EffectPlayer::EffectPlayer(std::shared_ptr<const Checkpoints> checkpoints, Painter painter,
                           std::size_t peakParticles, bool shakes)
    : m_checkpoints(std::move(checkpoints)), m_world(m_checkpoints->before(0)), m_painter(std::move(painter)),
      m_peakParticles(peakParticles), m_shakes(shakes)
{
}

void EffectPlayer::seek(double seconds, Moment& moment)
{
    const int timeMs = int(std::lround(std::clamp(seconds, 0.0, 3600.0) * 1000)) / stepMs * stepMs;
    const World& nearest = m_checkpoints->before(timeMs);
    if (m_world.timeMs() > timeMs || m_world.timeMs() < nearest.timeMs())
        m_world = nearest;
    m_world.runTo(timeMs);

    m_painter.paint(m_world, moment);
    moment.shake = glm::vec3(0);
    for (const Shake& shake : m_shakes ? std::span(m_world.shakes) : std::span<Shake>())
        moment.shake += shake.turnAt(timeMs);
    moment.cameras.clear();
    if (!m_world.projectiles.empty())
        moment.cameras.emplace_back(chaseViewpoint,
                                    chaseCamera(toScene(m_world.projectiles.front().position)));
    moment.status = Text::tr("Particles: %1, peak %2").with(m_world.particles.count(), m_peakParticles);
}

} // namespace mw::effects
