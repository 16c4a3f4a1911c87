// glTF's metallic-roughness material.

uniform vec4 baseColor;
uniform vec4 surface; // metallic, roughness, normal scale, occlusion strength
uniform vec4 emission; // and the alpha cutoff

#define DECLARE_MAP(name) uniform sampler2D name; in vec2 name##Coord;
#define MAP_UV(name) name##Coord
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

#if !defined(DEPTH_ONLY) || defined(MASKED)
in vec4 vertexTint;

vec4 sampleAlbedo()
{
    vec4 albedo = baseColor * vertexTint;
#ifdef BASE_COLOR_MAP
    albedo *= texture(baseColorMap, MAP_UV(baseColorMap));
#endif
#ifdef MASKED
    if (albedo.a < emission.a) discard;
#endif
    return albedo;
}
#endif

#ifdef DEPTH_ONLY

void main()
{
#ifdef MASKED
    sampleAlbedo();
#endif
}

#else

in vec4 worldPositionAndFlags;
#ifdef NORMALS
in vec3 vertexNormal;
#endif
#ifdef TANGENTS
in vec4 vertexTangent;
#endif
out vec4 fragColor;

#include "shadows.glsl"
#include "screenSpace.glsl"

uniform vec3 sunColor;
uniform vec3 sunDirection;
uniform float ambient;
uniform float lightGain; // Qt3D reserves the name "exposure"
uniform sampler2D lightData;
uniform vec4 lightGridCorner; // w is cells per metre
uniform vec3 lightGridCells;

struct SurfacePoint {
    vec3 worldPosition;
    vec3 normal;
    vec3 faceNormal; // without the normal map
    vec3 toEye;
    vec3 diffuse;
    vec3 specularColor; // reflectance at normal incidence (F0)
    float roughness;
};

const float pi = 3.14159265;

// Lambert, and GGX with Schlick's Fresnel term, for one unit of light from `toLight`.
vec3 evaluateBrdf(SurfacePoint p, vec3 toLight)
{
    vec3 halfVector = normalize(toLight + p.toEye);
    float nDotL = max(dot(p.normal, toLight), 0.0);
    float nDotV = max(dot(p.normal, p.toEye), 1e-3);
    float nDotH = dot(p.normal, halfVector);
    float alpha = p.roughness * p.roughness;
    float denominator = nDotH * nDotH * (alpha * alpha - 1.0) + 1.0;
    float distribution = alpha * alpha / (pi * denominator * denominator);
    float visibility = 0.5 / mix(2.0 * nDotL * nDotV, nDotL + nDotV, alpha);
    float grazing = 1.0 - max(dot(p.toEye, halfVector), 0.0);
    vec3 fresnel = mix(p.specularColor, vec3(1.0), grazing * grazing * grazing * grazing * grazing);
    return nDotL * mix(p.diffuse / pi, vec3(distribution * visibility), fresnel);
}

vec3 computeAmbientLight(SurfacePoint p)
{
    float grazing = 1.0 - max(dot(p.normal, p.toEye), 0.0);
    vec3 fresnel = mix(p.specularColor, max(p.specularColor, 1.0 - p.roughness), grazing * grazing * grazing * grazing);
    return ambient * mix(p.diffuse * sampleSky(p.normal.y, 1.0),
                         sampleSky(reflect(-p.toEye, p.normal).y, p.roughness), fresnel);
}

vec4 fetchLightTexel(int index) { return texelFetch(lightData, ivec2(index & 1023, index >> 10), 0); }

vec3 computeLocalLights(SurfacePoint p)
{
    vec3 cell = floor((p.worldPosition - (lightGridCorner.xyz - origin)) * lightGridCorner.w);
    if (cell != clamp(cell, vec3(0.0), lightGridCells - 1.0)) cell = vec3(0.0, 0.0, lightGridCells.z);
    ivec2 lightList = ivec2(fetchLightTexel(int((cell.z * lightGridCells.y + cell.y) * lightGridCells.x + cell.x)).xy);
    vec3 sum = vec3(0.0);
    for (int i = lightList.x; i < lightList.x + lightList.y; ++i) {
        vec2 entry = fetchLightTexel(i).xy;
        int firstTexel = int(entry.x);
        vec4 positionAndRange = fetchLightTexel(firstTexel);
        vec4 colorAndCone = fetchLightTexel(firstTexel + 1);
        vec4 directionAndCone = fetchLightTexel(firstTexel + 2);
        vec3 lightOffset = (positionAndRange.xyz - origin) - p.worldPosition;
        float distanceSquared = max(dot(lightOffset, lightOffset), 1e-4);
        float rangeFractionSquared = distanceSquared / max(positionAndRange.w * positionAndRange.w, 1e-12);
        bool directional = positionAndRange.w == 0.0;
        vec3 toLight = directional ? -directionAndCone.xyz : lightOffset * inversesqrt(distanceSquared);
        float falloff =
            directional ? 1.0 : clamp(1.0 - rangeFractionSquared * rangeFractionSquared, 0.0, 1.0) / distanceSquared;
        float cone = clamp(dot(-toLight, directionAndCone.xyz) * colorAndCone.w + directionAndCone.w, 0.0, 1.0);
#ifdef LIGHT_SHADOWS
        if (entry.y >= 0.0 && falloff * cone > 0.0)
            falloff *= sampleLightShadow(-lightOffset, p.faceNormal, positionAndRange.w, entry.y);
#endif
        sum += evaluateBrdf(p, toLight) * colorAndCone.rgb * (falloff * cone * cone);
    }
    return sum;
}

