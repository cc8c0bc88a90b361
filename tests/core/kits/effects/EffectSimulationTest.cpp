#include "EffectMod.h"
#include "kits/effects/EffectKit.h"
#include "kits/effects/sim/Simulate.h"
#include "scene/Motion.h"

namespace mw::effects {
namespace {

constexpr auto simulatedParts =
    "Particle(Dot) { lifetimeMS = 4000; }; Emitter(Dots) { particles = Dot; ejectionPeriodMS = 10; };"
    "Explosion(Dry) { offset = 0; }; Explosion(Wet) { offset = 0; }; Splash(Ring) { ejectionFreq = 10; };";

/// `script` declares `T`, and may use `simulatedParts`.
World playedTo(int timeMs, const QByteArray& script, const Setup& setup = {},
               Fidelity fidelity = Fidelity::Written)
{
    const Change files = [&] {
        Change change(mainScript, std::nullopt, spelledOut(QByteArray(simulatedParts + script)));
        change.append({"shapes/ball.dts", std::nullopt, shapeWith("ambient", 3)});
        return change;
    }();
    const auto library = Library::of({Files().with(files), std::make_shared<ReadCache>()});
    World world(std::make_shared<const Recipe>(*library, *library->find("T"), fidelity), setup);
    world.runTo(timeMs);
    return world;
}

/// One particle that is thrown straight up at 10 m/s, as it is after a second.
struct MotionCase {
    const char* name;
    const char* fields;
    glm::vec3 position;
    glm::vec3 velocity;
};

const MotionCase motionCases[] = {
    {"coasting", "", {0, 0, 10}, {0, 0, 10}},
    {"gravity", "gravityCoefficient = 2;", {0, 0, 10 - 9.81F}, {0, 0, 10 - 2 * 9.81F}},
    {"drag", "dragCoefficient = 1;", {0, 0, 10 * (1 - std::exp(-1.0F))}, {0, 0, 10 * std::exp(-1.0F)}},
    {"acceleration", "constantAcceleration = -0.5;", {0, 0, 7.5F}, {0, 0, 5}},
    {"wind is subtracted", "windCoefficient = 2;", {-3, 0, 10}, {-6, 0, 10}},
};

/// What has been set off by a projectile `T` of this family and these fields, in order.
struct FlightCase {
    const char* name;
    const char* projectile;
    Surface surface;
    const char* setsOff;
};

const FlightCase flightCases[] = {
    {"ground", "Linear(T) { dryVelocity = 50;", Surface::Ground, "Dry"},
    {"deep water", "Linear(T) { dryVelocity = 50; wetVelocity = 50;", Surface::Water, "Ring Wet"},
    {"on the water", "Linear(T) { dryVelocity = 50; explodeOnWaterImpact = true;", Surface::Water,
     "Ring Dry"},
    {"skips", "Linear(T) { dryVelocity = 50; explodeOnWaterImpact = true; reflectOnWaterImpactAngle = 60;",
     Surface::Water, ""},
    {"fizzles", "Linear(T) { dryVelocity = 50;", Surface::None, ""},
    {"explodes at its end", "Linear(T) { dryVelocity = 50; explodeOnDeath = true;", Surface::None, "Dry"},
    {"armed grenade", "Grenade(T) { muzzleVelocity = 20; armingDelayMS = 500;", Surface::Ground, "Dry"},
    {"unarmed grenade", "Grenade(T) { muzzleVelocity = 20; armingDelayMS = 9000;", Surface::Ground, ""},
    {"grenade that ignores water", "Grenade(T) { armingDelayMS = 500;", Surface::Water, "Wet"},
    {"seeker", "Seeker(T) { muzzleVelocity = 20;", Surface::Water, "Ring Dry"},
};

std::vector<Particle> particlesOf(const World& world)
{
    return world.particles.pools().at(0).particles;
}

/// Whether the samples fill the range evenly: they keep within it, nearly reach both ends, and centre on it.
bool fillsRange(const std::vector<Particle>& particles, float least, float most,
                const std::function<float(const Particle&)>& sample)
{
    std::vector<float> shares;
    std::ranges::transform(particles, std::back_inserter(shares),
                           [&](const Particle& one) { return (sample(one) - least) / (most - least); });
    std::ranges::sort(shares);
    return shares.front() > -0.001F && shares.front() < 0.01F && shares.back() < 1.001F &&
           shares.back() > 0.99F && std::abs(shares[shares.size() / 2] - 0.5F) < 0.04F;
}

QByteArray bytesOf(const Moment& moment)
{
    QByteArray bytes;
    for (const SpriteBatch& batch : moment.batches)
        bytes.append(reinterpret_cast<const char*>(batch.sprites.data()),
                     qsizetype(std::span(batch.sprites).size_bytes()));
    for (const Sheet& sheet : moment.sheets)
        bytes.append(reinterpret_cast<const char*>(sheet.vertices.data()),
                     qsizetype(std::span(sheet.vertices).size_bytes()));
    return bytes;
}

} // namespace

class EffectSimulationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void motion_data() { test::addCases(motionCases); }
    void motion()
    {
        const MotionCase& one = test::currentCase(motionCases);
        const World world =
            playedTo(1072,
                     "Particle(P) { lifetimeMS = 4000; windCoefficient = 0; " + QByteArray(one.fields) +
                         "}; Emitter(T) { particles = P; ejectionPeriodMS = 80; ejectionVelocity = 10; "
                         "velocityVariance = 0; thetaMax = 0; };",
                     {.wind = {3, 0, 0}});
        const Particle oldest = particlesOf(world).front();
        QCOMPARE(oldest.ageMs, 1000);
        // Stepping errs by half a step of the change in velocity.
        QVERIFY(test::isNear(oldest.position, one.position, 0.08F));
        QVERIFY(test::isNear(oldest.velocity, one.velocity, 0.02F));
    }

