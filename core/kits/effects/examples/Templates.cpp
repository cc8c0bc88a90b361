#include "kits/effects/examples/Templates.h"

namespace mw::effects {
namespace {

constexpr const char* fireScript =
    R"cs(// Without useInvAlpha a particle adds light, so flames brighten where they overlap.
datablock ParticleData(@Flame)
{
   textureName        = "effects/flame";
   lifetimeMS         = 1056;
   lifetimeVarianceMS = 256;
   dragCoefficient    = 1.2;
   gravityCoefficient = -0.42;
   windCoefficient    = 0.4;
   spinRandomMin      = -90;
   spinRandomMax      = 90;

   times[0] = 0;    colors[0] = "1 0.7 0.3 0";          sizes[0] = 0.7;
   times[1] = 0.15; colors[1] = "1 0.55 0.16 0.5";      sizes[1] = 1.15;
   times[2] = 0.55; colors[2] = "1 0.28 0.05 0.36";     sizes[2] = 0.85;
   times[3] = 1;    colors[3] = "0.7 0.1 0.02 0";       sizes[3] = 0.25;
};

datablock ParticleData(@Ember)
{
   textureName        = "effects/glow";
   lifetimeMS         = 1920;
   lifetimeVarianceMS = 640;
   dragCoefficient    = 0.5;
   gravityCoefficient = -0.12;
   windCoefficient    = 1;

   times[0] = 0;    colors[0] = "1 0.8 0.4 0";          sizes[0] = 0.08;
   times[1] = 0.25; colors[1] = "1 0.7 0.25 1";         sizes[1] = 0.13;
   times[2] = 0.7;  colors[2] = "1 0.4 0.1 1";          sizes[2] = 0.09;
   times[3] = 1;    colors[3] = "1 0.2 0 0";            sizes[3] = 0.04;
};

// Each particle is picked from the list at random, so one in four is an ember.
datablock ParticleEmitterData(@)
{
   particles        = "@Flame @Flame @Flame @Ember";
   ejectionPeriodMS = 11;
   periodVarianceMS = 4;
   ejectionVelocity = 0.7;
   velocityVariance = 0.45;
   ejectionOffset   = 0.28;
   thetaMin         = 0;
   thetaMax         = 75;
};
)cs";

constexpr const char* smokeScript =
    R"cs(// With useInvAlpha a particle covers what is behind it. Negative gravity lifts it.
datablock ParticleData(@Puff)
{
   textureName        = "effects/smoke";
   useInvAlpha        = true;
   lifetimeMS         = 4480;
   lifetimeVarianceMS = 960;
   dragCoefficient    = 0.5;
   gravityCoefficient = -0.06;
   windCoefficient    = 0.6;
   spinRandomMin      = -28;
   spinRandomMax      = 28;

   times[0] = 0;    colors[0] = "0.3 0.29 0.28 0";      sizes[0] = 0.5;
   times[1] = 0.08; colors[1] = "0.36 0.35 0.35 0.7";   sizes[1] = 1;
   times[2] = 0.5;  colors[2] = "0.56 0.56 0.58 0.38";  sizes[2] = 2.3;
   times[3] = 1;    colors[3] = "0.7 0.71 0.74 0";      sizes[3] = 3.8;
};

datablock ParticleEmitterData(@)
{
   particles        = "@Puff";
   ejectionPeriodMS = 55;
   periodVarianceMS = 15;
   ejectionVelocity = 1.5;
   velocityVariance = 0.4;
   thetaMin         = 0;
   thetaMax         = 20;
};
)cs";

constexpr const char* sparksScript = R"cs(datablock ParticleData(@Streak)
{
   textureName        = "effects/spark";
   lifetimeMS         = 1120;
   lifetimeVarianceMS = 320;
   dragCoefficient    = 0.6;
   gravityCoefficient = 1;
   windCoefficient    = 0;

   times[0] = 0;    colors[0] = "1 1 0.9 1";            sizes[0] = 0.55;
   times[1] = 0.3;  colors[1] = "1 0.8 0.35 1";         sizes[1] = 0.6;
   times[2] = 0.75; colors[2] = "1 0.45 0.1 0.9";       sizes[2] = 0.45;
   times[3] = 1;    colors[3] = "0.8 0.15 0 0";         sizes[3] = 0.2;
};