// Colours up to the knee are unchanged; brighter ones keep their hue and desaturate toward white.
vec3 applyToneMapping(vec3 light)
{
    const float knee = 0.7;
    float peak = max(max(light.r, light.g), max(light.b, knee));
    float mappedPeak = knee + (1.0 - knee) * (peak - knee) / (peak - knee + 1.0 - knee);
    return mix(light * (mappedPeak / peak), vec3(mappedPeak), (peak - mappedPeak) / (peak - mappedPeak + 5.0));
}

vec3 applyNormalMap(vec3 normal, vec3 worldPosition)
{
#ifdef NORMAL_MAP
    vec2 uv = MAP_UV(normalMap);
#ifdef TANGENTS
    vec3 tangent = normalize(vertexTangent.xyz - normal * dot(normal, vertexTangent.xyz));
    vec3 bitangent = cross(normal, tangent) * vertexTangent.w;
#else
    vec3 dpdyPerp = cross(dFdy(worldPosition), normal);
    vec3 dpdxPerp = cross(normal, dFdx(worldPosition));
    float side = dot(dpdyPerp, dFdx(worldPosition)) < 0.0 ? -1.0 : 1.0;
    vec3 tangent = normalize(dpdyPerp * dFdx(uv).x + dpdxPerp * dFdy(uv).x + 1e-20) * side;
    vec3 bitangent = -normalize(dpdyPerp * dFdx(uv).y + dpdxPerp * dFdy(uv).y + 1e-20) * side;
#endif
    vec3 tangentNormal = texture(normalMap, uv).xyz * 2.0 - 1.0;
    return normalize((tangent * tangentNormal.x + bitangent * tangentNormal.y) * surface.z + normal * tangentNormal.z);
#else
    return normal;
#endif
}

vec3 shadeSurface(vec3 albedo)
{
    vec3 worldPosition = worldPositionAndFlags.xyz;
#ifdef NORMALS
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 faceNormal = normalize(vertexNormal);
#else
    float side = 1.0;
    vec3 faceNormal = normalize(cross(dFdx(worldPosition), dFdy(worldPosition)));
#endif
    vec2 metallicRoughness = surface.xy;
#ifdef METALLIC_ROUGHNESS_MAP
    metallicRoughness *= texture(metallicRoughnessMap, MAP_UV(metallicRoughnessMap)).bg;
#endif
    vec3 toEye = eye.xyz - worldPosition * eye.w;
    vec3 planeNormal = normalize(cross(dFdx(worldPosition), dFdy(worldPosition)));
#if defined(GREYBOX) && !defined(BASE_COLOR_MAP)
    albedo *= computeMetreGrid(worldPosition, planeNormal);
#endif
    SurfacePoint p = SurfacePoint(worldPosition, applyNormalMap(faceNormal, worldPosition) * side, faceNormal * side,
                                  normalize(toEye), albedo * (1.0 - metallicRoughness.x),
                                  mix(vec3(0.04), albedo, metallicRoughness.x),
                                  max(metallicRoughness.y, 0.05));

    vec3 light = computeAmbientLight(p);
#if defined(AMBIENT_OCCLUSION) && !defined(BLENDED)
    light *= computeAmbientOcclusion(worldPosition, planeNormal);
#endif
#ifdef OCCLUSION_MAP
    light *= mix(1.0, texture(occlusionMap, MAP_UV(occlusionMap)).r, surface.w);
#endif
#ifdef SUN
    light += evaluateBrdf(p, -sunDirection) * sunColor * sampleSunShadow(worldPosition, p.faceNormal);
#endif
#ifdef LOCAL_LIGHTS
    light += computeLocalLights(p);
#endif
#ifdef EMISSIVE_MAP
    light += emission.rgb * texture(emissiveMap, MAP_UV(emissiveMap)).rgb;
#else
    light += emission.rgb;
#endif
    light = applyToneMapping(light * lightGain);
#if defined(GREYBOX) && !defined(BLENDED)
    light *= 1.0 - 0.8 * computeEdgeCoverage(worldPosition, planeNormal);
#endif
    return light;
}

void main()
{
    vec4 albedo = sampleAlbedo();
    int state = int(worldPositionAndFlags.w + 0.5);
#ifdef WIREFRAME
    vec3 linear = (state & 1) == 0 ? vec3(0.5) : vec3(1.0, 0.35, 0.03);
    state &= 2;
#elif defined(UNLIT)
    vec3 linear = albedo.rgb;
#else
    vec3 linear = shadeSurface(albedo.rgb);
#endif
#ifdef FOG
    linear = mix(fog.rgb, linear, exp(-fog.a * eye.w * distance(eye.xyz, worldPositionAndFlags.xyz)));
#endif
    fragColor.rgb = applyDimming(linearToSrgb(linear), (state & 2) == 0 ? dimming : 0.0);
#ifdef BLENDED
    fragColor.a = albedo.a;
#else
    fragColor.a = float(1 - (state & 1)); // the outline is drawn around where this is 0
#endif
}

#endif