    void distributions()
    {
        const auto all = particlesOf(
            playedTo(2000, "Particle(P) { lifetimeMS = 9000; lifetimeVarianceMS = 3000; spinSpeed = 10; "
                           "spinRandomMin = -40; spinRandomMax = 90; };"
                           "Emitter(T) { particles = P; ejectionPeriodMS = 1; ejectionVelocity = 5; "
                           "velocityVariance = 2; thetaMin = 20; thetaMax = 120; phiVariance = 90; };"));
        QCOMPARE(all.size(), 2000U);
        QVERIFY(fillsRange(all, 3, 7, [](const Particle& one) { return glm::length(one.velocity); }));
        QVERIFY(fillsRange(all, 20, 120, [](const Particle& one) {
            return glm::degrees(std::acos(glm::normalize(one.velocity).z));
        }));
        QVERIFY(fillsRange(all, 0, 90, [](const Particle& one) {
            return glm::degrees(std::atan2(-one.velocity.x, -one.velocity.y));
        }));
        QVERIFY(fillsRange(all, 6000, 12000, [](const Particle& one) { return float(one.lifeMs); }));
        QVERIFY(fillsRange(all, -30, 100, [](const Particle& one) { return one.spin; }));
    }

    void aParticleKeepsItsOwnDirection()
    {
        const World world =
            playedTo(1500, "Particle(P) { lifetimeMS = 600; lifetimeVarianceMS = 400; };"
                           "Emitter(T) { particles = P; ejectionPeriodMS = 5; ejectionVelocity = 5; "
                           "thetaMax = 90; orientParticles = 1; orientOnVelocity = 0; };");
        const Pool& pool = world.particles.pools().front();
        QVERIFY(pool.particles.size() > 50);
        QCOMPARE(pool.directions.size(), pool.particles.size());
        // With no force on them, they still fly that way.
        for (std::size_t index = 0; index < pool.particles.size(); ++index)
            QVERIFY(test::isNear(pool.directions[index], glm::normalize(pool.particles[index].velocity)));
    }

