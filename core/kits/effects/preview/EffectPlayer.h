#pragma once

#include "kits/effects/preview/Checkpoints.h"
#include "kits/effects/preview/Painter.h"

namespace mw::effects {

constexpr QLatin1StringView chaseViewpoint("chase");

/// Beside a projectile, at `position` in the scene.
Camera chaseCamera(const glm::vec3& position);

class EffectPlayer : public Player {
public:
    EffectPlayer(std::shared_ptr<const Checkpoints> checkpoints, Painter painter, std::size_t peakParticles,
                 bool shakes);

    void seek(double seconds, Moment& moment) override;

private:
    std::shared_ptr<const Checkpoints> m_checkpoints;
    World m_world;
    Painter m_painter;
    std::size_t m_peakParticles;
    bool m_shakes;
};

} // namespace mw::effects
