#include "scene/Wireframes.h"

#include <cmath>
#include <numbers>

namespace mw::wireframe {
namespace {

constexpr glm::vec3 alongX{1, 0, 0};
constexpr glm::vec3 alongY{0, 1, 0};
constexpr glm::vec3 alongZ{0, 0, 1};

/// Starts at `center + from` and turns towards `center + towards`.
void addArc(Ends& ends, const glm::vec3& center, const glm::vec3& from, const glm::vec3& towards,
            int halfTurns)
{
    constexpr int stepsPerHalfTurn = 24;
    const auto point = [&](int step) {
        const float angle = std::numbers::pi_v<float> * float(step) / stepsPerHalfTurn;
        return center + from * std::cos(angle) + towards * std::sin(angle);
    };
    for (int step = 0; step < stepsPerHalfTurn * halfTurns; ++step)
        ends.insert(ends.end(), {point(step), point(step + 1)});
}

} // namespace

Ends box(const Box& box)
{
    Ends ends;
    for (int corner = 0; corner < 8; ++corner) {
        for (const int axisBit : {1, 2, 4}) {
            if ((corner & axisBit) == 0)
                ends.insert(ends.end(), {box.corner(corner), box.corner(corner | axisBit)});
        }
    }
    return ends;
}

Ends sphere(float radius)
{
    Ends ends;
    addArc(ends, {}, alongX * radius, alongY * radius, 2);
    addArc(ends, {}, alongY * radius, alongZ * radius, 2);
    addArc(ends, {}, alongZ * radius, alongX * radius, 2);
    return ends;
}

Ends cylinder(float radius, float height)
{
    const glm::vec3 top = alongY * (height / 2);
    Ends ends;
    for (const glm::vec3& center : {top, -top})
        addArc(ends, center, alongX * radius, alongZ * radius, 2);
    for (const glm::vec3& side : {alongX, -alongX, alongZ, -alongZ})
        ends.insert(ends.end(), {side * radius + top, side * radius - top});
    return ends;
}

Ends capsule(float radius, float height)
{
    Ends ends = cylinder(radius, height);
    for (const glm::vec3& pole : {alongY, -alongY}) {
        for (const glm::vec3& side : {alongX, alongZ})
            addArc(ends, pole * (height / 2), side * radius, pole * radius, 1);
    }
    return ends;
}

Ends arrow(const glm::vec3& from, const glm::vec3& to, float headLength)
{
    const glm::vec3 direction = glm::normalize(to - from);
    const glm::vec3 side =
        glm::normalize(glm::cross(direction, std::abs(direction.y) < 0.9F ? alongY : alongZ));
    const glm::vec3 neck = to - direction * headLength;
    return {from, to, to, neck + side * (headLength / 2), to, neck - side * (headLength / 2)};
}

Ends transformed(Ends ends, const glm::mat4& transform)
{
    for (glm::vec3& end : ends)
        end = transform * glm::vec4(end, 1);
    return ends;
}

} // namespace mw::wireframe