    void emissionTiming()
    {
        const QByteArray slow = "Emitter(T) { particles = Dot; ejectionPeriodMS = 1500; };";
        QCOMPARE(playedTo(1499, slow).particles.count(), 0U);
        QCOMPARE(playedTo(3000, slow).particles.count(), 2U);
        QCOMPARE(playedTo(3000, slow, {}, Fidelity::Players).particles.count(), std::size_t(3000 / 476));
        QCOMPARE(playedTo(3000, "Emitter(T) { particles = Dot; lifetimeMS = 450; };").particles.count(), 5U);
        QCOMPARE(playedTo(3000, "Emitter(T) { particles = Dot; lifetimeMS = 20; };", {}, Fidelity::Players)
                     .particles.count(),
                 30U);
    }

    void keysBlend()
    {
        const World world = playedTo(0, "Particle(T) { times[1] = 0.2; times[2] = 1; sizes[0] = 1; sizes[1] "
                                        "= 3; sizes[2] = 11; colors[1] = \"0 1 0 0\"; };");
        const KeyTrack& keys = world.particles.pools().front().type->keys;
        QCOMPARE(keys.at(0.1F).size, 2.0F);
        QCOMPARE(keys.at(0.6F).size, 7.0F);
        QCOMPARE(keys.at(0.1F).color, glm::vec4(0.5F, 1, 0.5F, 0.5F));
    }

    void explosionsWaitNestAndBurst()
    {
        const QByteArray script =
            "Shockwave(W) { velocity = 10; acceleration = 20; };"
            "Explosion(Inner) { delayMS = 100; particleEmitter = Dots; particleDensity = 7; };"
            "Explosion(T) { delayMS = 200; shockwave = W; subExplosion[4] = Inner; };";
        // Each fires on the first tick past its delay: at 224 ms, and 128 ms after that.
        QCOMPARE(playedTo(216, script).explosions.size(), 1U);
        QCOMPARE(playedTo(224, script).explosions.size(), 2U);
        QCOMPARE(playedTo(344, script).particles.count(), 0U);
        QCOMPARE(playedTo(352, script).particles.count(), 7U);
        QVERIFY(std::abs(playedTo(800, script).shockwaves.at(0).radius - (10 * 0.8F + 10 * 0.64F)) < 0.07F);
    }

    void shapeSetsTheLife()
    {
        const QByteArray script =
            "Explosion(T) { explosionShape = \"ball.dts\"; playSpeed = 2; lifetimeMS = 100; };";
        QVERIFY(!playedTo(1496, script).isOver());
        QVERIFY(playedTo(1504, script).isOver());
    }

    void cycleEnds()
    {
        const World world = playedTo(2000, "Explosion(T) { subExplosion[0] = T; subExplosion[1] = T; };");
        QVERIFY(world.isOver() && world.recipe().isCutShort);
    }

    void debrisBouncesAndExplodes()
    {
        const QByteArray script =
            "Debris(D) { lifetime = 9; elasticity = 0.5; numBounces = 2; explodeOnMaxBounce = true; "
            "explosion = Dry; emitters = Dots; };"
            "Explosion(T) { lifetimeMS = 50; debris = D; debrisThetaMax = 0; debrisVelocity = 9.81; };";
        const World top = playedTo(1000, script);
        QVERIFY(test::isNear(top.debris.at(0).position, {0, 0, 0.5F + 9.81F / 2}, 0.05F));
        QCOMPARE(top.particles.count(), 100U);
        // It lands after 2.03 s at 10.1 m/s, and is in the air for 1.03 s more.
        QVERIFY(std::abs(playedTo(2200, script).debris.at(0).velocity.z - (10.1F / 2 - 9.81F * 0.17F)) <
                0.15F);
        const World end = playedTo(3120, script);
        QVERIFY(end.debris.empty() && end.explosions.size() == 1);
    }

    void splashThrowsRings()
    {
        const World world = playedTo(
            456, "Splash(T) { ejectionFreq = 10; ejectionAngle = 30; velocity = 8; startRadius = 0; };");
        QCOMPARE(world.splashes.at(0).rings.size(), 5U);
        const Splash::Ring& first = world.splashes.at(0).rings.front();
        QVERIFY(test::isNear(
            first.offset,
            {0, -4 * 0.456F, 8 * std::cos(glm::radians(30.0F)) * 0.456F - 4.9F * 0.456F * 0.456F}, 0.03F));
    }

