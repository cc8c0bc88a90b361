#include "bench/Bench.h"
#include "kits/effects/Datablock.h"
#include "kits/effects/preview/Painter.h"
#include "support/TestMod.h"

namespace mw::effects {
namespace {

/// Each piece keeps about 990 particles alive, of which 8 are born and 8 die in every step.
Mod crowdOf(int explosions, int pieces, int seconds)
{
    QString script = QString(R"(
datablock ParticleData(Mote) {
   lifetimeMS = 1000; lifetimeVarianceMS = 300; dragCoefficient = 0.5; gravityCoefficient = 0.3; spinRandomMax = 90;
   times[1] = 0.3; times[2] = 1; sizes[1] = 2; colors[2] = "1 0 0 0";
};
datablock ParticleEmitterData(Motes) { particles = Mote; ejectionPeriodMS = 1; };
datablock DebrisData(Piece) { emitters = Motes; lifetime = %1; };
datablock ExplosionData(Burst) { debris = Piece; debrisNum = %2; };
datablock ExplosionData(Crowd) {)")
                         .arg(seconds)
                         .arg(pieces);
    for (int index = 0; index < explosions; ++index)
        script += QString("subExplosion[%1] = Burst;").arg(index);
    return {Files().with({"scripts/crowd.cs", std::nullopt, script.toUtf8() + "};"}),
            std::make_shared<ReadCache>()};
}

void measureStep(const Mod& mod, double targetMs)
{
    const auto library = Library::of(mod);
    const auto recipe = std::make_shared<const Recipe>(*library, *library->find("Crowd"), Fidelity::Players);
    World world(recipe, {});
    world.runTo(1600);
    Painter painter(std::make_shared<const Wardrobe>(mod, library->files(), *recipe),
                    std::vector(recipe->parts.size(), true));
    Moment moment;
    const bench::Cost step =
        bench::measure(QString("One step of %L1 particles, with their sprites").arg(world.particles.count()),
                       targetMs, 101, [&] {
                           world.step();
                           painter.paint(world, moment);
                       });
    Moment copy = moment;
    const bench::Cost floor = bench::measure("Copying those sprites", 0, 101, [&] {
        for (std::size_t index = 0; index < moment.batches.size(); ++index)
            copy.batches[index].sprites = moment.batches[index].sprites;
    });
    bench::showRatio("the step against the copy", step.ms / floor.ms);
}

/// Every jump is the first of a new player, as after an edit.
void measureScrubbing()
{
    const Mod mod = crowdOf(1, 11, 9);
    const Scene scene = readDatablock(mod, "Crowd")->preview({}).scene;
    const Motion& motion = *scene.motion;
    double slowest = 0;
    std::size_t most = 0;
    for (double seconds = 0; seconds < motion.duration; seconds += 0.05) {
        Moment moment;
        slowest = std::max(slowest, bench::costOf(3, [&] { motion.play({})->seek(seconds, moment); }).ms);
        for (const SpriteBatch& batch : moment.batches)
            most = std::max(most, batch.sprites.size());
    }
    bench::show(QString("The slowest jump into a %1 s effect of %L2 particles")
                    .arg(motion.duration, 0, 'f', 1)
                    .arg(most),
                {slowest}, 16);
}

void measureEffects()
{
    measureStep(crowdOf(1, 102, 100), 1);
    measureStep(crowdOf(4, 254, 100), 12);
    measureScrubbing();
    const QString stock = qEnvironmentVariable("MODWRIGHT_STOCK_SCRIPTS");
    if (stock.isEmpty())
        bench::showSkipped("the stock scripts, since MODWRIGHT_STOCK_SCRIPTS is not set");
    else
        bench::measure("Opening and checking the stock scripts", 250, 11, [&] { test::checkPath(stock); });
}

const bool effectsAreMeasured = bench::add("effects", measureEffects);

} // namespace
} // namespace mw::effects
