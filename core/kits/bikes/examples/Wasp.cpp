#include "kits/bikes/examples/Design.h"
#include "kits/bikes/examples/Fittings.h"

#include <glm/gtc/quaternion.hpp>

namespace mw::bikes::examples {
namespace {

/// Where a ducted fan sits, and how its axis leans from +Y.
struct FanMount {
    glm::vec3 centre;
    glm::vec3 axis;
    float radius = 0;
};

const FanMount waspFrontFan{{0, -0.17, 0.88}, {0, 1, 0.2}, 0.37F};
const FanMount waspRightFan{{0.46, -0.1, -0.68}, {0.2, 1, 0.1}, 0.27F};
const FanMount waspLeftFan{{-0.46, -0.1, -0.68}, {-0.2, 1, 0.1}, 0.27F};

gltf::NewNode ductedFan(const QString& name, const FanMount& mount)
{
    const float r = mount.radius;
    Assembly fan;
    fan.add(Paint::Livery, lathe({{r - 0.03F, -0.02},
                                  {r - 0.002F, -0.02},
                                  {r, 0.02},
                                  {r - 0.006F, 0.048},
                                  {r - 0.02F, 0.062},
                                  {r - 0.038F, 0.058},
                                  {r - 0.05F, 0.04}},
                                 40));
    fan.add(
        Paint::Chassis,
        lathe(
            {{r - 0.052F, 0.04}, {r - 0.008F, 0}, {r - 0.01F, -0.04}, {r - 0.03F, -0.08}, {r - 0.05F, -0.08}},
            40));
    fan.add(Paint::Glow, lathe({{r - 0.059F, -0.06}, {r - 0.048F, -0.04}, {r - 0.048F, -0.075}}, 40));
    fan.add(Paint::Glow, lathe({{r - 0.012F, -0.012}, {r - 0.003F, -0.021}, {r - 0.01F, -0.036}}, 40));
    fan.add(Paint::Chassis, lathe({{0, -0.1}, {0.045, -0.09}, {0.07, -0.05}, {0.07, 0.025}, {0, 0.025}}, 20));
    fan.add(Paint::Livery,
            lathe({{0, 0.025}, {0.066, 0.025}, {0.055, 0.055}, {0.03, 0.078}, {0, 0.086}}, 20));
    fan.addAround(Paint::Chassis, fanBlade(0.06F, r - 0.066F, 0.3F * r), 9);
    fan.addAround(Paint::Chassis, tube({{0.05, 0, -0.06}, {r - 0.04F, 0, -0.06}}, 0.01F, 0, 9), 4);
    fan.addAround(Paint::Stripe,
                  transformed(roundedBox({0.066, 0.075, 0.1}, 0.016F),
                              rotation(45, {0, 0, 1}) * translation({r - 0.027F, 0, 0.018})),
                  4);

    Assembly part;
    part.add(fan, aimed({}, mount.axis));
    return part.toNode(name, mount.centre);
}

gltf::NewNode roundCollider(const QString& name, const char* shape, const glm::vec3& centre,
                            const glm::vec3& axis, const Value::Map& size)
{
    gltf::NewNode node{.name = name,
                       .translation = centre,
                       .rotation = glm::quat(glm::vec3(0, 1, 0), glm::normalize(axis)),
                       .extras = {{"kind", "collider"}, {"shape", shape}}};
    node.extras.insert(node.extras.end(), size.begin(), size.end());
    return node;
}

gltf::NewNode fanCollider(const QString& name, const FanMount& mount)
{
    return roundCollider(name, "cylinder", mount.centre, mount.axis,
                         {{"radius", mount.radius}, {"height", 0.16}});
}

Assembly waspFrame()
{
    const Polyline upper{
        {0.03, 0.36, 0.42}, {0.14, 0.2, 0.16}, {0.14, 0.11, -0.14}, {0.11, 0.13, -0.56}, {0.07, 0.16, -0.66}};
    const Polyline lower{{0.03, 0.24, 0.47},  {0.13, -0.06, 0.33}, {0.14, -0.23, 0.16},
                         {0.14, -0.23, -0.2}, {0.11, -0.03, -0.5}, {0.08, 0.1, -0.66}};
    Assembly part;
    part.addPair(Paint::Livery, tube(upper, 0.017F, 0.08F));
    part.addPair(Paint::Livery, tube(lower, 0.017F, 0.06F));
    const Polyline truss{{0.125, -0.05, 0.33}, {0.135, 0.2, 0.16},    {0.14, -0.23, -0.17},
                         {0.14, 0.115, -0.18}, {0.112, -0.04, -0.48}, {0.113, 0.13, -0.52}};
    for (std::size_t strut = 1; strut < truss.size(); ++strut)
        part.addPair(Paint::Livery, tube({truss[strut - 1], truss[strut]}, 0.012F));

    // Arms and dampers that carry the rear fans.
    part.addPair(Paint::Chassis, tube({{0.13, -0.21, -0.2}, {0.36, -0.12, -0.46}}, 0.02F));
    part.addPair(Paint::Chassis, tube({{0.1, -0.03, -0.5}, {0.225, -0.06, -0.64}}, 0.02F));
    part.addPair(Paint::Chrome, tube({{0.13, 0.115, -0.24}, {0.35, -0.07, -0.46}}, 0.01F));
    const glm::mat4 damper = aimed({0.13, 0.115, -0.24}, {0.22, -0.185, -0.22});
    for (int coil = 0; coil < 6; ++coil)
        part.addPair(Paint::Chrome, lathe({{0.005, -0.012}, {0.028, 0}, {0.005, 0.012}}, 12),
                     damper * translation({0, 0, 0.08F + 0.026F * float(coil)}));

    part.add(Paint::Chassis, tube({{0, 0.2, 0.49}, {0, 0.47, 0.37}}, 0.034F));
    part.addPair(Paint::Chassis, tube({{0.1, 0.44, 0.39}, {0.11, 0.16, 0.55}}, 0.026F));
    part.addPair(Paint::Chrome,
                 tube({{0.11, 0.17, 0.545}, {0.115, 0.07, 0.6}, {0.235, -0.01, 0.64}, {0.243, -0.1, 0.65}},
                      0.017F, 0.07F));
    for (const glm::vec3& yoke : {glm::vec3(0, 0.42, 0.4), glm::vec3(0, 0.23, 0.5)})
        part.add(Paint::Chrome, roundedBox({0.28, 0.028, 0.08}, 0.012F), aimed(yoke, {0, 0.5, 1}));
    part.addPair(Paint::Chassis, tube({{0.133, -0.125, 0.265}, {0.12, -0.13, 0.565}}, 0.016F));
    for (const glm::vec3& joint : {glm::vec3(0.133, -0.15, 0.25), glm::vec3(0.123, -0.12, -0.365)})
        part.add(Paint::Chassis, tube({joint * glm::vec3(-1, 1, 1), joint}, 0.012F));
    part.addPair(Paint::Rubber, tube({{0.14, -0.23, -0.02}, {0.3, -0.23, -0.02}}, 0.018F));
    return part;
}

/// A glowing cell in a cage, with its exhaust towards the origin.
Assembly waspReactor()
{
    Assembly part;
    part.add(nozzle(0.07F));
    part.add(Paint::Chassis,
             lathe({{0, 0.08}, {0.055, 0.08}, {0.055, 0.3}, {0.11, 0.42}, {0.115, 0.55}, {0, 0.55}}));
    part.add(Paint::Glow, lathe({{0, 0.54}, {0.082, 0.54}, {0.082, 0.84}, {0, 0.84}}, 16));
    for (const float z : {0.56F, 0.645F, 0.73F, 0.815F})
        part.add(Paint::Chassis, hoop(0.098F, 0.038F, z, 20));
    part.addAround(Paint::Chrome, tube({{0.108, 0.03, 0.5}, {0.108, 0.03, 0.88}}, 0.009F, 0, 9), 6);
    part.add(Paint::Chassis, lathe({{0, 0.83}, {0.118, 0.83}, {0.118, 0.92}, {0.1, 0.96}, {0, 0.96}}));
    part.add(intake(0.1F, 10), translation({0, 0, 0.96}));
    return part;
}

Assembly waspCockpit()
{
    const Loft tank({
        {-0.10, 0.06, 0.10, 0.15, 0.20, 2.4},
        {0.06, 0.13, 0.08, 0.22, 0.31, 2.2},
        {0.22, 0.175, 0.09, 0.28, 0.40, 1.9},
        {0.33, 0.13, 0.16, 0.31, 0.405, 1.9},
        {0.39, 0.05, 0.26, 0.33, 0.38, 2},
    });
    Assembly part;
    part.add(Paint::Livery, tank.solid());
    part.add(Paint::Stripe, tank.panel({{{-0.08, -30}, {-0.08, 30}}, {{0.37, -16}, {0.37, 16}}}, 0.004F));
    part.addPair(
        Paint::Stripe,
        tank.panel({{{-0.06, 84}, {-0.06, 140}}, {{0.16, 94}, {0.16, 140}}, {{0.32, 92}, {0.24, 140}}},
                   0.004F));
    part.add(handlebars({{0, 0.48, 0.365}, {0.1, 0.48, 0.365}, {0.17, 0.55, 0.34}, {0.4, 0.56, 0.27}},
                        Paint::Chassis));

    const Loft head({
        {0.43, 0.13, 0.24, 0.38, 0.50, 2.2},
        {0.54, 0.165, 0.2, 0.34, 0.475, 1.9},
        {0.68, 0.11, 0.18, 0.26, 0.36, 1.7},
        {0.84, 0.012, 0.14, 0.15, 0.165, 1.7},
    });
    part.add(Paint::Livery, head.solid());
    part.add(Paint::Stripe, head.panel({{{0.44, -16}, {0.44, 16}}, {{0.83, -20}, {0.83, 20}}}, 0.004F));
    part.addPair(
        Paint::Rubber,
        head.panel({{{0.53, 40}, {0.56, 84}}, {{0.64, 38}, {0.66, 90}}, {{0.75, 60}, {0.75, 80}}}, 0.004F));
    part.addPair(
        Paint::Lamp,
        head.panel({{{0.57, 50}, {0.6, 74}}, {{0.65, 50}, {0.66, 79}}, {{0.72, 64}, {0.72, 72}}}, 0.007F));
    const Loft bubble(
        {{0.38, 0.125, 0.3, 0.45, 0.65}, {0.5, 0.11, 0.3, 0.41, 0.55}, {0.61, 0.04, 0.3, 0.39, 0.42}});
    part.add(windscreen(bubble, 0.61F, 0.47F, 0.4F, Paint::Rubber));
    return part;
}

/// A banded abdomen that ends in a sting.
Assembly waspTail()
{
    const Loft abdomen({
        {-1.17, 0.025, 0.255, 0.28, 0.305},
        {-1.02, 0.115, 0.15, 0.26, 0.365},
        {-0.82, 0.165, 0.075, 0.225, 0.37},
        {-0.66, 0.135, 0.07, 0.18, 0.29},
        {-0.52, 0.07, 0.08, 0.14, 0.19},
    });
    Assembly part;
    part.add(Paint::Stripe, abdomen.solid());
    for (const float z : {-0.70F, -0.85F, -1.0F})
        part.addPair(Paint::Livery, abdomen.panel({{{z - 0.03F, 0}, {z - 0.115F, 0}},
                                                   {{z + 0.01F, 90}, {z - 0.075F, 90}},
                                                   {{z + 0.02F, 180}, {z - 0.065F, 180}}},
                                                  0.008F));
    part.add(Paint::Tail, hoop(0.028F, 0.022F, 0, 16), translation({0, 0.28, -1.165}));
    part.add(Paint::Chrome, lathe({{0, 0}, {0.022, 0}, {0.009, -0.05}, {0, -0.14}}, 12),
             translation({0, 0.28, -1.17}));
    return part;
}

/// The right one, from its nozzle forward.
Assembly waspThruster()
{
    Assembly part;
    part.add(nozzle(0.062F));
    part.add(Paint::Chassis,
             lathe({{0, 0.07}, {0.06, 0.07}, {0.07, 0.14}, {0.07, 0.26}, {0.06, 0.32}, {0, 0.32}}));
    part.add(Paint::Livery, lathe({{0.06, 0.13}, {0.074, 0.13}, {0.077, 0.2}, {0.073, 0.27}, {0.06, 0.27}}));
    part.add(intake(0.061F, 8), translation({0, 0, 0.32}));
    part.add(Paint::Chassis,
             aerofoil({{{-0.13, 0.09, 0.33}, 0.17, 0.03}, {{-0.02, 0.01, 0.28}, 0.15, 0.025}}));
    part.add(Paint::Fin, aerofoil({{{0.04, 0.03, 0.28}, 0.17, 0.02}, {{0.2, 0.17, 0.09}, 0.08, 0.008}}));
    return part;
}

} // namespace

Design wasp()
{
    const Loft cushion({
        {-0.66, 0.06, 0.19, 0.24, 0.28, 2.6},
        {-0.54, 0.115, 0.12, 0.18, 0.24, 3},
        {-0.30, 0.13, 0.10, 0.155, 0.21, 3.2},
        {-0.08, 0.10, 0.11, 0.18, 0.235, 3},
        {0.06, 0.055, 0.2, 0.27, 0.315, 2.6},
    });
    const glm::vec3 exhaust(0, -0.09, -0.72);
    Design design{
        .spec = {.id = "wasp",
                 .displayName = "Wasp",
                 .massKg = 100,
                 .topSpeedMps = 25,
                 .hoverHeight = 1.5,
                 .liveryColor = "#ffc21a",
                 .metalColor = "#5b606a",
                 .glowColor = "#3dff72",
                 .glowIntensity = 1.2},
        .stripeColor = "#232428",
        .saddleColor = "#34353b",
        .nodes =
            {
                waspFrame().toNode("bike_frame"),
                waspReactor().toNode("bike_reactor", exhaust),
                waspCockpit().toNode("bike_cockpit"),
                saddle(cushion, -0.52F, -0.08F, 7).toNode("bike_saddle"),
                waspTail().toNode("bike_tail"),
                ductedFan("bike_fan_front", waspFrontFan),
                ductedFan("bike_fan_l", waspLeftFan),
                ductedFan("bike_fan_r", waspRightFan),
                socketNode("seat", seatOn(cushion, -0.3F)),
                socketNode("nose_cam", {0, 0.02, 1.26}),
                socketNode("fx_exhaust", exhaust),
                bodyCollider({0, 0.1, 0}, {0.38, 0.4, 1.25}),
                fanCollider("collider_fan_l", waspLeftFan),
                fanCollider("collider_fan_r", waspRightFan),
                roundCollider("collider_head", "sphere", {0, 0.36, 0.56}, {0, 1, 0}, {{"radius", 0.21}}),
                roundCollider("collider_tail", "capsule", {0, 0.23, -0.86}, {0, -0.2, 1},
                              {{"radius", 0.17}, {"height", 0.28}}),
            },
    };
    addThrusters(design, waspThruster(), {0.23, 0.14, -1.17});
    return design;
}

} // namespace mw::bikes::examples
