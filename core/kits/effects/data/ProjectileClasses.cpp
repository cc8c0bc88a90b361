#include "kits/effects/data/TableBuilder.h"

namespace mw::effects::table {
namespace {

void addProjectileEffects(ClassBuilder& spec)
{
    spec.group(Text::tr("Effects"));
    spec.refer("baseEmitter", "ParticleEmitterData", Text::tr("The trail, from launch."));
    spec.refer("delayEmitter", "ParticleEmitterData", Text::tr("A second trail, after emitterDelay."));
    spec.add("emitterDelay", Integer, "-1", Text::tr("When the second trail starts.")).in("ms");
    spec.refer("bubbleEmitter", "ParticleEmitterData", Text::tr("A grenade's trail under water."));
    spec.add("bubbleEmitTime", Real, "0.5", Text::tr("How long bubbles are meant to last.")).in("s");
    spec.refer("explosion", "ExplosionData", Text::tr("What it explodes with."));
    spec.refer("underwaterExplosion", "ExplosionData", Text::tr("Replaces the explosion in deep water."));
    spec.add("depthTolerance", Real, "5", Text::tr("From what depth water counts as deep.")).in("m");
    spec.refer("splash", "SplashData", Text::tr("Plays where it meets water."));
    spec.add("explodeOnWaterImpact", Flag, "0", Text::tr("Explodes on the surface of water."));
    spec.group(Text::tr("Shape and light"));
    spec.add("projectileShapeName", Shape, "", Text::tr("A .dts file under shapes/."));
    spec.add("scale", Vector, "1 1 1", Text::tr("Scales the shape."));
    spec.add("faceViewer", Flag, "0", Text::tr("Turns the shape to the camera."));
    spec.add("hasLight", Flag, "0", Text::tr("Lights what it passes."));
    spec.add("lightRadius", Real, "1", Text::tr("How far the light reaches."))
        .in("m")
        .between(1, 20)
        .onlyWith("hasLight");
    spec.add("lightColor", Color, "1 1 1 1", Text::tr("The light's colour."));
    spec.add("hasLightUnderwaterColor", Flag, "0", Text::tr("The light changes under water."));
    spec.add("underWaterLightColor", Color, "1 1 1 1", Text::tr("Its colour there."));
    spec.refer("decalData", "DecalData", Text::tr("Marks that it may leave.")).array(6);
    spec.group(Text::tr("Sound"));
    spec.refer("sound", "AudioProfile", Text::tr("Plays in flight."));
    spec.refer("fireSound", "AudioProfile", Text::tr("Plays on firing."));
    spec.refer("wetFireSound", "AudioProfile", Text::tr("Plays on firing under water."));
}

void addProjectileFields(ClassBuilder& spec)
{
    addProjectileEffects(spec);
    spec.group(Text::tr("Damage"));
    spec.add("directDamage", Real, "0", Text::tr("To what it hits.")).atLeast(0);
    spec.add("hasDamageRadius", Flag, "0", Text::tr("Also harms what is near."));
    spec.add("indirectDamage", Real, "0", Text::tr("To what is near.")).atLeast(0);
    spec.add("damageRadius", Real, "0", Text::tr("How near.")).in("m").atLeast(0);
    spec.add("radiusDamageType", Integer, "0", Text::tr("The kind of that damage."));
    spec.add("kickBackStrength", Real, "0", Text::tr("How hard it pushes.")).atLeast(0);
    spec.addEditorFields();
    spec.group(Text::tr("In flight"));
    spec.add("velInheritFactor", Real, "1",
             Text::tr("The share of the shooter's velocity that it starts with."))
        .between(0, 1);
}

ClassBuilder addLinearFields(ClassBuilder spec)
{
    addProjectileFields(spec);
    spec.add("dryVelocity", Real, "5", Text::tr("Its speed in air.")).in("m/s").atLeast(0.1);
    spec.add("wetVelocity", Real, "5", Text::tr("Its speed in water, or -1."))
        .in("m/s")
        .atLeast(0.1)
        .except(-1);
    spec.add("lifetimeMS", Integer, "1000", Text::tr("How long it flies."))
        .in("ms")
        .between(32, 16320)
        .roundedUpToTicks();
    spec.add("fizzleTimeMS", Integer, "1000", Text::tr("When it starts to fade."))
        .in("ms")
        .atLeast(0)
        .atMost({"lifetimeMS", 0})
        .roundedUpToTicks();
    spec.add("fizzleUnderwaterMS", Integer, "-1", Text::tr("When it fades under water.")).in("ms");
    spec.add("explodeOnDeath", Flag, "0", Text::tr("Explodes at the end of its life."));
    spec.add("reflectOnWaterImpactAngle", Real, "0",
             Text::tr("It skips off water that it meets more flatly than this."))
        .in("°")
        .atMost(90);
    spec.add("deflectionOnWaterImpact", Real, "0", Text::tr("How far water may turn it.")).in("°").atMost(90);
    spec.add("activateDelayMS", Integer, "-1", Text::tr("When its shape's activate sequence starts."))
        .in("ms");
    spec.add("doDynamicClientHits", Flag, "0",
             Text::tr("Clients work out hits on moving things themselves."));
    return spec;
}

void addCrossFields(ClassBuilder& spec)
{
    spec.add("crossViewAng", Real, "0.98",
             Text::tr("The cosine of the angle within which its end is drawn."));
    spec.add("crossSize", Real, "0.45", Text::tr("The size of that end.")).in("m");
}

void addTracerFields(ClassBuilder spec)
{
    spec.group(Text::tr("Tracer"));
    spec.add("tracerTex", Texture, "", Text::tr("The streak's image, and its end's.")).array(2);
    spec.add("tracerLength", Real, "10", Text::tr("Of the streak.")).in("m").between(1, 50);
    spec.add("tracerWidth", Real, "0.5", Text::tr("Of the streak.")).in("m");
    spec.add("tracerMinPixels", Real, "3", Text::tr("Its least width on screen.")).between(1, 20);
    spec.add("tracerColor", Color, "1 1 1 1", Text::tr("Of the streak."));
    spec.add("tracerAlpha", Flag, "0", Text::tr("Blends the streak by its alpha."));
    spec.add("renderCross", Flag, "1", Text::tr("Draws its end."));
    addCrossFields(spec);
}

void addLinearFlareFields(ClassBuilder spec)
{
    spec.group(Text::tr("Flare"));
    spec.add("flareBaseTexture", Texture, "",
             Text::tr("The glow's image. The game refuses the block without it."));
    spec.add("flareModTexture", Texture, "",
             Text::tr("The image that is tinted. The game refuses the block without it."));
    spec.add("flareColor", Color, "0.25 0.25 1 1", Text::tr("The tint."));
    spec.add("numFlares", Integer, "25", Text::tr("How many rays it has.")).atLeast(0);
    spec.add("size", Real, "0.2|0.25|3", Text::tr("The sizes that the rays go through.")).array(3);
}

ClassBuilder addGrenadeFields(ClassBuilder spec)
{
    addProjectileFields(spec);
    spec.add("muzzleVelocity", Real, "75", Text::tr("Its speed at launch.")).in("m/s").atLeast(0.1);
    spec.add("gravityMod", Real, "1", Text::tr("Multiplies gravity."));
    spec.add("armingDelayMS", Integer, "3000", Text::tr("Until then it bounces, and after that it explodes."))
        .in("ms")
        .atLeast(250)
        .roundedUpToTicks();
    spec.add("lifetimeMS", Integer, "20000", Text::tr("When it vanishes."))
        .in("ms")
        .limit(Limit::Test::Equal, 0.0, 1000);
    spec.add("grenadeElasticity", Real, "0.999", Text::tr("The share of its speed that a bounce leaves."))
        .between(0, 0.999);
    spec.add("grenadeFriction", Real, "0.3",
             Text::tr("The share of its speed along the ground that a bounce takes."))
        .between(0, 1);
    spec.add("drag", Real, "0", Text::tr("How much water slows it.")).atLeast(0);
    spec.add("density", Real, "1", Text::tr("Compared with water's.")).between(0.1, 10);
    return spec;
}

void addEnergyFields(ClassBuilder spec)
{
    spec.group(Text::tr("Bolt"));
    spec.add("texture", Texture, "", Text::tr("The bolt's image, and its end's.")).array(2);
    addCrossFields(spec);
    spec.add("blurLifetime", Real, "0.5", Text::tr("How long its wake lasts.")).in("s");
    spec.add("blurWidth", Real, "0.25", Text::tr("Of the wake.")).in("m");
    spec.add("blurColor", Color, "0.4 0 0 1", Text::tr("Of the wake."));
}

void addBombFields(ClassBuilder spec)
{
    spec.group(Text::tr("Bomb"));
    spec.add("texture", Texture, "", Text::tr("Its images.")).array(2);
    spec.add("minRotSpeed", Vector, "0 0 0", Text::tr("The least spin on each axis.")).in("°/s");
    spec.add("maxRotSpeed", Vector, "0 0 0", Text::tr("The greatest spin on each axis.")).in("°/s");
}

void addFlareFields(ClassBuilder spec)
{
    spec.group(Text::tr("Flare"));
    spec.add("texture", Texture, "", Text::tr("The flare's image, and the lens flare's.")).array(2);
    spec.add("size", Real, "50", Text::tr("How large it is drawn."));
    spec.add("useLensFlare", Flag, "1", Text::tr("Adds a lens flare."));
}

void addSeekerFields(ClassBuilder spec)
{
    addProjectileFields(spec);
    spec.add("muzzleVelocity", Real, "100", Text::tr("Its speed at launch.")).in("m/s").atLeast(0.1);
    spec.add("maxVelocity", Real, "65", Text::tr("The speed at which it stops gaining."))
        .in("m/s")
        .limit(Limit::Test::Below, 0.1, Bound("muzzleVelocity", 1));
    spec.add("acceleration", Real, "10", Text::tr("How quickly it gains speed."))
        .in("m/s²")
        .outside(0, 30000, 0.0);
    spec.add("lifetimeMS", Integer, "3000", Text::tr("When it explodes by itself."))
        .in("ms")
        .between(500, 30000)
        .roundedUpToTicks();
    spec.group(Text::tr("Launch"));
    spec.add("useFlechette", Flag, "0",
             Text::tr("It leaves in a casing, and has no trail until that falls off."));
    spec.add("flechetteDelayMs", Integer, "300",
             Text::tr("Until then it gains no speed, and a hit is a dud."))
        .in("ms")
        .limit(Limit::Test::Above, 30000, 500);
    spec.add("casingShapeName", Shape, "", Text::tr("The casing's .dts file under shapes/."));
    spec.refer("casingDeb", "DebrisData", Text::tr("The casing's pieces."));
    spec.refer("puffEmitter", "ParticleEmitterData", Text::tr("A puff as the casing falls off."));
    spec.refer("exhaustEmitter", "ParticleEmitterData", Text::tr("The launcher's exhaust."));
    spec.add("exhaustTimeMs", Integer, "1000", Text::tr("How long the exhaust lasts.")).in("ms");
    spec.add("exhaustNodeName", String, "", Text::tr("The launcher's node that it comes from."));
    spec.group(Text::tr("Seeking"));
    spec.add("turningSpeed", Real, "180", Text::tr("How fast it turns to its target."))
        .in("°/s")
        .between(0, 2000);
    spec.add("terrainAvoidanceSpeed", Real, "180", Text::tr("How fast it turns from the ground."))
        .in("°/s")
        .between(0, 2000);
    spec.add("terrainScanAhead", Real, "25", Text::tr("How far ahead it looks.")).in("m").between(0, 200);
    spec.add("terrainHeightFail", Real, "2", Text::tr("The height below which it climbs."))
        .in("m")
        .atLeast(0);
    spec.add("terrainAvoidanceRadius", Real, "50", Text::tr("This near its target it ignores the ground."))
        .in("m")
        .atLeast(0);
    spec.add("flareDistance", Real, "200", Text::tr("How near a flare must be to lure it."))
        .in("m")
        .atLeast(0);
    spec.add("flareAngle", Real, "20", Text::tr("How far off its course that flare may be."))
        .in("°")
        .atLeast(0);
}

} // namespace

void addProjectileClasses(std::vector<ClassSpec>& classes)
{
    const auto start = [&](EffectClass id, const char* name) {
        return ClassBuilder(classes, id, name, Text::tr("Projectiles"));
    };
    addLinearFields(start(EffectClass::Linear, "LinearProjectileData"));
    addTracerFields(addLinearFields(start(EffectClass::Tracer, "TracerProjectileData")));
    addLinearFlareFields(addLinearFields(start(EffectClass::LinearFlare, "LinearFlareProjectileData")));
    addGrenadeFields(start(EffectClass::Grenade, "GrenadeProjectileData"));
    addEnergyFields(addGrenadeFields(start(EffectClass::Energy, "EnergyProjectileData")));
    addBombFields(addGrenadeFields(start(EffectClass::Bomb, "BombProjectileData")));
    addFlareFields(addGrenadeFields(start(EffectClass::Flare, "FlareProjectileData")));
    addSeekerFields(start(EffectClass::Seeker, "SeekerProjectileData"));
}

} // namespace mw::effects::table
