#pragma once

#include "mesh/Box.h"

#include <optional>
#include <span>

namespace mw {

/// Front looks at the +Z face, Side at the +X face and Top straight down, all three orthographic. Iso is a
/// perspective view from +X +Y +Z.
enum class StandardView { Iso, Front, Side, Top };

/// The points `origin + t * direction`, for t from `start` on.
struct Ray {
    glm::vec3 origin;
    glm::vec3 direction;
    float start = 0; ///< Minus infinity for an orthographic camera, which also sees behind its eye.

    glm::vec3 at(float t) const { return origin + direction * t; }
};

/// A turntable camera. Angles are in degrees. Pixels count from the top left of a view `size` pixels large.
struct Camera {
    glm::vec3 target{0};
    float yaw = 38;   ///< 0 looks from +Z, 90 from +X.
    float pitch = 24; ///< 90 looks straight down.
    float distance = 5;
    float fov = 30;            ///< Vertical.
    bool orthographic = false; ///< Things at the target's depth keep their size when this changes.

    static Camera lookingAt(const glm::vec3& eye, const glm::vec3& target, float fovDegrees);

    /// The columns point right, up and from the target to the eye.
    glm::mat3 axes() const;
    glm::vec3 eye() const;
    /// How much of the world the view spans from bottom to top, at the target's depth.
    float viewHeight() const;
    bool looksAlongAnAxis() const;

    /// Turns the camera and leaves its target and distance.
    void setView(StandardView view);
    void orbit(float yawBy, float pitchBy);
    /// Drags what is at the target's depth across the view.
    void pan(const glm::vec2& pixels, const glm::vec2& size);
    /// Multiplies the distance by `factor`, while `towards` stays at its pixel.
    void zoom(float factor, const glm::vec3& towards);

    /// Keeps the direction and moves in until the content takes `fill` of the view's width or height. A
    /// single point is only centred, and nothing at all changes nothing.
    void frame(std::span<const glm::vec3> points, float aspect, float fill = defaultFill);
    void frame(const Box& box, float aspect, float fill = defaultFill);

    glm::mat4 viewMatrix() const;
    /// The near and far planes are fitted around `content`.
    glm::mat4 projectionMatrix(float aspect, const Box& content) const;

    /// The direction has length 1.
    Ray ray(const glm::vec2& pixel, const glm::vec2& size) const;
    /// Nothing for a point behind a perspective camera.
    std::optional<glm::vec2> project(const glm::vec3& point, const glm::vec2& size) const;
    /// How far in front of the eye a point is.
    float depthOf(const glm::vec3& point) const;
    /// The length in the world that one pixel covers at a point.
    float pixelSizeAt(const glm::vec3& point, const glm::vec2& size) const;

    bool operator==(const Camera&) const = default;

    static constexpr float defaultFill = 0.8F;
};

} // namespace mw
