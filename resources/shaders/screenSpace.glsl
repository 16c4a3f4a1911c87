// Effects that depend on the neighbouring pixels. `planeNormal` is that of the triangle, towards the camera.

#if defined(AMBIENT_OCCLUSION) || defined(GREYBOX)
uniform sampler2D sceneDepth; // of the opaque surfaces
uniform mat4 clipToWorld;
uniform vec3 viewSize; // z is the size of a pixel at a depth of 1
uniform float occlusionStrength;

float getPixelWorldSize() { return viewSize.z / gl_FragCoord.w; }

vec3 fetchScenePosition(vec2 pixelOffset)
{
    vec2 pixel = clamp(floor(gl_FragCoord.xy + pixelOffset), vec2(0.0), viewSize.xy - 1.0);
    vec3 clip = vec3((pixel + 0.5) / viewSize.xy, texelFetch(sceneDepth, ivec2(pixel), 0).r) * 2.0 - 1.0;
    vec4 position = clipToWorld * vec4(clip, 1.0);
    return position.xyz / position.w;
}

// The fraction of the ambient light that nearby surfaces leave.
float computeAmbientOcclusion(vec3 worldPosition, vec3 planeNormal)
{
    const int sampleCount = 12;
    const float radius = 0.7;
    const mat2 goldenRotation = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    float pixelRadius = min(radius / getPixelWorldSize(), viewSize.y * 0.1);
    // Adjacent pixels sample other directions and distances.
    vec2 cell = mod(floor(gl_FragCoord.xy), 2.0);
    float phase = fract(cell.x * 0.5 + cell.y * 0.75);
    vec2 direction = vec2(cos(phase * 6.2832), sin(phase * 6.2832));
    float sum = 0.0;
    for (int i = 0; i < sampleCount; ++i) {
        direction = goldenRotation * direction;
        float pixelDistance = 1.5 + pixelRadius * (float(i) + phase) / float(sampleCount);
        vec3 offset = fetchScenePosition(direction * pixelDistance) - worldPosition;
        float offsetLength = length(offset) + getPixelWorldSize();
        sum += max(dot(offset, planeNormal) / offsetLength - 0.15, 0.0) *
               (1.0 - smoothstep(radius, 2.0 * radius, offsetLength));
    }
    return exp(-2.5 * occlusionStrength * sum / float(sampleCount));
}

// 1 where a neighbouring pixel is off the plane of this one: at creases and silhouettes.
float computeEdgeCoverage(vec3 worldPosition, vec3 planeNormal)
{
    float deviation = 0.0;
    for (int i = 0; i < 4; ++i) {
        vec2 neighbour = vec2(i < 2, i >= 2) * (i % 2 == 0 ? 1.0 : -1.0);
        vec3 offset = fetchScenePosition(neighbour) - worldPosition;
        deviation = max(deviation, abs(dot(offset, planeNormal)) / getPixelWorldSize());
    }
    return smoothstep(0.2, 0.6, deviation);
}

// A brightness factor with lines each metre, and a faint chequerboard, on the two axes that the surface spans most.
float computeMetreGrid(vec3 worldPosition, vec3 planeNormal)
{
    vec3 position = worldPosition + mod(origin, 2.0);
    vec3 size = abs(planeNormal) * vec3(1.0, 1.01, 0.99); // breaks the tie on 45° slopes
    vec2 uv = size.y >= max(size.x, size.z) ? position.xz : (size.x >= size.z ? position.zy : position.xy);
    vec3 width = fwidth(position);
    vec2 pixelSize = max(size.y >= max(size.x, size.z) ? width.xz : (size.x >= size.z ? width.zy : width.xy), 1e-6);
    vec2 line = clamp(1.2 - abs(fract(uv + 0.5) - 0.5) / pixelSize, 0.0, 1.0);
    float contrast = 1.0 - smoothstep(0.1, 0.35, max(pixelSize.x, pixelSize.y)); // fades before it aliases
    float chequer = mod(floor(uv.x) + floor(uv.y), 2.0) - 0.5;
    return 0.6 * (1.0 + contrast * (0.14 * chequer - 0.45 * max(line.x, line.y)));
}
#endif
