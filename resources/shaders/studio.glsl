// The light: a dome, a floor and four soft boxes, as formulas. Directions are in the studio's space, which
// stays upright and turns with the camera: +X is to its right and +Z is towards it.

const vec3 keyAxis = vec3(-0.512, 0.666, 0.543);
const vec3 fillAxis = vec3(0.880, 0.180, 0.440);
const vec3 rimAxis = vec3(0.440, 0.520, -0.732);
const vec3 edgeAxis = vec3(-0.860, 0.100, -0.500);
const vec3 keyLight = vec3(1.00, 0.975, 0.94);
const vec3 fillLight = vec3(0.93, 0.965, 1.00);

// A rectangle of light as a surface reflects it. `blur` spreads it out and keeps its energy.
float softBox(vec3 direction, vec3 axis, vec2 halfSize, float blur)
{
    vec3 across = normalize(cross(vec3(0.0, 1.0, 0.0), axis));
    // Stereographic, so that a blurred box fades out smoothly all the way round.
    vec2 at = vec2(dot(direction, across), dot(direction, cross(axis, across)));
    at = abs(at) * 2.0 / max(1.0 + dot(direction, axis), 1e-3);
    vec2 spread = max(halfSize, vec2(blur * 0.7));
    vec2 cover = (1.0 - smoothstep(spread - blur, spread + blur, at)) * halfSize / spread;
    return dot(direction, axis) > -0.9 ? cover.x * cover.y : 0.0;
}

vec3 reflectedLight(vec3 direction, float roughness)
{
    float blur = 0.03 + 1.15 * roughness * roughness;
    float height = direction.y;
    float ground = 0.06 + smoothstep(0.1, 0.75, -height) * (0.36 - 0.2 * direction.x);
    float dome = mix(0.46, 0.24, smoothstep(0.0, 0.7, height)) + 0.42 * smoothstep(0.65, 1.0, height);
    float room = mix(ground, dome, smoothstep(-0.16 - blur, -0.08 + blur, height));
    room *= 1.0 + 0.30 * direction.z - 0.20 * direction.x;
    return vec3(0.98, 1.0, 1.04) * room
        + keyLight * 5.0 * softBox(direction, keyAxis, vec2(0.40, 0.28), blur)
        + fillLight * 2.0 * softBox(direction, fillAxis, vec2(0.15, 0.50), blur)
        + fillLight * 3.2 * softBox(direction, rimAxis, vec2(0.50, 0.14), blur)
        + keyLight * 1.8 * softBox(direction, edgeAxis, vec2(0.10, 0.55), blur);
}

float wrapped(vec3 normal, vec3 axis)
{
    float facing = max(dot(normal, axis) + 0.25, 0.0) / 1.25;
    return facing * (0.6 + 0.4 * facing);
}

// About 1 on a face turned to the key light, so that it shows its own base colour.
vec3 diffuseLight(vec3 normal)
{
    return vec3(0.98, 1.0, 1.04) * (0.20 + 0.075 * normal.y + 0.06 * normal.z)
        + keyLight * 0.82 * wrapped(normal, keyAxis)
        + fillLight * (0.17 * wrapped(normal, fillAxis) + 0.20 * wrapped(normal, rimAxis));
}

vec3 shade(vec3 base, float metallic, float roughness, float occlusion, vec3 normal, vec3 toEye)
{
    float facing = clamp(dot(normal, toEye), 0.0, 1.0);
    float gloss = 1.0 - roughness;
    vec3 headOn = mix(vec3(0.04), base, metallic);
    float grazing = pow(1.0 - facing, 5.0) * gloss * (0.3 + 0.7 * gloss);
    vec3 reflectance = mix(headOn * mix(0.45 + 0.55 * gloss, 1.0, metallic), vec3(1.0), grazing);
    // A rough surface gathers light from around its normal rather than the mirror direction.
    vec3 mirrored = normalize(mix(reflect(-toEye, normal), normal, roughness * roughness * 0.8));
    vec3 scattered = diffuseLight(normal);
    vec3 reflected = mix(reflectedLight(mirrored, roughness), scattered * 0.85, smoothstep(0.3, 1.1, roughness));
    return (base * (1.0 - metallic) * (1.0 - reflectance) * scattered + reflectance * reflected) * occlusion;
}

// Leaves colours alone up to a shoulder. Brighter ones roll off and pale towards white, keeping their hue.
vec3 toneMapped(vec3 light)
{
    // Takes back the grey sheen that every surface reflects, which would wash out strong colours.
    float grey = min(min(light.r, light.g), min(light.b, 0.04));
    light -= grey - 12.5 * grey * grey;

    const float shoulder = 0.76;
    float peak = max(max(light.r, light.g), max(light.b, shoulder));
    float over = peak - shoulder;
    float rolled = shoulder + (1.0 - shoulder) * over / (over + 1.0 - shoulder);
    // Squared, so that a glow of two or three keeps its colour and only a fierce one burns white.
    float lost = 0.008 * (peak - rolled) * (peak - rolled);
    return mix(light * (rolled / peak), vec3(rolled), lost / (1.0 + lost));
}

vec3 fromSrgb(vec3 color)
{
    return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}

vec3 toSrgb(vec3 color)
{
    color = clamp(color, 0.0, 1.0);
    return mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
}
