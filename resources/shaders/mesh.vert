in vec3 position;
in vec3 normal;
in vec4 tangent;
in vec4 color;

// Per instance. The state's bits: 1 selected, 2 part of the prefab that is edited in place.
in vec4 row0;
in vec4 row1;
in vec4 row2;
in vec4 tint;
in float state;

#if !defined(DEPTH_ONLY) || defined(MASKED)
out vec4 vertexTint;
#endif
#ifndef DEPTH_ONLY
out vec4 worldPositionAndFlags;
#ifdef NORMALS
out vec3 vertexNormal;
#endif
#ifdef TANGENTS
out vec4 vertexTangent;
#endif
#endif

// Each map has its own UV attribute, a 2×2 UV matrix and an offset.
#define DECLARE_MAP(name) in vec2 name##Uv; out vec2 name##Coord; uniform vec4 name##Transform; uniform vec3 name##Offset;
#define TRANSFORM_UV(name) name##Coord = mat2(name##Transform) * name##Uv + name##Offset.xy;
#ifdef BASE_COLOR_MAP
DECLARE_MAP(baseColorMap)
#endif
#ifdef METALLIC_ROUGHNESS_MAP
DECLARE_MAP(metallicRoughnessMap)
#endif
#ifdef NORMAL_MAP
DECLARE_MAP(normalMap)
#endif
#ifdef OCCLUSION_MAP
DECLARE_MAP(occlusionMap)
#endif
#ifdef EMISSIVE_MAP
DECLARE_MAP(emissiveMap)
#endif

void main()
{
    vec3 translation = vec3(row0.w, row1.w, row2.w) - origin;
    vec4 worldPosition = vec4(position * mat3(row0.xyz, row1.xyz, row2.xyz) + translation, 1.0);
#if !defined(DEPTH_ONLY) || defined(MASKED)
    vertexTint = tint;
#ifdef VERTEX_COLORS
    vertexTint *= color;
#endif
#endif
#ifdef BASE_COLOR_MAP
    TRANSFORM_UV(baseColorMap)
#endif
#ifdef METALLIC_ROUGHNESS_MAP
    TRANSFORM_UV(metallicRoughnessMap)
#endif
#ifdef NORMAL_MAP
    TRANSFORM_UV(normalMap)
#endif
#ifdef OCCLUSION_MAP
    TRANSFORM_UV(occlusionMap)
#endif
#ifdef EMISSIVE_MAP
    TRANSFORM_UV(emissiveMap)
#endif

    gl_Position = worldToClip * worldPosition;
#ifndef DEPTH_ONLY
    worldPositionAndFlags = vec4(worldPosition.xyz, state);
#ifdef NORMALS
    // The cofactor matrix transforms normals correctly under any skew or scale, including zero.
    mat3 cofactors = mat3(cross(row1.xyz, row2.xyz), cross(row2.xyz, row0.xyz), cross(row0.xyz, row1.xyz));
    float handedness = dot(row0.xyz, cofactors[0]) < 0.0 ? -1.0 : 1.0;
    vertexNormal = normal * cofactors * handedness;
#endif
#ifdef TANGENTS
    vertexTangent = vec4(tangent.xyz * mat3(row0.xyz, row1.xyz, row2.xyz), tangent.w * handedness);
#endif
#endif
}
