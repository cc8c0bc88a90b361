#include "kits/effects/examples/Templates.h"

namespace mw::effects {

const char* blastScript()
{
    return R"cs(datablock ParticleData(@FlashParticle)
{
   textureName     = "effects/glow";
   lifetimeMS      = 288;
   windCoefficient = 0;

   times[0] = 0;    colors[0] = "1 0.95 0.8 0.9";       sizes[0] = 9;
   times[1] = 1;    colors[1] = "1 0.5 0.15 0";         sizes[1] = 16;
};

datablock ParticleEmitterData(@FlashEmitter)
{
   particles        = "@FlashParticle";
   ejectionPeriodMS = 100;
   ejectionVelocity = 0;
   velocityVariance = 0;
   thetaMin         = 0;
   thetaMax         = 0;
};

datablock ParticleData(@FireParticle)
{
   textureName        = "effects/flame";
   lifetimeMS         = 896;
   lifetimeVarianceMS = 256;
   dragCoefficient    = 3.6;
   gravityCoefficient = -0.6;
   windCoefficient    = 0;
   spinRandomMin      = -110;
   spinRandomMax      = 110;

   times[0] = 0;    colors[0] = "1 0.75 0.4 0.4";       sizes[0] = 1.6;
   times[1] = 0.2;  colors[1] = "1 0.45 0.11 0.5";      sizes[1] = 3.4;
   times[2] = 0.6;  colors[2] = "0.95 0.24 0.04 0.36";  sizes[2] = 4.2;
   times[3] = 1;    colors[3] = "0.4 0.06 0.02 0";      sizes[3] = 4.6;
};

datablock ParticleEmitterData(@FireEmitter)
{
   particles        = "@FireParticle";
   ejectionPeriodMS = 4;
   lifetimeMS       = 128;
   ejectionVelocity = 13;
   velocityVariance = 6;
   ejectionOffset   = 0.3;
   thetaMin         = 0;
   thetaMax         = 80;
};

datablock ParticleData(@SmokeParticle)
{
   textureName        = "effects/smoke";
   useInvAlpha        = true;
   lifetimeMS         = 2880;
   lifetimeVarianceMS = 640;
   dragCoefficient    = 2.2;
   gravityCoefficient = -0.4;
   windCoefficient    = 0.8;
   spinRandomMin      = -35;
   spinRandomMax      = 35;

   times[0] = 0;    colors[0] = "0.5 0.25 0.1 0";       sizes[0] = 2;
   times[1] = 0.14; colors[1] = "0.42 0.24 0.14 0.75";  sizes[1] = 4;
   times[2] = 0.5;  colors[2] = "0.3 0.28 0.27 0.55";   sizes[2] = 5.4;
   times[3] = 1;    colors[3] = "0.4 0.4 0.42 0";       sizes[3] = 7;
};

datablock ParticleEmitterData(@SmokeEmitter)
{
   particles        = "@SmokeParticle";
   ejectionPeriodMS = 7;
   lifetimeMS       = 320;
   ejectionVelocity = 11;
   velocityVariance = 4.5;
   ejectionOffset   = 0.6;
   thetaMin         = 0;
   thetaMax         = 70;
};

datablock ParticleData(@DustParticle)
{
   textureName        = "effects/smoke";
   useInvAlpha        = true;
   lifetimeMS         = 1600;
   lifetimeVarianceMS = 384;
   dragCoefficient    = 2.6;
   gravityCoefficient = -0.05;
   windCoefficient    = 0.8;
   spinRandomMin      = -50;
   spinRandomMax      = 50;

   times[0] = 0;    colors[0] = "0.8 0.55 0.3 0";       sizes[0] = 1;
   times[1] = 0.15; colors[1] = "0.55 0.42 0.3 0.4";    sizes[1] = 2;
   times[2] = 1;    colors[2] = "0.35 0.32 0.3 0";      sizes[2] = 3.8;
};

datablock ParticleEmitterData(@DustEmitter)
{
   particles        = "@DustParticle";
   ejectionPeriodMS = 2;
   lifetimeMS       = 96;
   ejectionVelocity = 19;
   velocityVariance = 4;
   ejectionOffset   = 1;
   thetaMin         = 82;
   thetaMax         = 87;
};

datablock ParticleData(@SparkParticle)
{
   textureName        = "effects/spark";
   lifetimeMS         = 1088;
   lifetimeVarianceMS = 448;
   dragCoefficient    = 1.5;
   gravityCoefficient = 0.8;
   windCoefficient    = 0;

   times[0] = 0;    colors[0] = "1 0.9 0.6 0.5";        sizes[0] = 1.3;
   times[1] = 0.4;  colors[1] = "1 0.65 0.2 1";         sizes[1] = 1.2;
   times[2] = 1;    colors[2] = "1 0.25 0.03 0";        sizes[2] = 0.5;
};

datablock ParticleEmitterData(@SparkEmitter)
{
   particles        = "@SparkParticle";
   ejectionPeriodMS = 1;
   lifetimeMS       = 128;
   ejectionVelocity = 23;
   velocityVariance = 9;
   thetaMin         = 0;
   thetaMax         = 80;
   orientParticles  = true;
};

datablock ParticleData(@TrailFireParticle)
{
   textureName        = "effects/flame";
   lifetimeMS         = 256;
   lifetimeVarianceMS = 64;
   windCoefficient    = 0;
   spinRandomMin      = -200;
   spinRandomMax      = 200;

   times[0] = 0;    colors[0] = "1 0.65 0.25 0.55";     sizes[0] = 0.8;
   times[1] = 0.4;  colors[1] = "1 0.35 0.06 0.45";     sizes[1] = 0.7;
   times[2] = 1;    colors[2] = "0.7 0.1 0 0";          sizes[2] = 0.25;
};

datablock ParticleEmitterData(@TrailFireEmitter)
{
   particles        = "@TrailFireParticle";
   ejectionPeriodMS = 10;
   lifetimeMS       = 1408;
   ejectionVelocity = 0.3;
   velocityVariance = 0.2;
   thetaMin         = 0;
   thetaMax         = 90;
};

datablock ParticleData(@TrailSmokeParticle)
{
   textureName        = "effects/smoke";
   useInvAlpha        = true;
   lifetimeMS         = 1088;
   lifetimeVarianceMS = 256;
   dragCoefficient    = 1;
   gravityCoefficient = -0.04;
   windCoefficient    = 0.8;
   spinRandomMin      = -60;
   spinRandomMax      = 60;

   times[0] = 0;    colors[0] = "0.6 0.35 0.2 0";       sizes[0] = 0.4;
   times[1] = 0.15; colors[1] = "0.4 0.34 0.3 0.45";    sizes[1] = 0.7;
   times[2] = 1;    colors[2] = "0.35 0.35 0.37 0";     sizes[2] = 1.5;
};

datablock ParticleEmitterData(@TrailSmokeEmitter)
{
   particles        = "@TrailSmokeParticle";
   ejectionPeriodMS = 16;
   lifetimeMS       = 1408;
   ejectionVelocity = 0.3;
   velocityVariance = 0.2;
   thetaMin         = 0;
   thetaMax         = 90;
};

datablock DebrisData(@Debris)
{
   render2D          = true;
   texture           = "effects/chunk";
   emitters[0]       = @TrailFireEmitter;
   emitters[1]       = @TrailSmokeEmitter;
   lifetime          = 3.2;
   lifetimeVariance  = 0.2;
   gravModifier      = 1.5;
   minSpinSpeed      = 120;
   maxSpinSpeed      = 500;
   elasticity        = 0.35;
   friction          = 0.4;
   numBounces        = 3;
   staticOnMaxBounce = true;
};

datablock ShockwaveData(@Shockwave)
{
   texture[0]   = "effects/band";
   texture[1]   = "effects/band";
   texWrap      = 4;
   numSegments  = 64;
   width        = 3.5;
   velocity     = 24;
   acceleration = -22;
   lifetimeMS   = 896;

   times[0] = 0;    colors[0] = "1 0.9 0.7 1";
   times[1] = 0.5;  colors[1] = "1 0.55 0.22 0.6";
   times[2] = 1;    colors[2] = "0.8 0.25 0.1 0";
};

// A second fireball, a moment later and a little to one side.
datablock ExplosionData(@Echo)
{
   emitter[0]    = @FireEmitter;
   delayMS       = 160;
   delayVariance = 64;
   offset        = 2.5;
   lifetimeMS    = 512;
};

datablock ExplosionData(@)
{
   lifetimeMS             = 1024;
   particleEmitter        = @FlashEmitter;
   particleDensity        = 2;
   particleRadius         = 0.5;
   emitter[0]             = @FireEmitter;
   emitter[1]             = @SmokeEmitter;
   emitter[2]             = @SparkEmitter;
   emitter[3]             = @DustEmitter;
   subExplosion[0]        = @Echo;
   shockwave              = @Shockwave;
   debris                 = @Debris;
   debrisNum              = 9;
   debrisNumVariance      = 2;
   debrisThetaMin         = 15;
   debrisThetaMax         = 60;
   debrisVelocity         = 16;
   debrisVelocityVariance = 3;
   shakeCamera            = true;
   camShakeFreq           = "9 11 8";
   camShakeAmp            = "8 8 5";
   camShakeDuration       = 0.9;
   camShakeRadius         = 30;
};
)cs";
}

} // namespace mw::effects
