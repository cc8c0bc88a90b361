in vec4 lineColor;
in vec3 across;
in vec2 dash;
out vec4 pixel;

uniform float opacity;

void main()
{
    float cover = clamp(across.z + 0.5 - abs(across.x / across.y), 0.0, 1.0);
    float inDash = clamp((0.3 - abs(fract(dash.x) - 0.5)) / max(fwidth(dash.x), 1e-6) + 0.5, 0.0, 1.0);
    pixel = vec4(lineColor.rgb, lineColor.a * opacity * cover * mix(1.0, inDash, dash.y));
}
