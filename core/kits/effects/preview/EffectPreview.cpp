#include "kits/effects/preview/EffectPreview.h"

#include "kits/effects/preview/EffectPlayer.h"
#include "kits/effects/preview/Scenery.h"
#include "kits/effects/preview/Survey.h"

namespace mw::effects {
namespace {

/// Of 40 of the 45 stock missions that have any.
constexpr glm::vec3 usualWind(1, 0, 0);
/// An emitter or a splash alone is at the origin, and the ground is drawn this far below it.
constexpr float emitterHeight = 0.4F;

Rgb laneColorOf(EffectClass effectClass)
{
    switch (effectClass) {
    case EffectClass::Particle:
    case EffectClass::Emitter:
    case EffectClass::Dummy:
        return 0xf2a33c;
    case EffectClass::Debris:
        return 0xb08d6a;
    case EffectClass::Shockwave:
        return 0xa98bf5;
    case EffectClass::Explosion:
        return 0xf0604d;
    case EffectClass::Splash:
        return 0x4db8f0;
    default:
        return 0x5fcf8a;
    }
}

/// The value of an option with choices, which is the first where it is not one of them.
QString chosen(const Block& block, const PreviewSettings& settings, const QString& key)
{
    const auto options = previewOptionsOf(block);
    const std::vector<Choice>& choices = std::ranges::find(options, key, &PreviewOption::key)->choices;
    const auto found = std::ranges::find(choices, settings.value(key), &Choice::id);
    return (found != choices.end() ? *found : choices.front()).id;
}

std::vector<Lane> lanesOf(const Recipe& recipe, const Survey& survey)
{
    std::vector<Lane> lanes;
    for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
        const Recipe::Part& part = recipe.parts[index];
        if (const auto& activity = survey.activities[index])
            lanes.push_back({part.id, Text::verbatim(part.name), laneColorOf(part.effectClass),
                             activity->firstMs / 1000.0,
                             std::min(activity->lastMs, survey.durationMs) / 1000.0, part.place});
    }
    return lanes;
}

QString someOf(const QStringList& names)
{
    constexpr qsizetype mostShown = 3;
    return names.mid(0, mostShown).join(", ") +
           (names.size() > mostShown ? QStringLiteral(u", …") : QString());
}

Text noticeOf(const Recipe& recipe, const Survey& survey, const Wardrobe& wardrobe)
{
    if (survey.isCrowded || recipe.isCutShort)
        return Text::tr("Some of this effect is left out, since it is too large or sets itself off.");
    if (!recipe.absent.isEmpty())
        return Text::tr("Not in the mod, so left out or drawn in violet: %1").with(someOf(recipe.absent));
    if (!wardrobe.standIns().isEmpty())
        return Text::tr("Stand-ins are drawn for %1").with(someOf(wardrobe.standIns()));
    return {};
}

Card cardOf(const Block& block, const Recipe& recipe, const Survey& survey)
{
    Card card{{{Text::tr("Lasts"), survey.isEndless
                                       ? Text::tr("endless")
                                       : Text::tr("%1 s").with(rounded(survey.durationMs / 1000.0, 1))},
               {Text::tr("Peak particles"), Text::verbatim(QString::number(survey.peakParticles))}}};
    if (!recipe.sounds.isEmpty())
        card.stats.push_back({Text::tr("Sounds"), Text::verbatim(someOf(recipe.sounds))});
    if (block.spec()->id == EffectClass::Particle || block.spec()->id == EffectClass::Dummy)
        card.note = Text::tr("Shown with a default emitter.");
    return card;
}

float floorHeightOf(const World& world)
{
    const Setup& setup = world.setup();
    const bool isShallow =
        !world.fountains.empty() || (!world.splashes.empty() && setup.surface == Surface::Water);
    return isShallow ? -emitterHeight : setup.surface == Surface::None ? 0 : setup.groundHeight();
}

} // namespace

std::vector<PreviewOption> previewOptionsOf(const Block& block)
{
    std::vector<Choice> surfaces{
        {"ground", Text::tr("Ground")}, {"water", Text::tr("Water")}, {"none", Text::tr("Mid-air")}};
    if (block.spec()->id == EffectClass::Splash)
        std::swap(surfaces[0], surfaces[1]);
    std::vector<Choice> backdrops{
        {"night", Text::tr("Night")}, {"day", Text::tr("Day")}, {"studio", Text::tr("Studio")}};
    return {{"view",
             Text::tr("Values"),
             {{"players", Text::tr("As players see it")}, {"written", Text::tr("As written")}}},
            {"backdrop", Text::tr("Backdrop"), backdrops},
            {"surface", Text::tr("Surface"), surfaces},
            {"figure",
             Text::tr("Figure"),
             {{"on", Text::tr("A figure for scale")}, {"off", Text::tr("No figure")}}},
            {"shake",
             Text::tr("Camera shake"),
             {{"off", Text::tr("Steady camera")}, {"on", Text::tr("Camera shake")}}},
            {"wind", Text::tr("Wind"), {{"off", Text::tr("No wind")}, {"on", Text::tr("The usual wind")}}},
            {"seed", Text::tr("Seed")}};
}

