#include "kits/bikes/examples/Fittings.h"

#include "mesh/Smoothing.h"

#include <cmath>

namespace mw::bikes::examples {
namespace {

constexpr float pleatHeight = 0.007F;

Mesh turned(Contour profile, float radius, int sides = 24)
{
    for (glm::vec2& point : profile)
        point *= radius;
    return lathe(profile, sides);
}

} // namespace

Mesh aerofoil(const std::vector<Rib>& ribs)
{
    // Shares of the chord and of the thickness.
    const Contour section{{0, 0},     {0.03, 0.22}, {0.14, 0.43}, {0.35, 0.5},   {0.7, 0.33},  {1, 0.04},
                          {1, -0.04}, {0.7, -0.33}, {0.35, -0.5}, {0.14, -0.43}, {0.03, -0.22}};
    std::vector<Polyline> rings;
    for (std::size_t index = 0; index < ribs.size(); ++index) {
        const Rib& rib = ribs[index];
        const glm::vec3 span = ribs[std::min(index + 1, ribs.size() - 1)].leadingEdge -
                               ribs[index == 0 ? 0 : index - 1].leadingEdge;
        const glm::vec3 up = glm::normalize(glm::vec3(-span.y, span.x, 0));
        Polyline& ring = rings.emplace_back();
        for (const glm::vec2& share : section)
            ring.push_back(rib.leadingEdge - glm::vec3(0, 0, share.x * rib.chord) +
                           up * (share.y * rib.thickness));
    }
    return skin(rings);
}

Mesh hoop(float radius, float thickness, float z, int sides)
{
    const float half = thickness / 2;
    const float bevel = thickness / 4;
    return lathe({{radius - half, z - half},
                  {radius + bevel, z - half},
                  {radius + half, z - bevel},
                  {radius + half, z + bevel},
                  {radius + bevel, z + half},
                  {radius - half, z + half}},
                 sides);
}

Mesh fanBlade(float hubRadius, float tipRadius, float chord)
{
    std::vector<Polyline> rings;
    for (const float share : {0.0F, 0.55F, 1.0F}) {
        const float pitch = glm::radians(std::lerp(55.0F, 28.0F, share));
        const glm::vec3 along =
            glm::vec3(0, std::cos(pitch), std::sin(pitch)) * chord * std::lerp(0.3F, 0.5F, share);
        const glm::vec3 across = glm::vec3(0, -std::sin(pitch), std::cos(pitch)) * chord * 0.04F;
        const glm::vec3 centre(std::lerp(hubRadius, tipRadius, share), share * share * chord * 0.4F, 0);
        rings.push_back({centre + along, centre + across, centre - along, centre - across});
    }
    return skin(rings);
}

Assembly intake(float radius, int blades)
{
    const int sides = 2 * blades;
    Assembly part;
    part.add(Paint::Chrome, turned({{1, 0},
                                    {0.99, 0.16},
                                    {0.96, 0.3},
                                    {0.92, 0.37},
                                    {0.87, 0.38},
                                    {0.83, 0.33},
                                    {0.81, 0.22},
                                    {0.81, 0}},
                                   radius, sides));
    part.add(Paint::Rubber, turned({{0, 0}, {0.85, 0}, {0.85, 0.02}, {0, 0.02}}, radius, 12));
    part.add(Paint::Stripe,
             turned({{0, 0}, {0.28, 0}, {0.27, 0.22}, {0.2, 0.38}, {0.1, 0.5}, {0, 0.56}}, radius, 16));
    part.addAround(Paint::Chrome,
                   transformed(fanBlade(0.22F * radius, 0.81F * radius, 3.6F * radius / float(blades)),
                               translation({0, 0, 0.13F * radius})),
                   blades);
    return part;
}

Assembly nozzle(float radius)
{
    Assembly part;
    part.add(
        Paint::Chassis,
        turned({{0, 1.3}, {1, 1.3}, {1, 0.85}, {0.84, 0.7}, {0.72, 0.12}, {0.68, 0.5}, {0, 0.5}}, radius));
    part.add(Paint::Lamp, turned({{0, 0.52}, {0.3, 0.52}, {0.27, 0.3}, {0.16, 0.12}, {0, 0.04}}, radius, 16));
    part.add(Paint::Glow, turned({{0.69, 0.52}, {0.66, 0.14}, {0.55, 0.34}, {0.24, 0.48}}, radius));

    const auto edge = [radius](float reach, float halfWidth, float z) {
        return Polyline{glm::vec3(reach, -halfWidth, z) * radius, glm::vec3(reach, halfWidth, z) * radius,
                        glm::vec3(reach - 0.07F, halfWidth, z) * radius,
                        glm::vec3(reach - 0.07F, -halfWidth, z) * radius};
    };
    part.addAround(Paint::Chrome,
                   skin({edge(0.98F, 0.19F, 0.82F), edge(0.93F, 0.18F, 0.45F), edge(0.78F, 0.13F, 0)}), 14);
    return part;
}

Assembly mouth(const Loft& duct, float z, Paint lip)
{
    const CrossSection end = duct.sectionAt(z);
    const glm::vec3 centre(0, end.waist, z);
    const auto ring = [&](float scale, float ahead) {
        Polyline points = duct.ring(z, 28);
        for (glm::vec3& point : points)
            point = centre + (point - centre) * scale + glm::vec3(0, 0, ahead);
        return points;
    };

    Assembly part;
    part.add(lip, skin({ring(1.06F, -0.01F), ring(1.04F, 0.018F), ring(0.97F, 0.032F), ring(0.88F, 0.028F),
                        ring(0.84F, -0.01F)},
                       SkinEnds::Joined));
    part.add(Paint::Rubber, skin({ring(0.9F, -0.005F), ring(0.9F, 0.004F)}));
    for (const float degrees : {58.0F, 90.0F, 122.0F}) {
        const glm::vec3 side = (duct.point({z, degrees}) - centre) * 0.92F;
        part.add(Paint::Chassis,
                 extrusion({{-side.x, -0.004}, {side.x, -0.004}, {side.x, 0.004}, {-side.x, 0.004}}, 0.02F,
                           0.002F),
                 translation(centre + glm::vec3(0, side.y, 0.01)));
    }
    return part;
}

Assembly hoverPad(float radius)
{
    Assembly coil;
    coil.add(Paint::Chassis,
             turned({{0, -0.4}, {0.6, -0.4}, {0.92, -0.16}, {1, -0.02}, {1, 0.06}, {0, 0.06}}, radius));
    coil.add(Paint::Glow, turned({{0, 0.05}, {0.94, 0.05}, {0.92, 0.16}, {0, 0.16}}, radius));
    coil.add(Paint::Chassis, turned({{0.62, 0.15}, {0.97, 0.15}, {0.88, 0.24}, {0.66, 0.24}}, radius));
    coil.add(Paint::Chrome, turned({{0, 0.15}, {0.36, 0.15}, {0.28, 0.25}, {0, 0.28}}, radius, 16));
    Assembly part;
    part.add(coil, rotation(90, {1, 0, 0}));
    return part;
}

Assembly headlamp(float radius)
{
    Assembly part;
    part.add(Paint::Chrome, turned({{0, -1.9},
                                    {0.5, -1.6},
                                    {0.9, -0.9},
                                    {1.05, -0.2},
                                    {1.05, 0.05},
                                    {0.97, 0.16},
                                    {0.84, 0.12},
                                    {0.82, 0},
                                    {0, 0}},
                                   radius, 20));
    part.add(Paint::Lamp,
             turned({{0, -0.1}, {0.84, -0.1}, {0.83, 0.06}, {0.5, 0.22}, {0, 0.28}}, radius, 20));
    return part;
}

Assembly handlebars(const Polyline& path, Paint paint)
{
    Assembly grip;
    grip.add(Paint::Rubber, lathe({{0, -0.135},
                                   {0.028, -0.135},
                                   {0.028, -0.127},
                                   {0.019, -0.122},
                                   {0.022, -0.06},
                                   {0.019, 0},
                                   {0, 0}},
                                  12));
    grip.add(Paint::Chrome, lathe({{0, 0}, {0.021, 0}, {0.021, 0.012}, {0.013, 0.022}, {0, 0.022}}, 12));
    grip.add(Paint::Chassis, roundedBox({0.056, 0.046, 0.036}, 0.01F), translation({-0.005, 0, -0.155}));
    grip.add(Paint::Chrome,
             tube({{-0.02, 0, -0.155}, {-0.068, -0.004, -0.135}, {-0.058, -0.008, -0.07}, {-0.072, -0.01, 0}},
                  0.006F, 0.02F, 9));

    Assembly part;
    part.add(Paint::Chassis, roundedBox({0.1, 0.1, 0.05}, 0.014F),
             translation(path.front() - glm::vec3(0, 0.028, 0)));
    part.addPair(paint, tube(path, 0.014F, 0.06F));
    part.addPair(grip, aimed(path.back(), path.back() - path[path.size() - 2]));
    return part;
}

Assembly windscreen(const Loft& bubble, float frontZ, float footZ, float topZ, Paint rim)
{
    constexpr std::uint32_t rows = 10;
    constexpr std::uint32_t columns = 21;
    Mesh pane;
    for (std::uint32_t row = 0; row < rows; ++row) {
        for (std::uint32_t column = 0; column < columns; ++column) {
            const float side = 2 * float(column) / (columns - 1) - 1;
            const float rimZ = std::lerp(topZ, footZ, side * side);
            pane.positions.push_back(
                bubble.point({std::lerp(frontZ, rimZ, float(row) / (rows - 1)), 100 * side}));
            const std::uint32_t here = row * columns + column;
            if (row > 0 && column > 0)
                pane.indices.insert(pane.indices.end(), {here, here - 1, here - columns - 1, here,
                                                         here - columns - 1, here - columns});
        }
    }

    Assembly part;
    part.add(Paint::Glass, smoothed(pane));
    part.add(rim, tube(Polyline(pane.positions.end() - columns, pane.positions.end()), 0.006F, 0, 9));
    return part;
}

Assembly saddle(const Loft& cushion, float rearZ, float frontZ, int pleats)
{
    Assembly part;
    part.add(Paint::Saddle, cushion.solid(28, 3));
    const float pitch = (frontZ - rearZ) / float(pleats);
    for (int pleat = 0; pleat < pleats; ++pleat) {
        const float rear = rearZ + pitch * float(pleat) + 0.004F;
        const float front = rear + pitch - 0.008F;
        part.add(Paint::Saddle,
                 cushion.panel({{{rear, -66}, {rear, 66}}, {{front, -66}, {front, 66}}}, pleatHeight));
    }
    return part;
}

glm::vec3 seatOn(const Loft& cushion, float z)
{
    return {0, std::round((cushion.sectionAt(z).top + pleatHeight) * 1000) / 1000, z};
}

} // namespace mw::bikes::examples
