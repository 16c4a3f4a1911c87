// Samples the maps that ShadowCache lays out. Each function returns 1 for a lit point, and 0 for a shadowed one.

#if defined(SUN_SHADOWS) || defined(LIGHT_SHADOWS)
// `coord` is the UV, the layer and the depth.
float filterShadow(sampler2DArrayShadow maps, vec4 coord, float texel)
{
    vec4 offsetA = vec4(0.9, 0.3, 0.0, 0.0) * texel;
    vec4 offsetB = vec4(-offsetA.y, offsetA.x, 0.0, 0.0);
    return (texture(maps, coord + offsetA) + texture(maps, coord - offsetA) + texture(maps, coord + offsetB) +
            texture(maps, coord - offsetB)) / 4.0;
}
#endif

#ifdef SUN_SHADOWS
uniform sampler2DArrayShadow sunShadowMaps;
uniform mat4 shadowMatrix; // of the main cascade
uniform vec4 nearCascade; // the offset and scale from the main cascade's clip space; w is 0 if there is none
uniform vec4 farCascade;

float getExtent(vec2 clip) { return max(abs(clip.x), abs(clip.y)); }

float sampleSunShadow(vec3 worldPosition, vec3 faceNormal)
{
    const float texel = 1.0 / 2048.0;
    vec3 clip = (shadowMatrix * vec4(worldPosition, 1.0)).xyz;
    vec4 cascade = vec4(0.0, 0.0, 1.0, 1.0); // w is the layer
    if (nearCascade.w > 0.0 && getExtent(clip.xy * nearCascade.z + nearCascade.xy) < 0.98)
        cascade = vec4(nearCascade.xyz, 0.0);
    else if (farCascade.w > 0.0 && getExtent(clip.xy) > 0.98)
        cascade = vec4(farCascade.xyz, 2.0);
    float clipPerMetre = length(vec3(shadowMatrix[0].x, shadowMatrix[1].x, shadowMatrix[2].x)) * cascade.z;
    clip += mat3(shadowMatrix) * faceNormal * (3.0 * texel / clipPerMetre);
    clip.xy = clip.xy * cascade.z + cascade.xy;
    float visibility = filterShadow(sunShadowMaps, vec4(clip.xy * 0.5 + 0.5, cascade.w, clip.z * 0.5 + 0.5), texel);
    bool isLast = cascade.w == 1.0 + farCascade.w;
    return isLast ? mix(visibility, 1.0, smoothstep(0.85, 1.0, getExtent(clip.xy))) : visibility;
}
#else
float sampleSunShadow(vec3 worldPosition, vec3 faceNormal) { return 1.0; }
#endif

#ifdef LIGHT_SHADOWS
uniform sampler2DArrayShadow lightShadowMaps;

float sampleLightShadow(vec3 fromLight, vec3 faceNormal, float range, float slot)
{
    const float texel = 1.0 / 512.0;
    vec3 point = fromLight + faceNormal * length(fromLight) * 3.0 * texel;
    vec3 size = abs(point);
    // The point with the face's axis last, and the layer of that axis's positive face.
    vec4 face = size.x >= max(size.y, size.z) ? vec4(point.yzx, 0.0)
                                              : (size.y >= size.z ? vec4(point.zxy, 2.0) : vec4(point, 4.0));
    vec2 uv = vec2(-face.x / face.z, face.y / abs(face.z)) / 1.02 * 0.5 + 0.5;
    float near = min(0.05, range * 0.1);
    float depth = range / (range - near) * (1.0 - near / abs(face.z));
    return filterShadow(lightShadowMaps, vec4(uv, slot * 6.0 + face.w + float(face.z < 0.0), depth), texel);
}
#endif
