#include "kits/bikes/examples/Design.h"
#include "kits/bikes/examples/Fittings.h"

namespace mw::bikes::examples {
namespace {

Assembly falconHull()
{
    const Loft hull({
        {-0.80, 0.10, -0.15, -0.04, 0.06, 2.4},
        {-0.45, 0.155, -0.21, -0.03, 0.12, 2.6},
        {-0.12, 0.17, -0.23, -0.01, 0.15, 2.6},
        {0.16, 0.22, -0.23, 0.03, 0.23, 2.4},
        {0.42, 0.26, -0.21, 0.04, 0.31, 2.0},
        {0.72, 0.215, -0.17, 0.0, 0.225, 1.8},
        {1.08, 0.115, -0.125, -0.05, 0.065, 1.7},
        {1.40, 0.018, -0.098, -0.085, -0.068, 1.8},
    });
    Assembly part;
    part.add(Paint::Chassis, hull.solid(40, 4));

    part.add(Paint::Livery,
             hull.panel({{{0.40, -34}, {0.40, 34}}, {{0.80, -42}, {0.80, 42}}, {{1.21, -42}, {1.21, 42}}},
                        0.008F));
    part.addPair(Paint::Livery, hull.panel({{{0.30, 35}, {0.04, 88}},
                                            {{0.44, 36}, {0.44, 90}},
                                            {{0.80, 43.5}, {0.80, 96}},
                                            {{1.21, 44}, {1.21, 112}}},
                                           0.008F));
    part.addPair(Paint::Stripe, hull.panel({{{1.222, 0}, {1.222, 180}}, {{1.40, 0}, {1.40, 180}}}, 0.006F));
    part.addPair(Paint::Stripe, hull.panel({{{0.41, 3}, {0.41, 16}}, {{1.21, 4}, {1.21, 20}}}, 0.0105F));
    part.addPair(Paint::Stripe, hull.panel({{{-0.08, 104}, {-0.34, 150}},
                                            {{0.36, 101}, {0.30, 146}},
                                            {{0.80, 107}, {0.80, 140}},
                                            {{1.21, 122}, {1.21, 140}}},
                                           0.008F));
    part.addPair(Paint::Glow, hull.panel({{{0.06, 94}, {0.04, 97}},
                                          {{0.44, 94.5}, {0.44, 97.5}},
                                          {{0.80, 100}, {0.80, 103}},
                                          {{1.12, 113}, {1.12, 115}}},
                                         0.004F));

    part.addPair(
        Paint::Rubber,
        hull.panel({{{0.70, 46}, {0.76, 76}}, {{0.92, 56}, {0.92, 80}}, {{1.08, 80}, {1.07, 84}}}, 0.0105F));
    part.addPair(
        Paint::Lamp,
        hull.panel({{{0.76, 60}, {0.785, 72}}, {{0.92, 67}, {0.92, 76}}, {{1.03, 78}, {1.03, 80}}}, 0.013F));
    for (const float z : {0.27F, 0.35F, 0.43F})
        part.addPair(Paint::Rubber,
                     hull.panel({{{z + 0.07F, 58}, {z - 0.04F, 82}}, {{z + 0.1F, 58}, {z, 82}}}, 0.0105F));

    part.addPair(Paint::Rubber,
                 hull.panel({{{-0.05, 58}, {-0.04, 92}}, {{-0.36, 72}, {-0.30, 104}}}, 0.003F));
    for (const float z : {-0.10F, -0.15F, -0.20F, -0.25F}) {
        const float top = 59 - 44 * z;
        part.addPair(Paint::Chrome, hull.panel({{{z, top}, {z + 0.02F, top + 27}},
                                                {{z - 0.016F, top}, {z + 0.004F, top + 27}}},
                                               0.009F));
    }

    part.add(Paint::Chrome,
             lathe({{0, -0.02}, {0.02, -0.02}, {0.02, 0.01}, {0.009, 0.04}, {0.002, 0.11}, {0, 0.11}}, 12),
             translation({0, -0.084, 1.39}));
    part.add(hoverPad(0.125F), translation({0, -0.195, 0.56}));
    part.add(hoverPad(0.14F), translation({0, -0.225, -0.22}));
    return part;
}

Assembly falconCockpit()
{
    const Loft tank({
        {-0.17, 0.05, 0.08, 0.13, 0.17, 2.4},
        {-0.08, 0.125, 0.06, 0.17, 0.275, 2.6},
        {0.08, 0.175, 0.06, 0.22, 0.335, 2.6},
        {0.22, 0.16, 0.08, 0.22, 0.32, 2.6},
        {0.31, 0.08, 0.12, 0.22, 0.27, 2.4},
    });
    Assembly part;
    part.add(Paint::Livery, tank.solid());
    part.addPair(
        Paint::Stripe,
        tank.panel({{{-0.14, 5}, {-0.14, 26}}, {{-0.06, 5}, {-0.06, 24}}, {{0.28, 5}, {0.28, 24}}}, 0.004F));
    part.addPair(Paint::Rubber, tank.panel({{{-0.09, 66}, {-0.09, 112}}, {{0.02, 76}, {0.08, 118}}}, 0.005F));
    part.add(Paint::Chrome,
             lathe({{0, -0.02}, {0.036, -0.02}, {0.036, 0.006}, {0.028, 0.012}, {0, 0.012}}, 20),
             aimed(tank.point({0.1, 0}), {0, 1, 0}));

    const Loft bubble(
        {{0.22, 0.165, 0.1, 0.27, 0.475}, {0.50, 0.16, 0.1, 0.21, 0.395}, {0.84, 0.04, 0.1, 0.14, 0.175}});
    part.add(windscreen(bubble, 0.84F, 0.42F, 0.27F, Paint::Rubber));
    part.add(handlebars({{0, 0.345, 0.32}, {0.14, 0.345, 0.32}, {0.37, 0.32, 0.21}}, Paint::Chrome));

    const glm::mat4 dash = aimed({0, 0.345, 0.41}, {0, -0.7, 1});
    part.add(Paint::Rubber, roundedBox({0.15, 0.08, 0.04}, 0.012F), dash);
    part.add(Paint::Glow, roundedBox({0.115, 0.04, 0.01}, 0.004F), dash * translation({0, 0.008, -0.018}));
    part.addPair(Paint::Chrome,
                 tube({{0.14, -0.12, 0}, {0.2, -0.16, -0.08}, {0.22, -0.16, -0.08}}, 0.011F, 0.03F));
    part.addPair(Paint::Rubber, tube({{0.205, -0.16, -0.08}, {0.31, -0.16, -0.08}}, 0.017F));
    return part;
}

Assembly falconTail()
{
    const Loft tail({
        {-1.22, 0.05, 0.285, 0.31, 0.33, 2.2},
        {-1.02, 0.125, 0.16, 0.255, 0.335, 1.9},
        {-0.76, 0.185, 0.04, 0.18, 0.325, 2.0},
        {-0.64, 0.19, 0.0, 0.14, 0.22, 2.4},
        {-0.42, 0.175, -0.02, 0.08, 0.13, 2.4},
        {-0.20, 0.12, 0.0, 0.05, 0.10, 2.4},
    });
    Assembly part;
    part.add(Paint::Livery, tail.solid());
    part.addPair(Paint::Stripe, tail.panel({{{-1.21, 5}, {-1.21, 26}}, {{-0.74, 4}, {-0.74, 21}}}, 0.004F));
    part.addPair(Paint::Chassis,
                 tail.panel({{{-1.21, 110}, {-1.21, 180}}, {{-0.55, 128}, {-0.55, 180}}}, 0.004F));
    part.addPair(Paint::Tail,
                 tail.panel({{{-1.215, 75}, {-1.215, 105}}, {{-1.0, 90}, {-1.02, 100}}}, 0.005F));
    part.add(Paint::Tail, roundedBox({0.09, 0.028, 0.03}, 0.01F), translation({0, 0.309, -1.218}));

    part.add(Paint::Chassis, lathe({{0, -0.96}, {0.095, -0.96}, {0.11, -0.85}, {0.11, -0.6}, {0, -0.6}}),
             translation({0, -0.02, 0}));
    for (const float z : {-0.93F, -0.89F, -0.85F})
        part.add(Paint::Chrome, hoop(0.108F, 0.014F, z), translation({0, -0.02, 0}));
    part.add(nozzle(0.1F), translation({0, -0.02, -1.08}));
    return part;
}

Assembly falconCanards()
{
    Assembly part;
    part.addPair(Paint::Stripe,
                 aerofoil({{{0.09, -0.06, 1.06}, 0.34, 0.035}, {{0.40, -0.11, 0.80}, 0.17, 0.016}}));
    part.addPair(Paint::Fin, aerofoil({{{0.385, -0.17, 0.74}, 0.13, 0.008},
                                       {{0.40, -0.11, 0.88}, 0.28, 0.022},
                                       {{0.44, 0.0, 0.66}, 0.11, 0.008}}));
    return part;
}

/// The right one, from its nozzle forward.
Assembly falconThruster()
{
    const Loft pod({
        {0.13, 0.102, -0.102, 0, 0.102, 2.0},
        {0.34, 0.125, -0.122, 0, 0.125, 2.2},
        {0.62, 0.118, -0.112, 0, 0.115, 2.6},
        {0.86, 0.088, -0.085, -0.01, 0.068, 3.2},
    });
    Assembly part;
    part.add(Paint::Chassis, pod.solid(28, 3));
    part.add(Paint::Livery, pod.panel({{{0.30, -130}, {0.30, 125}}, {{0.86, -130}, {0.86, 125}}}, 0.006F));
    part.add(Paint::Stripe, pod.panel({{{0.19, -130}, {0.19, 125}}, {{0.29, -130}, {0.29, 125}}}, 0.006F));
    part.add(Paint::Stripe, pod.panel({{{0.32, 68}, {0.32, 100}}, {{0.78, 90}, {0.82, 96}}}, 0.0085F));
    part.add(Paint::Glow, pod.panel({{{0.22, 129}, {0.22, 135}}, {{0.78, 129}, {0.78, 135}}}, 0.004F));
    part.add(mouth(pod, 0.86F, Paint::Stripe));
    part.add(nozzle(0.104F));

    part.add(Paint::Chassis,
             aerofoil({{{-0.26, 0.06, 0.86}, 0.44, 0.06}, {{-0.05, 0.01, 0.70}, 0.44, 0.045}}));
    part.add(Paint::Fin, aerofoil({{{0.03, 0.09, 0.60}, 0.40, 0.03},
                                   {{0.06, 0.17, 0.42}, 0.27, 0.022},
                                   {{0.125, 0.35, 0.19}, 0.17, 0.014}}));
    part.add(Paint::Stripe,
             aerofoil({{{0.125, 0.35, 0.19}, 0.17, 0.014}, {{0.15, 0.42, 0.10}, 0.13, 0.008}}));
    return part;
}

} // namespace

Design falcon()
{
    const Loft cushion({
        {-0.72, 0.08, 0.18, 0.24, 0.29, 2.6},
        {-0.62, 0.15, 0.12, 0.19, 0.245, 3},
        {-0.48, 0.17, 0.08, 0.135, 0.18, 3},
        {-0.28, 0.135, 0.07, 0.125, 0.172, 3},
        {-0.10, 0.085, 0.10, 0.16, 0.215, 2.6},
    });
    Design design{
        .spec = {.id = "falcon",
                 .displayName = "Falcon",
                 .massKg = 115,
                 .topSpeedMps = 33,
                 .hoverHeight = 1,
                 .liveryColor = "#dc2430",
                 .metalColor = "#555b67",
                 .glowColor = "#14c4ff",
                 .glowIntensity = 1.2},
        .stripeColor = "#f1f2f4",
        .saddleColor = "#2a2b30",
        .nodes =
            {
                falconHull().toNode("bike_body"),
                falconCockpit().toNode("bike_cockpit"),
                saddle(cushion, -0.58F, -0.18F, 5).toNode("bike_saddle"),
                falconTail().toNode("bike_tail"),
                falconCanards().toNode("bike_canards"),
                socketNode("seat", seatOn(cushion, -0.38F)),
                socketNode("nose_cam", {0, -0.02, 1.5}),
                socketNode("fx_exhaust", {0, -0.02, -1.08}),
                bodyCollider({0, 0.06, 0.12}, {0.46, 0.33, 1.34}),
            },
    };
    addThrusters(design, falconThruster(), {0.33, -0.09, -1.2});
    return design;
}

} // namespace mw::bikes::examples
