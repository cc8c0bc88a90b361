#pragma once

#include "kits/effects/preview/Checkpoints.h"

namespace mw::effects {

/// What one run through an effect shows of it as a whole.
struct Survey {
    explicit Survey(World world);

    struct Activity {
        int firstMs;
        int lastMs;
    };

    int durationMs = 0;
    int posterMs = 0; ///< When there is the most to see.
    std::size_t peakParticles = 0;
    bool isEndless = false;
    bool isCrowded = false;
    Box bounds;                                      ///< In the engine's frame, without stray particles.
    std::vector<std::optional<Activity>> activities; ///< By part; unset for one that never plays.
    std::shared_ptr<Checkpoints> checkpoints = std::make_shared<Checkpoints>();
};

} // namespace mw::effects