    void shakeDiesDown()
    {
        const World world =
            playedTo(0, "Explosion(T) { shakeCamera = true; camShakeFreq = \"1 1 1\"; camShakeAmp = \"36 0 "
                        "0\"; camShakeDuration = 1; camShakeFalloff = 4; };");
        QVERIFY(test::isNear(world.shakes.at(0).turnAt(250), {10.0F / 4, 0, 0}));
        QCOMPARE(world.shakes.at(0).turnAt(1000), glm::vec3(0));
    }

    void flight_data() { test::addCases(flightCases); }
    void flight()
    {
        const FlightCase& one = test::currentCase(flightCases);
        World world =
            playedTo(0,
                     one.projectile + QByteArray("lifetimeMS = 4000; baseEmitter = Dots; explosion = Dry; "
                                                 "underwaterExplosion = Wet; splash = Ring; };"),
                     {one.surface});
        QStringList seen;
        while (!world.projectiles.empty()) {
            world.step();
            if (!world.splashes.empty())
                seen += "Ring";
            if (!world.explosions.empty())
                seen += world.recipe().parts[world.explosions.front().type->part].name;
        }
        seen.removeDuplicates();
        QCOMPARE(seen.join(' '), QString(one.setsOff));
        QVERIFY(world.peakParticles() > 50);
    }

    void seedDecides()
    {
        const auto state = [](std::uint64_t seed) {
            return Value(describe(playedTo(100, "Explosion(T) { emitter = Dots; };", {.seed = seed})));
        };
        QVERIFY(state(7) == state(7));
        QVERIFY(state(7) != state(8));
    }

    void scrubbingEqualsPlaying()
    {
        const Mod mod{Files().with(kit().examples(ExampleSet::Sound)), std::make_shared<ReadCache>(1 << 24)};
        const Scene scene = kit().read(mod, {.name = "Rocket"})->preview({{"surface", "water"}}).scene;
        const auto playing = scene.motion->play({});
        const auto scrubbing = scene.motion->play({});
        Moment played;
        Moment scrubbed;
        Random random(9);
        for (int frame = 1; frame < 60; ++frame) {
            playing->seek(frame * 0.061, played);
            scrubbing->seek(random.between(0, 4), scrubbed);
            scrubbing->seek(frame * 0.061, scrubbed);
            QVERIFY(!played.batches.empty() && bytesOf(played) == bytesOf(scrubbed));
        }
    }

    void previewBlendsOrientsMutesAndOwnsUp()
    {
        const QByteArray script =
            spelledOut("Particle(A) { textureName = gone; }; Particle(B) { useInvAlpha = true; };"
                       "Emitter(Light) { particles = A; orientParticles = true; thetaMax = 0; }; "
                       "Emitter(Dark) { particles = B; };"
                       "Explosion(T) { emitter[0] = Light; emitter[1] = Dark; shakeCamera = true; };");
        const Mod mod{Files().with({mainScript, std::nullopt, script}), std::make_shared<ReadCache>()};
        const Scene scene = kit().read(mod, {.name = "T"})->preview({}).scene;
        QVERIFY(scene.notice.toString().contains("gone"));
        Moment moment;
        scene.motion->play({})->seek(0.43, moment);
        QCOMPARE(moment.shake, glm::vec3(0));
        QCOMPARE(moment.batches.at(0).blending, Blending::Alpha);
        QCOMPARE(moment.batches.at(1).blending, Blending::Additive);
        QVERIFY(test::isNear(moment.batches.at(1).sprites.at(0).axis, {0, 1, 0}));
        scene.motion->play({"emitter[1]"})->seek(0.43, moment);
        QVERIFY(moment.batches.size() == 1 && moment.batches.front().blending == Blending::Additive);
    }
};

MW_SUITE(EffectSimulationTest)

} // namespace mw::effects

#include "EffectSimulationTest.moc"
