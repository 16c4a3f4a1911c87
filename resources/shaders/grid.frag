uniform vec4 gridU;
uniform vec4 gridV;
uniform vec3 gridScale;
in vec2 centerOffset;
out vec4 fragColor;

// The pixel coverage of the grid lines. They fade out before they are dense enough to alias.
float computeLineCoverage(vec2 gridPosition, vec2 pixelSize, float spacing)
{
    vec2 pixelDistance = abs(fract(gridPosition / spacing + 0.5) - 0.5) * spacing / pixelSize;
    vec2 coverage = clamp(1.0 - pixelDistance, 0.0, 1.0) * clamp(spacing / pixelSize / 8.0 - 0.25, 0.0, 1.0);
    return max(coverage.x, coverage.y);
}

vec3 getAxisColor(vec3 axis) { return mat3(0.94, 0.32, 0.38, 0.52, 0.8, 0.26, 0.28, 0.57, 0.98) * axis; }

void main()
{
    vec2 gridPosition = centerOffset + vec2(gridU.w, gridV.w);
    vec2 pixelSize = fwidth(centerOffset);
    float fine = computeLineCoverage(gridPosition, pixelSize, gridScale.x) * 0.22 * gridScale.y;
    float coarse = computeLineCoverage(gridPosition, pixelSize, gridScale.x * 10.0) * mix(0.22, 0.4, gridScale.y);
    fragColor = vec4(vec3(0.72), max(fine, coarse));

    vec2 onAxis = clamp(1.3 - abs(gridPosition) / pixelSize, 0.0, 1.0);
    fragColor = mix(fragColor, vec4(getAxisColor(gridU.xyz), 0.8), onAxis.y);
    fragColor = mix(fragColor, vec4(getAxisColor(gridV.xyz), 0.8), onAxis.x);
    fragColor.a *= 1.0 - smoothstep(0.3, 1.0, length(centerOffset) / gridScale.z);
}
