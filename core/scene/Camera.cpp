#include "scene/Camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace mw {
namespace {

constexpr float shortestDistance = 1e-7F;
constexpr float longestDistance = 1e10F;

/// Half the view's height at a depth of 1.
float slopeOf(const Camera& camera)
{
    return std::tan(glm::radians(camera.fov) / 2);
}

} // namespace

Camera Camera::lookingAt(const glm::vec3& eye, const glm::vec3& target, float fovDegrees)
{
    const glm::vec3 back = eye - target;
    return {.target = target,
            .yaw = glm::degrees(std::atan2(back.x, back.z)),
            .pitch = glm::degrees(std::atan2(back.y, std::hypot(back.x, back.z))),
            .distance = std::clamp(glm::length(back), shortestDistance, longestDistance),
            .fov = std::clamp(fovDegrees, 1.0F, 170.0F)};
}

glm::mat3 Camera::axes() const
{
    const float turn = glm::radians(yaw);
    const float tilt = glm::radians(pitch);
    const glm::vec3 right{std::cos(turn), 0, -std::sin(turn)};
    const glm::vec3 back{std::sin(turn) * std::cos(tilt), std::sin(tilt), std::cos(turn) * std::cos(tilt)};
    return {right, glm::cross(back, right), back};
}

glm::vec3 Camera::eye() const
{
    return target + axes()[2] * distance;
}

float Camera::viewHeight() const
{
    return 2 * distance * slopeOf(*this);
}

bool Camera::looksAlongAnAxis() const
{
    const glm::vec3 back = glm::abs(axes()[2]);
    return std::max({back.x, back.y, back.z}) > 0.999999F;
}

void Camera::setView(StandardView view)
{
    orthographic = view != StandardView::Iso;
    yaw = orthographic ? (view == StandardView::Side ? 90 : 0) : Camera{}.yaw;
    pitch = orthographic ? (view == StandardView::Top ? 90 : 0) : Camera{}.pitch;
}

void Camera::orbit(float yawBy, float pitchBy)
{
    yaw = std::remainder(yaw + yawBy, 360.0F);
    pitch = std::clamp(pitch + pitchBy, -90.0F, 90.0F);
}

void Camera::pan(const glm::vec2& pixels, const glm::vec2& size)
{
    target += axes() * glm::vec3(-pixels.x, pixels.y, 0) * (viewHeight() / size.y);
}

void Camera::zoom(float factor, const glm::vec3& towards)
{
    // Any nearer, and a float could not tell the eye from the target.
    const float nearest = std::max(shortestDistance, glm::length(target) * 1e-6F);
    const float wanted = std::min(std::max(distance * factor, nearest), longestDistance);
    target = towards + (target - towards) * (wanted / distance);
    distance = wanted;
}

void Camera::frame(std::span<const glm::vec3> points, float aspect, float fill)
{
    const auto isUsable = [](const glm::vec3& point) { return std::isfinite(glm::dot(point, point)); };
    const auto anchor = std::ranges::find_if(points, isUsable);
    if (anchor == points.end())
        return;

    // Slide each side of the view inwards until it touches a point. `low` and `high` are where the sides
    // then cross the plane through the anchor.
    const glm::mat3 toWorld = axes();
    const glm::vec2 slope = glm::vec2(aspect, 1) * slopeOf(*this) * fill;
    const glm::vec2 spread = orthographic ? glm::vec2(0) : slope;
    Box seen;
    glm::vec2 low(0);
    glm::vec2 high(0);
    for (const glm::vec3& point : points) {
        if (!isUsable(point))
            continue;
        const glm::vec3 local = (point - *anchor) * toWorld;
        seen.add(local);
        low = glm::min(low, glm::vec2(local) - spread * local.z);
        high = glm::max(high, glm::vec2(local) + spread * local.z);
    }

    const float middle = seen.center().z;
    target = *anchor + toWorld * glm::vec3((low + high) * 0.5F, middle);
    if (seen.longestSide() == 0)
        return;
    const glm::vec2 needed = (high - low) * 0.5F / slope - (orthographic ? 0 : middle);
    const float clearOfTheFront = orthographic ? seen.size().z * 0.01F : seen.size().z * 0.6F;
    distance = std::clamp(std::max({needed.x, needed.y, clearOfTheFront}), shortestDistance, longestDistance);
}

void Camera::frame(const Box& box, float aspect, float fill)
{
    if (box.isEmpty())
        return;
    std::array<glm::vec3, 8> corners;
    for (int index = 0; index < 8; ++index)
        corners[index] = box.corner(index);
    frame(corners, aspect, fill);
}

glm::mat4 Camera::viewMatrix() const
{
    const glm::mat3 toWorld = axes();
    glm::mat4 view(glm::transpose(toWorld));
    view[3] = glm::vec4(-(target * toWorld) - glm::vec3(0, 0, distance), 1);
    return view;
}

glm::mat4 Camera::projectionMatrix(float aspect, const Box& content) const
{
    float middle = distance;
    float reach = 0;
    if (!content.isEmpty() && std::isfinite(content.longestSide())) {
        middle = depthOf(content.center());
        reach = glm::dot(glm::abs(axes()[2]), content.size()) / 2;
    }
    reach = reach * 1.05F + viewHeight() * 0.05F;

    if (orthographic) {
        const float half = viewHeight() / 2;
        return glm::ortho(-half * aspect, half * aspect, -half, half, middle - reach, middle + reach);
    }
    const float nearPlane = std::max(middle - reach, distance * 0.005F);
    return glm::perspective(glm::radians(fov), aspect, nearPlane, std::max(middle + reach, nearPlane * 2));
}

Ray Camera::ray(const glm::vec2& pixel, const glm::vec2& size) const
{
    const glm::mat3 toWorld = axes();
    const glm::vec2 offset = (pixel - size * 0.5F) * (viewHeight() / size.y);
    const glm::vec3 across = toWorld * glm::vec3(offset.x, -offset.y, 0);
    if (orthographic)
        return {eye() + across, -toWorld[2], -std::numeric_limits<float>::infinity()};
    return {eye(), glm::normalize(across - toWorld[2] * distance)};
}

std::optional<glm::vec2> Camera::project(const glm::vec3& point, const glm::vec2& size) const
{
    const float pixelSize = pixelSizeAt(point, size);
    if (!(pixelSize > 0) || !std::isfinite(glm::dot(point, point)))
        return std::nullopt;
    const glm::vec3 local = (point - target) * axes();
    return size * 0.5F + glm::vec2(local.x, -local.y) / pixelSize;
}

float Camera::depthOf(const glm::vec3& point) const
{
    return distance - glm::dot(point - target, axes()[2]);
}

float Camera::pixelSizeAt(const glm::vec3& point, const glm::vec2& size) const
{
    return 2 * slopeOf(*this) * (orthographic ? distance : depthOf(point)) / size.y;
}

} // namespace mw
