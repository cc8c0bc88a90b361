#pragma once

#include "kits/effects/sim/World.h"

namespace mw::effects {

/// Copies of a world as it played, so that any moment is a few steps from one. They thin out to bound memory.
class Checkpoints {
public:
    /// Takes each step of one run, from 0.
    void offer(const World& world);
    /// The latest that is no later than `timeMs`.
    const World& before(int timeMs) const;

private:
    std::vector<World> m_worlds;
    int m_spacingMs = 32 * stepMs;
};

} // namespace mw::effects
