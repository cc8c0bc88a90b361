#include "kits/bikes/preview/Rider.h"

#include "mesh/Figure.h"
#include "mesh/Loft.h"
#include "mesh/Placing.h"

namespace mw::bikes {
namespace {

/// In the order of `riderMaterials`.
enum class Gear { Suit, Armour, Trim, Leather, Visor };

class RiderBuilder {
public:
    std::vector<Part> build()
    {
        addTorso();
        addHelmet();
        addArms();
        addLegs();
        std::vector<Part> parts;
        parts.reserve(m_meshes.size());
        for (Mesh& mesh : m_meshes)
            parts.push_back({std::make_shared<Mesh>(std::move(mesh)), int(parts.size())});
        return parts;
    }

private:
    void add(Gear gear, const Mesh& mesh, const glm::mat4& pose)
    {
        append(m_meshes[std::size_t(gear)], transformed(mesh, pose));
    }

    void addPair(Gear gear, const Mesh& mesh, const glm::mat4& pose)
    {
        add(gear, mesh, pose);
        add(gear, mesh, mirrorX() * pose);
    }

    void addLimbs(Gear gear, const glm::vec3& from, const glm::vec3& to, const glm::vec3& radii)
    {
        addPair(gear, limb(glm::distance(from, to), radii).solid(18, 3), aimed(from, to - from));
    }

    /// Suited, with a stripe down the outside.
    void addStripedLimbs(const glm::vec3& from, const glm::vec3& to, const glm::vec3& radii)
    {
        addLimbs(Gear::Suit, from, to, radii);
        const float length = glm::distance(from, to);
        const Mesh stripe =
            limb(length, radii).panel({{{0.02F, 45}, {0.02F, 85}}, {{length, 60}, {length, 85}}}, 0.004F);
        addPair(Gear::Trim, stripe, aimed(from, to - from));
    }

    void addTorso()
    {
        // Along the spine, with the back on top.
        const Loft torso({{-0.115F, 0.04F, -0.02F, 0, 0.02F},
                          {-0.07F, 0.135F, -0.075F, 0, 0.08F, 2.3F},
                          {0.02F, 0.168F, -0.105F, 0, 0.115F, 2.4F},
                          {0.17F, 0.142F, -0.075F, 0.025F, 0.125F, 2.4F},
                          {0.36F, 0.18F, -0.10F, 0.03F, 0.145F, 2.5F},
                          {0.48F, 0.185F, -0.075F, 0.01F, 0.105F, 2.4F},
                          {0.55F, 0.07F, -0.05F, 0, 0.045F}});
        const glm::mat4 pose = aimed({0, 0.11F, 0}, {0, 0.68F, 0.73F});
        add(Gear::Suit, torso.solid(32, 4), pose);
        addPair(Gear::Armour,
                torso.panel({{{0.17F, 0}, {0.17F, 22}}, {{0.36F, 0}, {0.36F, 48}}, {{0.50F, 0}, {0.50F, 52}}},
                            0.01F),
                pose);
        addPair(Gear::Trim, torso.panel({{{0.18F, 0}, {0.18F, 6}}, {{0.49F, 0}, {0.49F, 11}}}, 0.022F), pose);
        addPair(Gear::Trim, torso.panel({{{0.14F, 62}, {0.14F, 84}}, {{0.42F, 60}, {0.42F, 100}}}, 0.004F),
                pose);
        addPair(Gear::Armour,
                torso.panel({{{0.29F, 140}, {0.29F, 176}}, {{0.48F, 122}, {0.48F, 176}}}, 0.008F), pose);
        addPair(Gear::Leather,
                torso.panel({{{0.08F, 0}, {0.08F, 180}}, {{0.125F, 0}, {0.125F, 180}}}, 0.006F), pose);
        add(Gear::Leather, tube({{0, 0.46F, 0.37F}, {0, 0.57F, 0.45F}}, 0.062F, 0, 16), glm::mat4(1));
    }

