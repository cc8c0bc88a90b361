// Widens each segment into a strip of constant width on screen.

in vec2 corner; // x is 0 at the start and 1 at the end; y is -1 or 1.
in vec4 start;  // With the length of line before it, for dashes.
in vec4 end;
in vec4 color;
in vec2 stroke; // Width in points, and 1 if dashed.

uniform mat4 toView;
uniform mat4 toClip;
uniform vec4 frame;
uniform float pointSize; // The length in the world of one point, at the camera's target.

out vec4 lineColor;
out vec3 across; // Pixels from the middle times w, then w, which undoes perspective; half the width.
out vec2 dash;

vec4 clipped(vec4 point, vec4 other)
{
    float inside = point.z + point.w;
    float otherInside = other.z + other.w;
    return inside < 0.0 && otherInside > 0.0 ? mix(point, other, inside / (inside - otherInside)) : point;
}

// Moved a little towards the eye, so that a line lying on a surface is not hidden by it.
vec4 lifted(vec3 point)
{
    vec3 seen = (toView * vec4(point, 1.0)).xyz;
    if (frame.w > 0.0)
        seen.z += 3.0 * pointSize;
    else
        seen *= 1.0 - 6.0 * frame.z / (frame.y * toClip[1][1]);
    return toClip * vec4(seen, 1.0);
}

void main()
{
    vec4 first = lifted(start.xyz);
    vec4 last = lifted(end.xyz);
    vec4 from = clipped(first, last);
    vec4 to = clipped(last, first);
    vec2 along = (to.xy / to.w - from.xy / from.w) * frame.xy;
    along /= max(length(along), 1e-9);

    float halfWidth = 0.5 * stroke.x * frame.z;
    float offset = corner.y * (halfWidth + 1.0);
    gl_Position = corner.x < 0.5 ? from : to;
    gl_Position.xy += vec2(-along.y, along.x) * offset * 2.0 / frame.xy * gl_Position.w;

    lineColor = color;
    across = vec3(offset * gl_Position.w, gl_Position.w, halfWidth);
    dash = vec2(mix(start.w, end.w, corner.x) / (11.0 * pointSize), stroke.y);
}
