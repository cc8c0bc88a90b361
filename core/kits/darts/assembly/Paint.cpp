#include "kits/darts/assembly/Paint.h"

#include "gltf/Writer.h"
#include "kits/darts/assembly/Prints.h"
#include "mesh/Placing.h"
#include "scene/Colors.h"

#include <glm/gtc/color_space.hpp>

namespace mw::darts {
namespace {

Material asAuthored(const gltf::Model& model, int index)
{
    const gltf::Tables& tables = model.document().tables();
    const Material& all = model.materials()[index];
    const json::Node source = model.document().json().root()["materials"].at(index);
    Material drawn{.name = all.name,
                   .baseColor = glm::vec4(glm::vec3(all.baseColor), 1),
                   .metallic = all.metallic,
                   .roughness = all.roughness,
                   .emissive = source["emissiveFactor"].value().vector3().value_or(glm::vec3(0))};
    for (const gltf::MaterialRow::Use& use : tables.materials[index].images) {
        if (use.map == &Material::baseColorMap && tables.images[use.image].view)
            drawn.baseColorMap.image = all.baseColorMap.image;
    }
    return drawn;
}

Material paintFor(const Stock& stock, const Build& build, const Placed& part, const Piece& piece)
{
    const QString paint = !part.isGenerated()
                              ? stock.standIns().roles.value(part.record->roleOf(piece.materialName))
                              : piece.materialName;
    const Build::Slot& own = build.slots[part.kind];
    if (paint == "accent") {
        const PerKind<Finish> finishes{{own.finish, Finish::Matt, Finish::Polished, own.finish}};
        return finished(idOf(part.kind) + " accent", own.accent, finishes[part.kind]);
    }
    if (!kindOf(paint) && piece.material)
        return asAuthored(*part.loaded.model, *piece.material);

    const Kind kind = kindOf(paint).value_or(part.kind);
    const Build::Slot& slot = build.slots[kind];
    if (kind != Kind::Flight || piece.mesh->uvs[0].empty())
        return finished(idOf(kind), slot.color, slot.finish);
    Material printed = finished(idOf(kind), 0xffffff, slot.finish);
    printed.baseColorMap = {.image = printOf(stock.mod, build), .wrapU = Wrap::Clamp, .wrapV = Wrap::Clamp};
    return printed;
}

} // namespace

Material finished(const QString& name, Rgb color, Finish finish)
{
    constexpr std::array roughness{0.24F, 0.42F, 0.3F, 0.62F};
    return {.name = name,
            .baseColor = glm::vec4(glm::convertSRGBToLinear(channelsOf(color) / 255.0F), 1),
            .metallic = finish == Finish::Polished || finish == Finish::Satin ? 1.0F : 0.0F,
            .roughness = roughness[std::size_t(finish)]};
}

Material paintOf(const Stock& stock, const Build& build, const Placed& part, const Piece& piece)
{
    Material material = paintFor(stock, build, part, piece);
    material.doubleSided = part.kind == Kind::Flight;
    if (piece.mesh->uvs[0].empty())
        material.baseColorMap = {};
    return material;
}

QByteArray exportGlb(const Stock& stock, const Assembly& assembly)
{
    gltf::NewModel model;
    gltf::NewNode dart{.name = "dart"};
    for (const Placed& part : assembly.parts) {
        gltf::NewNode node{.name = idOf(part.kind)};
        if (!part.isGenerated())
            node.extras = {{"part", part.record->id}};
        const glm::mat4 toMetres =
            glm::scale(glm::mat4(1), glm::vec3(0.001F)) * translation({0, 0, part.front});
        for (const Piece& piece : part.body->pieces) {
            node.primitives.push_back({transformed(*piece.mesh, toMetres), int(model.materials.size())});
            model.materials.push_back(paintOf(stock, assembly.build, part, piece));
        }
        dart.children.push_back(std::move(node));
    }
    model.roots.push_back(std::move(dart));
    return gltf::writeGlb(model);
}

} // namespace mw::darts
