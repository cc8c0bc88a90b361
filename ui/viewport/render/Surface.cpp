#include "viewport/render/Surface.h"

namespace mw {
namespace {

struct MapSlot {
    TextureMap Material::* map;
    const char* define;
    const char* uniform; ///< Followed by "Map", "U" and "V".
};

constexpr std::array<MapSlot, 5> mapSlots{{{&Material::baseColorMap, "BASE_MAP", "base"},
                                           {&Material::metalRoughMap, "METAL_ROUGH_MAP", "metalRough"},
                                           {&Material::normalMap, "NORMAL_MAP", "normal"},
                                           {&Material::occlusionMap, "OCCLUSION_MAP", "occlusion"},
                                           {&Material::emissiveMap, "EMISSIVE_MAP", "emissive"}}};

std::vector<std::string> definesFor(Shading shading, const Material& material, const Mesh& mesh)
{
    std::vector<std::string> defines;
    const auto addIf = [&](bool wanted, const char* define) {
        if (wanted)
            defines.emplace_back(define);
    };
    for (const MapSlot& slot : mapSlots)
        addIf((material.*slot.map).image != nullptr, slot.define);
    addIf(shading == Shading::UvChecker, "CHECKER");
    const bool readsUvs = !defines.empty();
    addIf(readsUvs && !(mesh.uvs[0].empty() && mesh.uvs[1].empty()), "HAS_UVS");
    addIf(!mesh.normals.empty(), "HAS_NORMALS");
    addIf(!mesh.colors.empty() && shading == Shading::Lit, "HAS_COLORS");
    addIf(material.alphaMode == AlphaMode::Mask, "MASK");
    addIf(material.alphaMode == AlphaMode::Blend, "BLEND");
    addIf(material.unlit, "UNLIT");
    addIf(mesh.topology != Topology::Triangles, "THIN");
    addIf(shading == Shading::Normals && mesh.topology == Topology::Triangles, "NORMALS");
    addIf(shading == Shading::BackFaces, "BACK_FACES");
    return defines;
}

} // namespace

Material materialFor(const ViewStyle& style, const Material& own)
{
    const Shading shading = style.shading;
    if (shading == Shading::Lit)
        return own;
    Material clay{.baseColor =
                      style.dark ? glm::vec4(0.11F, 0.125F, 0.16F, 1) : glm::vec4(0.72F, 0.75F, 0.8F, 1),
                  .metallic = 0,
                  .roughness = 0.7F,
                  .doubleSided = own.doubleSided || shading == Shading::BackFaces};
    if (shading == Shading::Normals) {
        clay.normalMap = own.normalMap;
        clay.normalScale = own.normalScale;
    }
    return clay;
}

std::vector<Pass> passesFor(Shading shading, const Material& material, const Mesh& mesh, bool mirrored)
{
    Pass pass{.defines = definesFor(shading, material, mesh),
              .faces = material.doubleSided ? Faces::Both : Faces::Front,
              .mirrored = mirrored,
              .depth = shading == Shading::Wireframe ? Depth::WriteSetBack : Depth::Write};
    if (material.alphaMode != AlphaMode::Blend)
        return {pass};

    pass.blended = true;
    pass.depth = Depth::Test;
    if (!material.doubleSided || mesh.topology != Topology::Triangles)
        return {pass};
    // The inside of a closed shape lies behind its outside.
    Pass inside = pass;
    inside.faces = Faces::Back;
    pass.faces = Faces::Front;
    return {inside, pass};
}

Surface::Surface(Qt3DRender::QMaterial* node, const Material& material, Uploads& uploads,
                 Qt3DCore::QNode* root)
    : m_node(node), m_uniforms(node)
{
    update(material, uploads);
    node->setParent(root);
}

void Surface::update(const Material& material, Uploads& uploads)
{
    if (m_material == material)
        return;
    m_material = material;
    m_uniforms.set("baseColor", material.baseColor);
    m_uniforms.set("factors",
                   glm::vec4(glm::clamp(glm::vec2(material.metallic, material.roughness), 0.0F, 1.0F),
                             material.normalScale, material.occlusionStrength));
    m_uniforms.set("emission", glm::vec4(material.emissive, material.alphaCutoff));

    std::vector<Texture> textures;
    for (const MapSlot& slot : mapSlots) {
        const TextureMap& map = material.*slot.map;
        if (!map.image)
            continue;
        textures.push_back(uploads.textureOf(map));
        const QString name = slot.uniform;
        const glm::mat3 rows = glm::transpose(map.uvTransform);
        m_uniforms.set(name + "Map", QVariant::fromValue(textures.back().get()));
        m_uniforms.set(name + 'U', glm::vec4(rows[0], map.uvSet));
        m_uniforms.set(name + 'V', glm::vec4(rows[1], 0));
    }
    m_textures = std::move(textures);
}

} // namespace mw
