// Colours a part. Each feature is a #define, so that a software renderer pays only for those in use.

in vec3 viewPosition;
in vec3 viewNormal;
in vec4 vertexColor;
out vec4 pixel;

uniform mat4 toView;
uniform vec4 frame;
uniform vec2 tilt; // Cosine and sine of the camera's pitch.
uniform vec4 ink;  // Stands out against the background.

uniform vec4 baseColor;
uniform vec4 factors;  // Metallic, roughness, normal scale, occlusion strength.
uniform vec4 emission; // With the alpha cutoff last.

#ifdef BASE_MAP
uniform sampler2D baseMap;
in vec2 baseUv;
#endif
#ifdef METAL_ROUGH_MAP
uniform sampler2D metalRoughMap;
in vec2 metalRoughUv;
#endif
#ifdef NORMAL_MAP
uniform sampler2D normalMap;
in vec2 normalUv;
#endif
#ifdef OCCLUSION_MAP
uniform sampler2D occlusionMap;
in vec2 occlusionUv;
#endif
#ifdef EMISSIVE_MAP
uniform sampler2D emissiveMap;
in vec2 emissiveUv;
#endif
#ifdef CHECKER
in vec2 checkerUv;
#endif

vec3 unit(vec3 direction)
{
    return direction * inversesqrt(max(dot(direction, direction), 1e-30));
}

vec3 inStudio(vec3 seen)
{
    return vec3(seen.x, tilt.x * seen.y + tilt.y * seen.z, tilt.x * seen.z - tilt.y * seen.y);
}

// On the side that faces the camera.
vec3 surfaceNormal()
{
    vec3 alongX = dFdx(viewPosition);
    vec3 alongY = dFdy(viewPosition);
    float side = gl_FrontFacing ? 1.0 : -1.0;
#ifdef HAS_NORMALS
    vec3 normal = unit(viewNormal) * side;
#else
    vec3 normal = unit(cross(unit(alongX), unit(alongY)));
#endif
#ifdef NORMAL_MAP
    // The directions in which u and v grow. Green points up the image, which is towards smaller v.
    vec3 acrossY = cross(alongY, normal);
    vec3 acrossX = cross(normal, alongX);
    vec2 uvX = dFdx(normalUv);
    vec2 uvY = dFdy(normalUv);
    vec3 tangent = unit(acrossY * uvX.x + acrossX * uvY.x);
    vec3 bitangent = -unit(acrossY * uvX.y + acrossX * uvY.y);
    vec3 bump = texture(normalMap, normalUv).xyz * 2.0 - 1.0;
    normal = unit((tangent * bump.x + bitangent * bump.y) * factors.z * side + normal * bump.z);
#endif
    return normal;
}

#ifdef CHECKER
// Eight squares a side. Red grows with u and green with v, so flips and seams show.
vec3 checker()
{
    vec2 at = checkerUv * 8.0;
    vec2 wave = (abs(fract(at * 0.5 + 0.25) - 0.5) - 0.25) * 4.0;
    wave = clamp(wave / max(fwidth(at), 1e-5), -1.0, 1.0);
    vec2 square = fract((floor(at) + 0.5) / 8.0);
    return mix(vec3(square * square, 0.55), vec3(1.0), 0.12) * (0.66 + 0.34 * wave.x * wave.y);
}
#endif

vec3 lit(vec3 base)
{
    float metallic = factors.x;
    float roughness = factors.y;
    float occlusion = 1.0;
    vec3 glow = emission.rgb;
#ifdef METAL_ROUGH_MAP
    vec4 finish = texture(metalRoughMap, metalRoughUv);
    metallic *= finish.b;
    roughness *= finish.g;
#endif
#ifdef HAS_NORMALS
    // A pixel that spans much of a curve reflects a wide angle. Without this blur, thin chrome sparkles.
    float bend = length(fwidth(unit(viewNormal)));
    roughness = min(sqrt(roughness * roughness + min(1.1 * bend, 0.4)), 1.0);
#endif
#ifdef OCCLUSION_MAP
    occlusion = mix(1.0, texture(occlusionMap, occlusionUv).r, factors.w);
#endif
#ifdef EMISSIVE_MAP
    glow *= fromSrgb(texture(emissiveMap, emissiveUv).rgb);
#endif
    // Even an orthographic view is lit as from a point, or a flat metal face would be one dead colour.
    vec3 toEye = inStudio(unit(vec3(-viewPosition.xy, max(abs(viewPosition.z), frame.w))));
    return toneMapped(shade(base, metallic, roughness, occlusion, inStudio(surfaceNormal()), toEye) + glow);
}

void main()
{
    vec4 base = baseColor * vertexColor;
#ifdef BASE_MAP
    vec4 texel = texture(baseMap, baseUv);
    base *= vec4(fromSrgb(texel.rgb), texel.a);
#endif
#ifdef CHECKER
    base.rgb = checker();
#endif
#ifdef BACK_FACES
    base.rgb = gl_FrontFacing ? vec3(0.16, 0.30, 0.72) : vec3(0.95, 0.06, 0.05);
#endif

#if defined(NORMALS)
    vec3 color = (surfaceNormal() * (gl_FrontFacing ? 1.0 : -1.0)) * mat3(toView) * 0.5 + 0.5;
#elif defined(INK)
    vec3 color = ink.rgb;
#elif defined(THIN)
    // Lines and points have no side to light, and must show against the background whatever their colour.
    vec3 color = mix(toSrgb(base.rgb + emission.rgb), ink.rgb, 0.4);
#elif defined(UNLIT)
    vec3 color = toSrgb(base.rgb);
#else
    vec3 color = toSrgb(lit(base.rgb));
#endif

#ifdef MASK
    if (base.a < emission.a)
        discard;
#endif
#ifdef BLEND
    pixel = vec4(color, base.a);
#else
    pixel = vec4(color, 1.0);
#endif
}
