#include "kits/bikes/Appearance.h"

#include "gltf/NodeEditor.h"
#include "kits/bikes/Conventions.h"
#include "scene/Colors.h"
#include "json/Pointer.h"

#include <glm/gtc/color_space.hpp>

namespace mw::bikes {
namespace {

constexpr float buildGamma = 2.2F;

float brightest(const glm::vec3& color)
{
    return std::max({color.r, color.g, color.b});
}

bool isSameColor(const glm::vec3& a, const glm::vec3& b)
{
    return brightest(glm::abs(a - b)) < 1e-4F;
}

/// As Blender splits it: the strength extension only for what a factor cannot hold.
Edits writeEmission(const gltf::Document& document, const QString& pointer, const glm::vec3& emissive)
{
    const QString extension = "KHR_materials_emissive_strength";
    const QString strengthPointer = pointer + "/extensions/" + extension + "/emissiveStrength";
    const float strength = std::max(brightest(emissive), 1.0F);
    Edits edits{
        {document.path(), SetValue{pointer + "/emissiveFactor", roundedVector(emissive / strength, 6)}}};
    if (strength > 1 || document.json().find(strengthPointer))
        edits.push_back({document.path(), SetValue{strengthPointer, rounded(strength, 6)}});
    if (strength > 1 && !document.tables().extensionsUsed.contains(extension))
        edits.push_back({document.path(), SetValue{"/extensionsUsed", document.tables().extensionsUsed +
                                                                          QStringList{extension}}});
    return edits;
}

} // namespace

const std::vector<Role>& roles()
{
    static const std::vector<Role> all{
        {"livery", "appearance.liveryColor"},   {"fin", "appearance.liveryColor", true},
        {"chassis", "appearance.metalColor"},   {"fork", "appearance.metalColor"},
        {"glow", "appearance.glowColor", true}, {"tail"}};
    return all;
}

const Role* roleOf(const QString& materialName, const QString& id)
{
    const auto found = std::ranges::find(roles(), materialName,
                                         [&](const Role& role) { return materialNameOf(id, role.name); });
    return found == roles().end() ? nullptr : &*found;
}

glm::vec3 buildColor(const QString& hex)
{
    return glm::pow(channelsOf(rgbOf(hex)) / 255.0F, glm::vec3(buildGamma));
}

QString buildHex(const glm::vec3& linear)
{
    const glm::ivec3 bytes =
        glm::round(255.0F * glm::pow(glm::clamp(linear, 0.0F, 1.0F), glm::vec3(1 / buildGamma)));
    return QString::asprintf("#%02x%02x%02x", bytes.r, bytes.g, bytes.b);
}

float emissionStrength(const Material& material)
{
    const glm::vec3 base(material.baseColor);
    const float light = brightest(material.emissive);
    const bool isOneColor = light > 0 && brightest(base) > 0 &&
                            glm::distance(material.emissive / light, base / brightest(base)) < 0.02F;
    return isOneColor ? light / brightest(base) : light;
}

Material built(Material material, const Bike& bike)
{
    const Role* role = roleOf(material.name, bike.id);
    const Value color =
        role == nullptr || role->colorKey.isEmpty() ? Value() : bike.specValue(role->colorKey);
    if (color.isNull())
        return material;
    if (role->glows) {
        const Value intensity = role->name == "glow" ? bike.specValue("appearance.glowIntensity") : Value();
        material.emissive = buildColor(*color.text()) *
                            (intensity.isNull() ? emissionStrength(material) : float(*intensity.number()));
    }
    material.baseColor = {buildColor(*color.text()), 1};
    return material;
}

Edits applySpec(const Bike& bike)
{
    const gltf::Document& document = bike.rig->document();
    gltf::NodeEditor nodes(document);
    for (const SpecField& spec : specFields()) {
        const Value value = bike.specValue(spec.field.key);
        if (bike.rig->root() && !spec.rootProperty.isEmpty() && !value.isNull() &&
            value != bike.modelValue(spec.field.key))
            nodes.setExtra(*bike.rig->root(), spec.rootProperty, value);
    }

    Edits edits = nodes.edits();
    for (qsizetype index = 0; index < std::ssize(document.tables().materials); ++index) {
        const Material& before = document.tables().materials[index].material;
        const Material after = built(before, bike);
        const QString pointer = json::below("/materials", index);
        if (!isSameColor(before.baseColor, after.baseColor) || before.baseColor.a != after.baseColor.a) {
            Value::List factor = *roundedVector(after.baseColor, 6).list();
            factor.emplace_back(1);
            edits.push_back(
                {document.path(), SetValue{pointer + "/pbrMetallicRoughness/baseColorFactor", factor}});
        }
        if (!isSameColor(before.emissive, after.emissive))
            edits += writeEmission(document, pointer, after.emissive);
    }
    return edits;
}

const std::vector<RaceTint>& raceTints()
{
    static const std::vector<RaceTint> all{{"player", Text::tr("Player in a race"), std::nullopt, 0xffaa55},
                                           {"ai1", Text::tr("AI rider %1").with(1), 0x33aaff, 0x55ccff},
                                           {"ai2", Text::tr("AI rider %1").with(2), 0x44dd66, 0x66ee88},
                                           {"ai3", Text::tr("AI rider %1").with(3), 0xcc55ff, 0xdd66ff},
                                           {"ai4", Text::tr("AI rider %1").with(4), 0xffcc33, 0xffdd44},
                                           {"ai5", Text::tr("AI rider %1").with(5), 0xff5577, 0xff7799},
                                           {"ghost", Text::tr("Ghost"), 0x66ddff, 0x66ddff, 0.35F}};
    return all;
}

Material raced(Material material, const RaceTint& tint)
{
    const auto linear = [](Rgb color) { return glm::convertSRGBToLinear(channelsOf(color) / 255.0F); };
    if (material.name.contains("_livery")) {
        if (tint.livery)
            material.baseColor = {linear(*tint.livery), material.baseColor.a};
    } else if (material.name.contains("_glow")) {
        material.emissive = linear(tint.glow) * std::max(brightest(material.emissive), 1.0F);
        material.baseColor = {linear(tint.glow), material.baseColor.a};
    }
    material.metallic = 0;
    material.roughness = 0.8F;
    if (tint.opacity < 1) {
        material.alphaMode = AlphaMode::Blend;
        material.baseColor.a = tint.opacity;
    }
    return material;
}

} // namespace mw::bikes
