// Draws a line around the silhouette of the selected parts.

out vec4 pixel;

uniform sampler2D silhouette;
uniform vec4 frame;
uniform vec4 selectionColor;

float covered(vec2 offset)
{
    vec2 at = clamp(gl_FragCoord.xy + offset * frame.z, vec2(0.5), frame.xy - 0.5);
    return textureLod(silhouette, at / vec2(textureSize(silhouette, 0)), 0.0).a;
}

void main()
{
    float around = covered(vec2(1.8, 0.7)) + covered(vec2(-0.7, 1.8)) + covered(vec2(-1.8, -0.7))
        + covered(vec2(0.7, -1.8)) + covered(vec2(0.7, 1.8)) + covered(vec2(-1.8, 0.7))
        + covered(vec2(-0.7, -1.8)) + covered(vec2(1.8, -0.7));
    float edge = clamp(min(around * 0.5, (8.0 - around) * 0.5 - 0.5), 0.0, 1.0);
    pixel = vec4(selectionColor.rgb, edge);
}
