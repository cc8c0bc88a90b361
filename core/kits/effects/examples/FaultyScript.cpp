#include "kits/effects/examples/Templates.h"

namespace mw::effects {

const char* faultyScript()
{
    return R"cs(// Each comment names a mistake that the game accepts without a word, or with one line in its log.

datablock ParticleEmitterData(PlasmaSparkEmitter)
{
   ejectionPeriodMS = 4;
   ejectionVelocity = 9;
   velocityVariance = 12;       // More than the velocity
   thetaMax         = 80;
   orientParticles  = true;
   overrideAdvances = true;     // The field has no s
   lifetimeMS       = 192;
   particles        = "PlasmaSpark";   // Declared below
};

datablock ParticleData(PlasmaSpark)
{
   textureName        = "effects/spark";
   gravityCoefficient = 0.6;
   lifetimeMS         = 896;
   colors[0]          = "0.4 1.2 0.6 1";   // Green wraps round
   colors[1]          = "0.2 0.9 0.4 0";
   times[0]           = 0;
   times[1]           = 0.8;               // Ends short of 1
};

datablock ParticleData(PlasmaCloud)
{
   textureName = "effects/flame";
   lifetimeMS  = 1280;
   colors[0]   = "0.3 1 0.5 0.8";
   colors[1]   = "0.1 0.5 0.4 0";
   sizes[0]    = 2;
   sizes[1]    = 4;
   sizes[4]    = 6;             // There are only four keys
};

datablock ParticleEmitterData(PlasmaCloudEmitter)
{
   ejectionPeriodMS = 1500;     // Arrives as 476
   particles        = "PlasmaCloud";
};

datablock ExplosionData(PlasmaBurst)
{
   lifetimeMS = 1024;
   emitter[0] = PlasmaSparkEmitter;
   emitter[1] = PlasmaCloudEmitter;
   emitter[2] = PlasmaCloud;    // A particle, not an emitter
};
)cs";
}

} // namespace mw::effects
