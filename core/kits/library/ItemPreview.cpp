#include "kits/library/ItemPreview.h"

#include "gltf/Animation.h"
#include "gltf/ModelScene.h"
#include "kits/library/Conventions.h"
#include "kits/library/LibraryRules.h"
#include "mesh/Figure.h"
#include "mesh/Placing.h"

namespace mw::library {
namespace {

constexpr Rgb ownColor = 0xffa630;
constexpr Rgb otherColor = 0xeef1f6;
constexpr Rgb doubtColor = 0xff6b6b;
constexpr QLatin1StringView sizesOverlay("sizes");

std::shared_ptr<const gltf::Model> modelOf(const Mod& mod, const Item& item)
{
    return gltf::Model::cached(*mod.cache, filesOf(mod, *item.pack), item.entry->path);
}

/// Scales the model to metres, and stands its middle on the origin.
glm::mat4 standing(const Item& item)
{
    const Box& box = item.model->bounds;
    const glm::vec3 foot(box.center().x, box.isEmpty() ? 0 : box.min.y, box.center().z);
    return glm::scale(glm::mat4(1), glm::vec3(item.size ? float(item.size->metresPerUnit) : 1)) *
           translation(-foot);
}

Scene standingScene(const gltf::Model& model, const Item& item)
{
    return gltf::sceneOf(model, model.document().sceneNodes(), standing(item));
}

Text heightOf(const Item& item)
{
    return item.size ? describeMetres(item.size->metres.y) : Text::tr("no size");
}

void addRuler(const Box& box, const Item& item, Scene& scene)
{
    const float tick = box.longestSide() / 30;
    const glm::vec3 foot(box.max.x + tick * 3, 0, 0);
    const glm::vec3 top(foot.x, box.max.y, 0);
    const glm::vec3 across(tick, 0, 0);
    scene.lines.push_back({{foot, top, foot - across, foot + across, top - across * 3.0F, top + across},
                           ownColor,
                           item.size && !item.size->isTypical ? Stroke::Solid : Stroke::Dashed,
                           sizesOverlay});
    scene.labels.push_back({top, item.size ? ownColor : doubtColor, heightOf(item), sizesOverlay});
}

void addName(const Box& box, const Item& item, Rgb color, Scene& scene)
{
    const bool isDoubtful = !item.size || std::ranges::any_of(item.findings, [](const Finding& finding) {
        return finding.rule == rules::library::sizeImplausible.id;
    });
    // The height of a knife or a rug says nothing about its scale.
    const Text size = item.size && item.size->metres.y < item.size->longestSide() / 4
                          ? Text::tr("%1 long").with(describeMetres(item.size->longestSide()))
                          : heightOf(item);
    scene.labels.push_back({{box.center().x, box.max.y, 0},
                            isDoubtful ? doubtColor : color,
                            Text::tr("%1 · %2").with(item.entry->name, size),
                            sizesOverlay});
}

void addFigure(Scene& scene)
{
    const auto& figure = standingFigure();
    // On the right, since the card covers the top left.
    const glm::mat4 beside = translation(
        {scene.bounds.max.x + 0.45F + std::max(scene.bounds.size().y, scene.bounds.size().z) / 7, 0, 0});
    scene.parts.push_back({figure, int(scene.materials.size()), beside});
    scene.materials.push_back({.baseColor = {0.42F, 0.46F, 0.54F, 1}, .metallic = 0, .roughness = 0.55F});
    scene.labels.push_back({glm::vec3(beside[3]) + glm::vec3(0, figureHeight, 0), otherColor,
                            describeMetres(1.8), sizesOverlay});
    scene.bounds.add(figure->bounds(beside));
}

void addBeside(const Mod& mod, const Item& other, Scene& scene)
{
    const Scene model = standingScene(*modelOf(mod, other), other);
    if (model.bounds.isEmpty())
        return;
    const float gap = std::max(model.bounds.longestSide(), scene.bounds.size().y) / 6;
    const glm::mat4 shift = translation({scene.bounds.max.x + gap - model.bounds.min.x, 0, 0});
    const int firstMaterial = int(scene.materials.size());
    scene.materials.insert(scene.materials.end(), model.materials.begin(), model.materials.end());
    for (const Part& part : model.parts)
        scene.parts.push_back({part.mesh, firstMaterial + part.material, shift * part.transform});
    scene.bounds.add(model.bounds.transformed(shift));
    addName(model.bounds.transformed(shift), other, otherColor, scene);
}

/// A label is centred on its point, where it would hide a small model. In a long row it would hide the
/// neighbours too, so there the labels stand in tiers above them all, each with a line down to its model.
void raiseLabels(Scene& scene)
{
    const float lift = scene.bounds.longestSide() / 30;
    const int count = int(scene.labels.size());
    const int tiers = std::min((count + 1) / 2, 5);
    for (int index = 0; index < count; ++index) {
        Label& label = scene.labels[index];
        const glm::vec3 onModel = label.position;
        label.position.y += lift;
        if (count <= 3)
            continue;
        label.position.y =
            scene.bounds.max.y + 1.5F * lift + float(index % tiers) * scene.bounds.size().x / 15;
        scene.lines.push_back({{onModel, label.position}, label.color, Stroke::Dashed, sizesOverlay});
    }
}

/// From the lowest to the highest.
std::vector<Item> lineupOf(const Mod& mod, const Item& item, const PreviewSettings& settings)
{
    QStringList ids = settings.value(lineupSetting).split('\n');
    if (!ids.contains(item.id()))
        ids.clear();
    if (ids.isEmpty() && settings.value("beside") == "pack") {
        const std::vector<Entry>& entries = item.pack->entries;
        const qsizetype first =
            std::max<qsizetype>(std::min<qsizetype>(item.entry - entries.data() - mostInLineup / 2,
                                                    std::ssize(entries) - mostInLineup),
                                0);
        for (qsizetype index = first; index < std::min<qsizetype>(first + mostInLineup, std::ssize(entries));
             ++index)
            ids += item.pack->id + '/' + entries[index].id;
    }
    ids.removeAll(item.id());

    std::vector<Item> others;
    for (const QString& id : ids.mid(0, mostInLineup - 1)) {
        if (auto other = readItem(mod, id); other && other->model)
            others.push_back(std::move(*other));
    }
    std::ranges::stable_sort(others, {},
                             [](const Item& other) { return other.size ? other.size->metres.y : 0; });
    return others;
}

Card cardOf(const Item& item)
{
    const auto known = [](const QString& text) {
        return text.isEmpty() ? Text::tr("unknown") : Text::verbatim(text);
    };
    const Text hash = item.hasChanged()              ? Text::tr("changed")
                      : item.entry->sha256.isEmpty() ? Text::tr("not recorded")
                                                     : Text::tr("verified");
    const Text size = !item.size             ? Text::tr("none")
                      : item.size->isTypical ? Text::tr("typical")
                                             : Text::tr("declared");
    return {{{Text::tr("Licence"), known(item.entry->fileLicence)},
             {Text::tr("Size"), size},
             {Text::tr("Hash"), hash}}};
}

} // namespace

std::vector<PreviewOption> previewOptionsOf(const Mod& mod, const Item& item)
{
    if (!item.model)
        return {};
    std::vector<PreviewOption> options{{"beside",
                                        Text::tr("Beside"),
                                        {{"figure", Text::tr("With a figure")},
                                         {"pack", Text::tr("With its pack")},
                                         {"nothing", Text::tr("Alone")}}}};
    if (std::vector<Choice> clips = gltf::clipChoices(modelOf(mod, item)->document()); !clips.empty())
        options.push_back({"clip", Text::tr("Clip"), std::move(clips)});
    return options;
}

Scene plainSceneOf(const Mod& mod, const Item& item)
{
    // Not through the cache, from which a scroll through the library would push everything else.
    return gltf::sceneOf(*gltf::Model::load(filesOf(mod, *item.pack), item.entry->path));
}

Preview previewOf(const Mod& mod, const Item& item, const PreviewSettings& settings)
{
    if (!item.model)
        return {{.notice = item.whyUnsized()}};
    const auto model = modelOf(mod, item);
    Scene scene = standingScene(*model, item);
    if (scene.bounds.isEmpty())
        return {scene, cardOf(item)};
    if (!item.size && scene.notice.isEmpty())
        scene.notice = Text::tr("Its real size is not settled, so one of its units is drawn as a metre.");
    gltf::playClip(*model, filesOf(mod, *item.pack), settings.value("clip"), scene, standing(item));

    scene.ground = 0;
    scene.overlays.push_back({sizesOverlay, Text::tr("Sizes")});
    const std::vector<Item> others = lineupOf(mod, item, settings);
    if (others.empty())
        addRuler(scene.bounds, item, scene);
    else
        addName(scene.bounds, item, ownColor, scene);
    for (const Item& other : others)
        addBeside(mod, other, scene);
    if (settings.value("beside") != "nothing")
        addFigure(scene);
    raiseLabels(scene);
    // Heights compare best from low down, and a row from the front.
    scene.pose = Camera{.yaw = others.empty() ? 24.0F : 8.0F, .pitch = 12};
    return {scene, cardOf(item)};
}

} // namespace mw::library