datablock ParticleData(@Glint)
{
   textureName        = "effects/glow";
   lifetimeMS         = 128;
   lifetimeVarianceMS = 32;
   dragCoefficient    = 5;
   windCoefficient    = 0;

   times[0] = 0;    colors[0] = "1 0.9 0.7 0.5";        sizes[0] = 0.9;
   times[1] = 1;    colors[1] = "1 0.5 0.1 0";          sizes[1] = 0.4;
};

// orientParticles lays each square along its velocity.
datablock ParticleEmitterData(@)
{
   particles        = "@Streak @Streak @Streak @Glint";
   ejectionPeriodMS = 3;
   periodVarianceMS = 2;
   ejectionVelocity = 6.5;
   velocityVariance = 2.2;
   thetaMin         = 0;
   thetaMax         = 32;
   orientParticles  = true;
};
)cs";

constexpr const char* splashScript = R"cs(datablock ParticleData(@DropParticle)
{
   textureName        = "effects/drop";
   lifetimeMS         = 1120;
   lifetimeVarianceMS = 256;
   dragCoefficient    = 0.3;
   gravityCoefficient = 1;
   windCoefficient    = 0;

   times[0] = 0;    colors[0] = "0.8 0.9 1 0.2";        sizes[0] = 0.22;
   times[1] = 0.3;  colors[1] = "0.8 0.9 1 0.75";       sizes[1] = 0.2;
   times[2] = 0.8;  colors[2] = "0.7 0.85 1 0.7";       sizes[2] = 0.15;
   times[3] = 1;    colors[3] = "0.6 0.8 1 0";          sizes[3] = 0.1;
};

datablock ParticleEmitterData(@DropEmitter)
{
   particles        = "@DropParticle";
   ejectionPeriodMS = 1;
   lifetimeMS       = 416;
   ejectionVelocity = 5.5;
   velocityVariance = 2;
   ejectionOffset   = 0.3;
   thetaMin         = 6;
   thetaMax         = 34;
   orientParticles  = true;
};

datablock ParticleData(@PlumeParticle)
{
   textureName        = "effects/smoke";
   useInvAlpha        = true;
   lifetimeMS         = 1216;
   lifetimeVarianceMS = 192;
   dragCoefficient    = 0.7;
   gravityCoefficient = 0.85;
   windCoefficient    = 0;
   spinRandomMin      = -70;
   spinRandomMax      = 70;

   times[0] = 0;    colors[0] = "0.95 1 1 0.6";         sizes[0] = 0.35;
   times[1] = 0.5;  colors[1] = "0.9 0.97 1 0.35";      sizes[1] = 0.9;
   times[2] = 1;    colors[2] = "0.8 0.92 1 0";         sizes[2] = 1.5;
};

datablock ParticleEmitterData(@PlumeEmitter)
{
   particles        = "@PlumeParticle";
   ejectionPeriodMS = 3;
   lifetimeMS       = 288;
   ejectionVelocity = 5.8;
   velocityVariance = 3;
   thetaMin         = 0;
   thetaMax         = 10;
};

datablock ParticleData(@MistParticle)
{
   textureName        = "effects/smoke";
   useInvAlpha        = true;
   lifetimeMS         = 1408;
   lifetimeVarianceMS = 320;
   dragCoefficient    = 1.8;
   windCoefficient    = 0.5;
   spinRandomMin      = -40;
   spinRandomMax      = 40;

   times[0] = 0;    colors[0] = "0.8 0.9 1 0";          sizes[0] = 0.5;
   times[1] = 0.2;  colors[1] = "0.85 0.95 1 0.14";     sizes[1] = 0.7;
   times[2] = 1;    colors[2] = "0.8 0.92 1 0";         sizes[2] = 1.4;
};

datablock ParticleEmitterData(@MistEmitter)
{
   particles        = "@MistParticle";
   ejectionPeriodMS = 2;
   lifetimeMS       = 320;
   ejectionVelocity = 3.6;
   velocityVariance = 0.8;
   ejectionOffset   = 0.5;
   thetaMin         = 82;
   thetaMax         = 88;
};