Preview previewOf(const Mod& mod, const Library& library, const Block& block, const PreviewSettings& settings)
{
    const auto option = [&](const char* key) { return chosen(block, settings, key); };
    const auto recipe = std::make_shared<const Recipe>(
        library, block, option("view") == "written" ? Fidelity::Written : Fidelity::Players);
    Scene scene;
    scene.sky = option("backdrop") == "night" ? Sky::Night
                : option("backdrop") == "day" ? Sky::Day
                                              : Sky::Studio;
    if (std::holds_alternative<std::monostate>(recipe->start)) {
        scene.notice =
            Text::tr("The game does not create %1, so there is nothing to play. Its problems say why.")
                .with(block.name());
        return {scene};
    }

    const World world(recipe, {.surface = surfaceNamed(option("surface"), block.spec()->id),
                               .wind = settings.value("wind") == "on" ? usualWind : glm::vec3(0),
                               .seed = settings.value("seed", "1").toULongLong()});
    const Survey survey(world);
    const auto wardrobe = std::make_shared<const Wardrobe>(mod, library.files(), *recipe);
    Motion motion{.duration = survey.durationMs / 1000.0,
                  .step = stepMs / 1000.0,
                  .poster = survey.posterMs / 1000.0,
                  .lanes = lanesOf(*recipe, survey)};
    motion.bounds.add(toScene(survey.bounds.min));
    motion.bounds.add(toScene(survey.bounds.max));
    std::vector<Sheet> scenery;
    if (world.setup().surface == Surface::Water)
        scenery.push_back(waterSheet(scene.sky, std::clamp(motion.bounds.longestSide() * 4, 40.0F, 400.0F)));
    motion.play = [recipe, wardrobe, scenery, checkpoints = survey.checkpoints, peak = survey.peakParticles,
                   shakes = settings.value("shake") == "on"](const QSet<QString>& muted) {
        std::vector<bool> isShown;
        std::ranges::transform(recipe->parts, std::back_inserter(isShown),
                               [&](const Recipe::Part& part) { return !muted.contains(part.id); });
        return std::make_unique<EffectPlayer>(checkpoints, Painter(wardrobe, isShown, scenery), peak, shakes);
    };

    scene.materials.push_back(
        {.name = "stand-in", .baseColor = {0.5F, 0.43F, 0.75F, 1}, .metallic = 0.2F, .roughness = 0.5F});
    scene.hasFloor = world.setup().surface != Surface::None;
    scene.ground = floorHeightOf(world);
    if (settings.value("figure") != "off")
        addFigure(scene,
                  {std::min(motion.bounds.max.x * 0.8F + 0.9F, 12.0F),
                   std::max(*scene.ground, -emitterHeight), std::min(motion.bounds.max.z * 0.3F, 4.0F)});
    if (scene.hasFloor)
        motion.bounds.min.y = std::max(motion.bounds.min.y, *scene.ground);
    if (!wardrobe->standIns().isEmpty())
        scene.overlays.push_back({standInOverlay, Text::tr("Names of stand-ins"), false});
    if (!world.projectiles.empty())
        scene.viewpoints.push_back(
            {chaseViewpoint, Text::tr("Follow the projectile"), chaseCamera(glm::vec3(0))});
    scene.pose = Camera{.yaw = 18, .pitch = 12, .fov = 40};
    scene.caption = Text::verbatim(block.spec()->name);
    scene.notice = noticeOf(*recipe, survey, *wardrobe);
    scene.motion = std::make_shared<const Motion>(std::move(motion));
    return {scene, cardOf(block, *recipe, survey)};
}

std::optional<Cone> coneOf(const Library& library, const Block& block)
{
    const Values& values = block.values();
    if (block.spec()->id == EffectClass::Explosion && !values.text("debris").isEmpty())
        return Cone{{0, 0.5F, 0},
                    {0, 1, 0},
                    std::clamp(values.real("debrisVelocity") / 3, 1.0F, 8.0F),
                    values.real("debrisThetaMin"),
                    values.real("debrisThetaMax"),
                    "debrisThetaMin",
                    "debrisThetaMax"};
    if (block.spec()->id != EffectClass::Emitter)
        return std::nullopt;
    const auto links = library.linksOf(values.at("particles"));
    const bool isKnown = !links.empty() && links.front().state == Link::State::Sound;
    const float seconds = isKnown ? links.front().target->values().real("lifetimeMS") / 1000 : 1;
    return Cone{glm::vec3(0),
                {0, 1, 0},
                std::clamp(values.real("ejectionOffset") +
                               values.real("ejectionVelocity") * std::min(seconds, 2.0F) * 0.3F,
                           1.0F, 12.0F),
                values.real("thetaMin"),
                values.real("thetaMax"),
                "thetaMin",
                "thetaMax"};
}

} // namespace mw::effects