    void addHelmet()
    {
        // From the neck up to the crown, with the face underneath.
        const Loft shell({{-0.13F, 0.085F, -0.14F, 0, 0.075F},
                          {-0.08F, 0.11F, -0.158F, 0, 0.115F},
                          {0.01F, 0.124F, -0.146F, 0, 0.142F},
                          {0.07F, 0.108F, -0.122F, 0, 0.128F},
                          {0.112F, 0.068F, -0.074F, 0, 0.084F},
                          {0.128F, 0.03F, -0.03F, 0, 0.04F},
                          {0.131F, 0.004F, -0.002F, 0, 0.006F}});
        const glm::mat4 pose = aimed({0, 0.64F, 0.48F}, {0, 1, 0.16F});
        add(Gear::Armour, shell.solid(36, 4), pose);
        addPair(Gear::Visor,
                shell.panel({{{-0.055F, 180}, {0.05F, 180}},
                             {{-0.048F, 135}, {0.048F, 135}},
                             {{-0.005F, 92}, {0.03F, 92}}},
                            0.005F),
                pose);
        addPair(Gear::Trim,
                shell.panel({{{-0.128F, 0}, {-0.128F, 180}}, {{-0.098F, 0}, {-0.098F, 180}}}, 0.003F), pose);
        addPair(
            Gear::Trim,
            shell.panel({{{-0.098F, 0}, {-0.098F, 10}}, {{0.07F, 0}, {0.07F, 13}}, {{0.13F, 0}, {0.13F, 60}}},
                        0.003F),
            pose);
        addPair(Gear::Trim,
                shell.panel({{{0.058F, 168}, {0.058F, 180}}, {{0.13F, 130}, {0.13F, 180}}}, 0.003F), pose);
    }

    void addArms()
    {
        const glm::vec3 shoulder(0.18F, 0.44F, 0.335F);
        const glm::vec3 elbow(0.33F, 0.27F, 0.48F);
        const glm::vec3 wrist(0.28F, 0.26F, 0.73F);
        addStripedLimbs(shoulder, elbow, {0.06F, 0.058F, 0.045F});
        addLimbs(Gear::Suit, elbow, wrist, {0.045F, 0.047F, 0.032F});
        addLimbs(Gear::Armour, shoulder, glm::mix(shoulder, elbow, 0.2F), {0.072F, 0.072F, 0.066F});
        addLimbs(Gear::Armour, elbow, glm::mix(elbow, wrist, 0.2F), {0.053F, 0.054F, 0.05F});
        addLimbs(Gear::Leather, glm::mix(elbow, wrist, 0.7F), wrist, {0.046F, 0.043F, 0.035F});
        addPair(Gear::Leather, roundedBox({0.09F, 0.068F, 0.1F}, 0.03F),
                aimed(wrist + glm::vec3(0, 0, 0.055F), wrist - elbow));
    }

    void addLegs()
    {
        const glm::vec3 hip(0.10F, 0.09F, 0);
        const glm::vec3 knee(0.30F, -0.03F, 0.37F);
        const glm::vec3 ankle(0.31F, -0.31F, 0.06F);
        addStripedLimbs(hip, knee, {0.092F, 0.088F, 0.06F});
        addLimbs(Gear::Suit, knee, ankle, {0.058F, 0.062F, 0.042F});
        addLimbs(Gear::Armour, knee, glm::mix(knee, ankle, 0.14F), {0.07F, 0.07F, 0.063F});
        addLimbs(Gear::Leather, glm::mix(knee, ankle, 0.6F), ankle, {0.06F, 0.057F, 0.049F});
        const Loft boot({{-0.07F, 0.02F, -0.06F, -0.04F, -0.01F},
                         {-0.04F, 0.044F, -0.075F, -0.04F, 0.03F, 2.8F},
                         {0.05F, 0.047F, -0.075F, -0.045F, 0.025F, 2.8F},
                         {0.15F, 0.047F, -0.075F, -0.055F, -0.015F, 2.8F},
                         {0.2F, 0.02F, -0.068F, -0.055F, -0.04F}});
        addPair(Gear::Leather, boot.solid(18, 3), aimed(ankle, {0.1F, -0.5F, 1}));
    }

    std::array<Mesh, 5> m_meshes;
};

} // namespace

const std::vector<Part>& riderParts()
{
    static const std::vector<Part> parts = RiderBuilder().build();
    return parts;
}

std::vector<Material> riderMaterials(const glm::vec3& accent)
{
    return {{.baseColor = {0.075F, 0.088F, 0.12F, 1}, .metallic = 0, .roughness = 0.6F},
            {.baseColor = {0.76F, 0.78F, 0.8F, 1}, .metallic = 0, .roughness = 0.28F},
            {.baseColor = {accent, 1}, .metallic = 0, .roughness = 0.4F},
            {.baseColor = {0.02F, 0.021F, 0.026F, 1}, .metallic = 0, .roughness = 0.45F},
            {.baseColor = {0.035F, 0.05F, 0.09F, 1}, .metallic = 1, .roughness = 0.08F}};
}

} // namespace mw::bikes
