#include "kits/effects/preview/Checkpoints.h"

namespace mw::effects {

void Checkpoints::offer(const World& world)
{
    constexpr std::size_t mostKeptParticles = 500'000;
    if (world.timeMs() % m_spacingMs != 0 ||
        (!m_worlds.empty() && world.timeMs() == m_worlds.back().timeMs()))
        return;
    m_worlds.push_back(world);
    std::size_t kept = 0;
    for (const World& one : m_worlds)
        kept += one.particles.count() + 4 * one.debris.size();
    if (kept > mostKeptParticles) {
        m_spacingMs *= 2;
        std::erase_if(m_worlds, [this](const World& one) { return one.timeMs() % m_spacingMs != 0; });
    }
}

const World& Checkpoints::before(int timeMs) const
{
    return std::ranges::upper_bound(m_worlds, timeMs, {}, &World::timeMs)[-1];
}

} // namespace mw::effects
