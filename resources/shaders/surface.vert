// Places one instance of a mesh. Shading happens in the camera's space.

in vec3 position;
in vec3 normal;
in vec2 uv0;
in vec2 uv1;
in vec4 color;
// The rows of the instance's transform.
in vec4 row0;
in vec4 row1;
in vec4 row2;

uniform mat4 toView;
uniform mat4 toClip;
uniform vec4 frame; // Width and height in pixels; pixels per point; the distance if orthographic, else 0.

out vec3 viewPosition;
out vec3 viewNormal;
out vec4 vertexColor;

// `u` and `v` are the rows of a map's transform, and `u.w` is its uv set.
vec2 placed(vec4 u, vec4 v)
{
#ifdef HAS_UVS
    vec3 uv = vec3(u.w > 0.5 ? uv1 : uv0, 1.0);
#else
    vec3 uv = vec3(0.0, 0.0, 1.0);
#endif
    return vec2(dot(u.xyz, uv), dot(v.xyz, uv));
}

#ifdef BASE_MAP
uniform vec4 baseU, baseV;
out vec2 baseUv;
#endif
#ifdef METAL_ROUGH_MAP
uniform vec4 metalRoughU, metalRoughV;
out vec2 metalRoughUv;
#endif
#ifdef NORMAL_MAP
uniform vec4 normalU, normalV;
out vec2 normalUv;
#endif
#ifdef OCCLUSION_MAP
uniform vec4 occlusionU, occlusionV;
out vec2 occlusionUv;
#endif
#ifdef EMISSIVE_MAP
uniform vec4 emissiveU, emissiveV;
out vec2 emissiveUv;
#endif
#ifdef CHECKER
out vec2 checkerUv;
#endif

void main()
{
    vec4 local = vec4(position, 1.0);
    vec4 seen = toView * vec4(dot(row0, local), dot(row1, local), dot(row2, local), 1.0);
    viewPosition = seen.xyz;
    gl_Position = toClip * seen;
    gl_PointSize = 5.0 * frame.z;

#ifdef HAS_NORMALS
    // Cofactors turn normals as the inverse transpose does, and also exist for a flattened part.
    float scale = 1.0 / max(length(row0.xyz) + length(row1.xyz) + length(row2.xyz), 1e-20);
    vec3 x = row0.xyz * scale, y = row1.xyz * scale, z = row2.xyz * scale;
    vec3 turned = vec3(dot(cross(y, z), normal), dot(cross(z, x), normal), dot(cross(x, y), normal));
    turned *= (dot(x, cross(y, z)) < 0.0 ? -1.0 : 1.0) / max(length(turned), 1e-20);
    viewNormal = mat3(toView) * turned;
#else
    viewNormal = vec3(0.0);
#endif
#ifdef HAS_COLORS
    vertexColor = color;
#else
    vertexColor = vec4(1.0);
#endif

#ifdef BASE_MAP
    baseUv = placed(baseU, baseV);
#endif
#ifdef METAL_ROUGH_MAP
    metalRoughUv = placed(metalRoughU, metalRoughV);
#endif
#ifdef NORMAL_MAP
    normalUv = placed(normalU, normalV);
#endif
#ifdef OCCLUSION_MAP
    occlusionUv = placed(occlusionU, occlusionV);
#endif
#ifdef EMISSIVE_MAP
    emissiveUv = placed(emissiveU, emissiveV);
#endif
#ifdef CHECKER
    checkerUv = placed(vec4(1.0, 0.0, 0.0, 0.0), vec4(0.0, 1.0, 0.0, 0.0));
#endif
}
