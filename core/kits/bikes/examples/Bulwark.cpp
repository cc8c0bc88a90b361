#include "kits/bikes/examples/Design.h"
#include "kits/bikes/examples/Fittings.h"

namespace mw::bikes::examples {
namespace {

Assembly porthole(Paint rim)
{
    Assembly part;
    part.add(rim, lathe({{0.024, -0.012}, {0.041, -0.012}, {0.036, 0.006}, {0.027, 0.006}}, 16));
    part.add(Paint::Glow, lathe({{0, -0.01}, {0.028, 0}, {0, 0.004}}, 16));
    return part;
}

Assembly bulwarkProw()
{
    const Loft prow({
        {0.44, 0.30, -0.26, -0.02, 0.38, 2.6},
        {0.60, 0.37, -0.28, -0.04, 0.42, 2.7},
        {0.90, 0.345, -0.28, -0.06, 0.345, 2.7},
        {1.14, 0.27, -0.26, -0.07, 0.215, 2.8},
        {1.27, 0.19, -0.22, -0.07, 0.10, 3.0},
    });
    Assembly part;
    part.add(Paint::Chassis, prow.solid(36, 3));
    part.add(
        Paint::Livery,
        prow.panel({{{0.45, -58}, {0.45, 58}}, {{0.9, -60}, {0.9, 60}}, {{1.265, -72}, {1.265, 72}}}, 0.01F));
    part.add(Paint::Stripe, prow.panel({{{0.46, -20}, {0.46, 20}}, {{1.26, -16}, {1.26, 16}}}, 0.013F));
    part.addPair(
        Paint::Chrome,
        prow.panel({{{0.45, 58.5}, {0.45, 61}}, {{0.9, 60.5}, {0.9, 63}}, {{1.265, 72.5}, {1.265, 77}}},
                   0.016F));
    part.addPair(
        Paint::Stripe,
        prow.panel({{{0.45, 61.5}, {0.45, 122}}, {{0.9, 63.5}, {0.9, 122}}, {{1.265, 77.5}, {1.265, 124}}},
                   0.01F));
    part.add(Paint::Chrome, prow.panel({{{0.44, -130}, {0.44, 130}}, {{0.458, -130}, {0.458, 130}}}, 0.018F));
    for (const float z : {0.58F, 0.70F, 0.82F}) {
        const LoftSpot port{z, 76};
        part.addPair(porthole(Paint::Chrome), aimed(prow.point(port, 0.012F), prow.normal(port)));
    }

    part.add(mouth(prow, 1.27F, Paint::Chrome));
    for (int bar = -3; bar <= 3; ++bar) {
        const float x = 0.042F * float(bar);
        const float reach = 0.145F - 0.004F * float(bar * bar);
        part.add(Paint::Chrome, tube({{x, -0.06F + reach, 1.29},
                                      {x, -0.06, 1.335F - 0.003F * float(bar * bar)},
                                      {x, -0.06F - reach, 1.29}},
                                     0.008F, 0.1F, 9));
    }
    part.add(headlamp(0.092F), translation({0, 0.283, 1.175}));
    return part;
}

/// The right one: a float beside the prow, over a hover pad.
Assembly bulwarkSponson()
{
    const Loft shell({
        {0.30, 0.02, -0.25, -0.24, -0.22, 2.2},
        {0.55, 0.13, -0.28, -0.22, -0.11, 2.4},
        {0.88, 0.165, -0.29, -0.21, -0.03, 2.4},
        {1.08, 0.13, -0.28, -0.20, -0.07, 2.3},
        {1.17, 0.065, -0.25, -0.19, -0.13, 2.0},
    });
    Assembly part;
    part.add(Paint::Livery, shell.solid(24, 3));
    part.add(Paint::Chrome, shell.panel({{{0.32, 86}, {0.32, 102}}, {{1.16, 86}, {1.16, 102}}}, 0.007F));
    part.add(Paint::Stripe, shell.panel({{{0.36, 8}, {0.36, 16}}, {{1.15, -2}, {1.15, 26}}}, 0.004F));
    part.add(headlamp(0.062F), translation({0, -0.19, 1.195}));
    part.add(hoverPad(0.145F), translation({0, -0.28, 0.84}));
    return part;
}

Assembly bulwarkFrame()
{
    const Loft keel({
        {-1.10, 0.13, -0.17, -0.06, 0.04, 2.6},
        {-0.75, 0.25, -0.27, -0.08, 0.07, 3.2},
        {-0.25, 0.25, -0.29, -0.12, 0.05, 3.2},
        {-0.05, 0.25, -0.29, -0.20, -0.13, 3.6},
        {0.50, 0.28, -0.28, -0.20, -0.13, 3.6},
    });
    Assembly part;
    part.add(Paint::Chassis, keel.solid(24, 2));
    part.add(hoverPad(0.2F), translation({0, -0.3, -0.42}));
    part.add(nozzle(0.105F), translation({0, -0.06, -1.22}));

    part.addPair(Paint::Chrome, roundedBox({0.24, 0.03, 0.42}, 0.012F), translation({0.35, -0.235, 0.16}));
    for (const float x : {0.31F, 0.365F, 0.42F})
        part.addPair(Paint::Rubber, roundedBox({0.034, 0.016, 0.35}, 0.006F), translation({x, -0.218, 0.16}));

    // A V-twin's finned barrels, glowing between the fins.
    Assembly barrel;
    barrel.add(Paint::Glow, lathe({{0, 0}, {0.08, 0}, {0.08, 0.24}, {0, 0.24}}, 16));
    for (int fin = 0; fin < 5; ++fin)
        barrel.add(Paint::Chassis, lathe({{0.074, -0.004}, {0.098, 0.01}, {0.074, 0.024}}, 16),
                   translation({0, 0, 0.06F + 0.036F * float(fin)}));
    barrel.add(Paint::Chrome,
               lathe({{0, 0.235}, {0.095, 0.235}, {0.095, 0.265}, {0.07, 0.29}, {0, 0.3}}, 16));
    for (const float z : {0.08F, 0.30F})
        part.addPair(barrel, aimed({0.05, -0.17, z}, {0.5, 1, 0}));
    return part;
}

Assembly bulwarkCockpit()
{
    const Loft tank({
        {-0.20, 0.04, 0.05, 0.10, 0.14, 2.2},
        {-0.08, 0.13, 0.05, 0.15, 0.245, 2.3},
        {0.16, 0.225, 0.09, 0.23, 0.375, 2.3},
        {0.36, 0.22, 0.10, 0.25, 0.395, 2.3},
        {0.48, 0.13, 0.14, 0.25, 0.35, 2.3},
    });
    Assembly part;
    part.add(Paint::Livery, tank.solid());
    part.addPair(Paint::Stripe, tank.panel({{{-0.10, 80}, {-0.10, 86}},
                                            {{0.16, 60}, {0.16, 102}},
                                            {{0.33, 58}, {0.33, 104}},
                                            {{0.40, 72}, {0.40, 92}}},
                                           0.004F));
    part.add(Paint::Chrome, tank.panel({{{-0.16, -12}, {-0.16, 12}}, {{0.42, -13}, {0.42, 13}}}, 0.008F));
    for (const float z : {0.14F, 0.26F})
        part.add(porthole(Paint::Chassis), aimed(tank.point({z, 0}, 0.012F), tank.normal({z, 0})));

    const Loft bubble({{0.46, 0.29, 0.2, 0.36, 0.76, 2.6},
                       {0.66, 0.27, 0.2, 0.31, 0.60, 2.5},
                       {0.88, 0.15, 0.2, 0.27, 0.34, 2.2}});
    part.add(windscreen(bubble, 0.88F, 0.6F, 0.5F, Paint::Chrome));
    part.add(handlebars({{0, 0.435, 0.44}, {0.12, 0.435, 0.44}, {0.2, 0.58, 0.35}, {0.42, 0.54, 0.16}},
                        Paint::Chrome));
    return part;
}

Assembly bulwarkTail()
{
    const Loft deck({
        {-1.30, 0.05, 0.05, 0.08, 0.11, 2.2},
        {-1.12, 0.17, 0.02, 0.09, 0.22, 2.4},
        {-0.85, 0.25, -0.04, 0.07, 0.27, 2.6},
        {-0.62, 0.27, -0.08, 0.02, 0.12, 2.8},
        {-0.20, 0.23, -0.08, 0.0, 0.07, 2.8},
    });
    Assembly part;
    part.add(Paint::Livery, deck.solid());
    part.add(Paint::Stripe, deck.panel({{{-1.29, -18}, {-1.29, 18}}, {{-0.82, -24}, {-0.82, 24}}}, 0.004F));
    part.add(Paint::Tail, roundedBox({0.12, 0.05, 0.05}, 0.02F), translation({0, 0.08, -1.295}));

    const glm::mat4 backrest = aimed({0, 0.37, -0.79}, {0, 0.3, 1});
    part.add(Paint::Saddle, roundedBox({0.3, 0.24, 0.08}, 0.038F), backrest);
    part.add(
        Paint::Chrome,
        tube({{-0.14, -0.22, -0.045}, {-0.11, 0.17, -0.045}, {0.11, 0.17, -0.045}, {0.14, -0.22, -0.045}},
             0.013F, 0.08F),
        backrest);
    return part;
}

/// The right one, from its nozzle forward.
Assembly bulwarkTurbine()
{
    Assembly part;
    part.add(nozzle(0.2F));
    part.add(Paint::Chassis, lathe({{0, 0.25}, {0.19, 0.25}, {0.21, 0.45}, {0.21, 1.05}, {0, 1.05}}, 28));
    part.add(Paint::Glow, lathe({{0.18, 0.28}, {0.201, 0.29}, {0.204, 0.32}, {0.18, 0.33}}, 28));
    part.addAround(Paint::Chrome, tube({{0.195, 0, 0.2}, {0.218, 0, 0.42}}, 0.01F, 0, 9), 12);
    part.add(Paint::Livery, lathe({{0.2, 0.38},
                                   {0.228, 0.38},
                                   {0.248, 0.5},
                                   {0.262, 0.65},
                                   {0.266, 0.8},
                                   {0.263, 0.895},
                                   {0.2, 0.895}},
                                  36));
    part.add(Paint::Chrome, lathe({{0.255, 0.885}, {0.271, 0.905}, {0.255, 0.925}}, 36));
    part.add(Paint::Stripe,
             lathe({{0.2, 0.915}, {0.262, 0.915}, {0.256, 1.0}, {0.246, 1.08}, {0.2, 1.08}}, 36));
    part.add(intake(0.244F, 18), translation({0, 0, 1.08}));

    for (const float degrees : {-13.0F, 0.0F, 13.0F})
        part.add(Paint::Chrome,
                 tube({{0.238, 0, 0.45}, {0.264, 0, 0.65}, {0.266, 0, 0.84F - std::abs(degrees) / 200}},
                      0.008F, 0.1F, 9),
                 rotation(degrees, {0, 0, 1}));
    part.add(Paint::Chassis, aerofoil({{{-0.34, 0, 1.02}, 0.6, 0.14}, {{-0.18, 0, 0.98}, 0.55, 0.12}}));

    const glm::mat4 lean = rotation(-12, {0, 0, 1});
    part.add(
        Paint::Fin,
        aerofoil(
            {{{0, 0.24, 0.9}, 0.5, 0.05}, {{0, 0.31, 0.66}, 0.34, 0.04}, {{0, 0.41, 0.40}, 0.16, 0.024}}),
        lean);
    part.add(Paint::Tail, lathe({{0, -0.07}, {0.014, -0.05}, {0.022, 0}, {0, 0}}, 12),
             lean * translation({0, 0.41, 0.26}));
    part.add(Paint::Chrome, lathe({{0, 0}, {0.024, 0}, {0.022, 0.08}, {0.012, 0.16}, {0, 0.19}}, 12),
             lean * translation({0, 0.41, 0.26}));
    return part;
}

} // namespace

Design bulwark()
{
    const Loft cushion({
        {-0.80, 0.12, 0.15, 0.22, 0.27, 2.6},
        {-0.72, 0.21, 0.08, 0.19, 0.26, 3},
        {-0.58, 0.25, 0.04, 0.12, 0.175, 3.2},
        {-0.36, 0.22, 0.02, 0.09, 0.15, 3},
        {-0.13, 0.10, 0.04, 0.12, 0.19, 2.6},
    });
    Assembly sponsons;
    sponsons.addPair(bulwarkSponson(), translation({0.41, 0, 0}));
    const Assembly turbine = bulwarkTurbine();
    const glm::vec3 right(0.52, -0.02, -1.34);
    const glm::vec3 left = right * glm::vec3(-1, 1, 1);
    return {
        .spec = {.id = "bulwark",
                 .displayName = "Bulwark",
                 .massKg = 215,
                 .topSpeedMps = 27,
                 .hoverHeight = 1.1,
                 .liveryColor = "#17788c",
                 .metalColor = "#53565e",
                 .glowColor = "#ff8c0a",
                 .glowIntensity = 1.1},
        .stripeColor = "#efe4c8",
        .saddleColor = "#8a4d2a",
        .nodes =
            {
                bulwarkFrame().toNode("bike_body"),
                bulwarkProw().toNode("bike_fairing"),
                sponsons.toNode("bike_sponsons"),
                bulwarkCockpit().toNode("bike_cockpit"),
                saddle(cushion, -0.72F, -0.2F, 7).toNode("bike_saddle"),
                bulwarkTail().toNode("bike_tail"),
                turbine.mirrored().toNode("bike_turbine_l", left),
                turbine.toNode("bike_turbine_r", right),
                socketNode("seat", seatOn(cushion, -0.46F)),
                socketNode("nose_cam", {0, 0.16, 1.36}),
                socketNode("fx_thruster_l", left),
                socketNode("fx_thruster_r", right),
                socketNode("fx_exhaust", {0, -0.06, -1.22}),
                bodyCollider({0, 0.07, 0}, {0.78, 0.42, 1.34}),
            },
    };
}

} // namespace mw::bikes::examples