// Rings are thrown one after another, and a sheet of water is drawn between them.
datablock SplashData(@)
{
   emitter[0]    = @DropEmitter;
   emitter[1]    = @PlumeEmitter;
   emitter[2]    = @MistEmitter;
   texture       = "effects/ripples";
   texWrap       = 3;
   texFactor     = 1;
   numSegments   = 40;
   ejectionFreq  = 24;
   ejectionAngle = 24;
   startRadius   = 0.6;
   velocity      = 5.4;
   ringLifetime  = 0.96;
   lifetimeMS    = 512;

   times[0] = 0;    colors[0] = "0.8 0.9 1 1";
   times[1] = 1;    colors[1] = "0.55 0.75 0.95 1";
};
)cs";

constexpr const char* rocketScript = R"cs(datablock ParticleData(@FlameParticle)
{
   textureName        = "effects/flame";
   lifetimeMS         = 160;
   lifetimeVarianceMS = 32;
   windCoefficient    = 0;
   inheritedVelFactor = 0.2;
   spinRandomMin      = -300;
   spinRandomMax      = 300;

   times[0] = 0;    colors[0] = "1 0.95 0.8 1";         sizes[0] = 0.5;
   times[1] = 0.35; colors[1] = "1 0.6 0.15 0.8";       sizes[1] = 0.85;
   times[2] = 1;    colors[2] = "0.9 0.2 0.03 0";       sizes[2] = 0.4;
};

datablock ParticleEmitterData(@FlameEmitter)
{
   particles        = "@FlameParticle";
   ejectionPeriodMS = 2;
   ejectionVelocity = 4;
   velocityVariance = 1;
   thetaMin         = 0;
   thetaMax         = 8;
};

datablock ParticleData(@SmokeParticle)
{
   textureName        = "effects/smoke";
   useInvAlpha        = true;
   lifetimeMS         = 2240;
   lifetimeVarianceMS = 480;
   dragCoefficient    = 1.5;
   gravityCoefficient = -0.03;
   windCoefficient    = 0.8;
   spinRandomMin      = -50;
   spinRandomMax      = 50;

   times[0] = 0;    colors[0] = "1 0.6 0.3 0";          sizes[0] = 0.4;
   times[1] = 0.06; colors[1] = "0.8 0.7 0.62 0.55";    sizes[1] = 0.8;
   times[2] = 0.4;  colors[2] = "0.62 0.62 0.65 0.3";   sizes[2] = 1.6;
   times[3] = 1;    colors[3] = "0.55 0.56 0.6 0";      sizes[3] = 2.6;
};

datablock ParticleEmitterData(@SmokeEmitter)
{
   particles        = "@SmokeParticle";
   ejectionPeriodMS = 4;
   ejectionVelocity = 1.6;
   velocityVariance = 0.8;
   thetaMin         = 0;
   thetaMax         = 50;
};

// It is drawn as a glow, so it needs no shape.
datablock LinearFlareProjectileData(@)
{
   baseEmitter      = @FlameEmitter;
   delayEmitter     = @SmokeEmitter;
   emitterDelay     = 32;
   explosion        = <blast>;
   splash           = <splash>;
   dryVelocity      = 32;
   wetVelocity      = 12;
   lifetimeMS       = 4000;
   fizzleTimeMS     = 4000;
   explodeOnDeath   = true;
   flareBaseTexture = "effects/glow";
   flareModTexture  = "effects/glow";
   flareColor       = "1 0.8 0.5";
   size[0]          = 0.4;
   size[1]          = 0.8;
   size[2]          = 2;
};
)cs";

} // namespace

const std::vector<Template>& templates()
{
    static const std::vector<Template> all{
        {"fire", Text::tr("Fire"), "Campfire", fireScript},
        {"smoke", Text::tr("Smoke"), "Smoke", smokeScript},
        {"sparks", Text::tr("Sparks"), "Sparks", sparksScript},
        {"blast", Text::tr("Layered blast"), "Blast", blastScript()},
        {"splash", Text::tr("Water splash"), "WaterSplash", splashScript},
        {"rocket", Text::tr("Rocket with a trail"), "Rocket", rocketScript},
    };
    return all;
}

} // namespace mw::effects
