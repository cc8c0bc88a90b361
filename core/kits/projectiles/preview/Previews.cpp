#include "kits/projectiles/preview/Previews.h"

#include "kits/projectiles/preview/AtlasScene.h"
#include "mesh/Solids.h"

namespace mw::projectiles {
namespace {

Material skinOf(const std::shared_ptr<const Image>& atlas)
{
    Material skin{.baseColor = atlas ? glm::vec4(1) : glm::vec4(0.62F, 0.45F, 0.27F, 1),
                  .metallic = 0,
                  .roughness = 0.5F};
    skin.baseColorMap.image = atlas;
    return skin;
}

std::vector<Flier> fliersOf(const Munition& munition, const QString& angles)
{
    const Material skin = skinOf(munition.prepared->uvs.isEmpty() ? nullptr : munition.atlas());
    const auto flier = [&](AngleFate fate, const Text& label) {
        return Flier{munition.prepared->mesh, munition.bake->shown(fate), skin, label,
                     munition.recipe.placeOf("model")};
    };
    std::vector<Flier> fliers;
    if (angles != "lost")
        fliers.push_back(flier(AngleFate::Honoured, Text::tr("angles honoured")));
    if (angles == "lost" || angles == "both")
        fliers.push_back(flier(AngleFate::Lost, Text::tr("angles lost")));
    return fliers;
}

/// For a projectile of the game's, whose look cannot be known.
Flier standInFlier()
{
    static const auto bolt = std::make_shared<const Mesh>(
        lathe({{0, -0.4F}, {0.015F, -0.4F}, {0.015F, 0.25F}, {0.04F, 0.25F}, {0, 0.4F}}, 8));
    return {bolt, glm::mat4(1), skinOf(nullptr)};
}

Ballistics ballisticsOf(const Munition& munition)
{
    const Recipe& recipe = munition.recipe;
    const Ballistics usual;
    return {float(recipe.number("preview.range")),
            float(recipe.number("preview.arcHeight")),
            float(munition.speed().value_or(usual.speed)),
            float(recipe.number("missProbability")),
            recipe.value("missSpread").isNull() ? usual.missSpread : float(recipe.number("missSpread")),
            munition.trailDonor() != nullptr && munition.trailDonor()->tumbles};
}

Staging stagingOf(const Munition& munition)
{
    return {.isVisible = munition.trailDonor() == nullptr || munition.trailDonor()->verdict == Verdict::Mesh,
            .explodes = !munition.recipe.text("impactDonor").isEmpty()};
}

Text volleyCaption(const Squad& squad, int kills, const Text& caveat)
{
    return (squad.isSizeKnown ? Text::tr("%1 · %2") : Text::tr("%1, in an assumed squad · %2"))
        .with(squad.summary(kills), caveat);
}

PreviewOption backdropOption()
{
    return {"backdrop", Text::tr("Backdrop"), {{"studio", Text::tr("Studio")}, {"day", Text::tr("Day")}}};
}

Sky skyIn(const PreviewSettings& settings)
{
    return settings.value("backdrop") == "day" ? Sky::Day : Sky::Studio;
}

Text meshCaption(const Munition& munition, const Flier& flier)
{
    const glm::vec3 size = flier.bounds().size();
    return Text::tr("%1 × %2 × %3 · %4 triangles")
        .with(rounded(size.x, 2), rounded(size.y, 2), rounded(size.z, 2),
              munition.prepared->mesh->triangleCount());
}

} // namespace

std::vector<PreviewOption> munitionPreviewOptions()
{
    return {{"show",
             Text::tr("Show"),
             {{"flight", Text::tr("In flight")},
              {"mesh", Text::tr("Baked mesh")},
              {"atlas", Text::tr("Atlas")},
              {"volley", Text::tr("Volley")}}},
            {"angles",
             Text::tr("Whether the bundle keeps the import angles"),
             {{"honoured", Text::tr("Angles honoured")},
              {"lost", Text::tr("Angles lost")},
              {"both", Text::tr("Both cases")}}},
            backdropOption(),
            {"pawn", Text::tr("The pawn whose squad fires")}};
}

double secondsInFlight(const Munition& munition, const PreviewSettings& settings)
{
    const Squad squad = munition.squadOf(munition.attacker(settings.value("pawn")));
    return Volley::single(squad, ballisticsOf(munition)).shots.front().duration;
}

Preview previewOf(const Munition& munition, const PreviewSettings& settings)
{
    if (!munition.bake)
        return {{.notice = munition.prepared->whyMissing}};
    const std::vector<Flier> fliers = fliersOf(munition, settings.value("angles"));
    if (settings.value("show") == "mesh") {
        Preview preview{meshScene(fliers)};
        preview.scene.caption = meshCaption(munition, fliers.front());
        return preview;
    }

    if (settings.value("show") == "atlas") {
        Preview preview{atlasScene(fliers.front(), munition.prepared->uvs, munition.atlas())};
        preview.scene.caption = munition.prepared->describeUvs();
        return preview;
    }

    const Squad squad = munition.squadOf(munition.attacker(settings.value("pawn")));
    const Ballistics ballistics = ballisticsOf(munition);
    Staging staging = stagingOf(munition);
    Preview preview;
    if (settings.value("show") == "volley") {
        preview = {flightScene(Volley::whole(squad, munition.kills(), ballistics), fliers, staging)};
        preview.scene.caption =
            volleyCaption(squad, munition.kills(), Text::tr("the arc is our approximation"));
    } else {
        staging.hasGhosts = true;
        staging.missSpread = ballistics.missProbability > 0 ? ballistics.missSpread : 0;
        preview = {flightScene(Volley::single(squad, ballistics), fliers, staging)};
        preview.scene.caption = Text::tr("Arc, timing and effects are our approximation");
    }
    preview.scene.sky = skyIn(settings);
    if (!staging.isVisible)
        preview.scene.notice =
            Text::tr("%1 draws no mesh, so in the game nothing flies.").with(munition.trailDonor()->name);
    return preview;
}

std::vector<PreviewOption> pawnPreviewOptions()
{
    PreviewOption kills{"kills", Text::tr("Defenders killed"), {{"1", Text::tr("1 kill")}}};
    for (const int count : {2, 3, 5, 9, 12, 18})
        kills.choices.push_back({QString::number(count), Text::tr("%1 kills").with(count)});
    return {kills, backdropOption()};
}

int killsIn(const PreviewSettings& settings)
{
    return std::clamp(settings.value("kills").toInt(), 1, int(recipeField("kills").range.max));
}

Preview previewOf(const Pawn& pawn, const Armoury& armoury, const PreviewSettings& settings)
{
    if (pawn.isDamaged)
        return {{.notice = Text::tr("The pawn's YAML is damaged, so its squad cannot be shown.")}};
    return previewOf(Squad::of(pawn, armoury.roster(), 1), pawn.projectile.orNone(), armoury, settings);
}

Preview previewOf(const Squad& squad, const Guid& projectile, const Armoury& armoury,
                  const PreviewSettings& settings)
{
    const int kills = killsIn(settings);
    const KnownProjectile* known = armoury.find(projectile);
    std::optional<Munition> own;
    if (known != nullptr && !known->recipe.isEmpty())
        own.emplace(armoury, known->recipe);

    const bool isOwn = own && own->bake;
    Preview preview{isOwn ? flightScene(Volley::whole(squad, kills, ballisticsOf(*own)), fliersOf(*own, {}),
                                        stagingOf(*own))
                          : flightScene(Volley::whole(squad, kills, {}), {standInFlier()}, {})};
    preview.scene.sky = skyIn(settings);
    preview.scene.caption =
        volleyCaption(squad, kills,
                      isOwn || squad.firingPawns() == 0 ? Text::tr("the arc is our approximation")
                                                        : Text::tr("a stand-in flies"));
    return preview;
}

} // namespace mw::projectiles
