// Sprites, texts, shapes and billboards. Their colours stay in sRGB throughout.

in vec3 worldPosition;
in vec2 uv;
in vec4 tint;
out vec4 fragColor;

uniform sampler2D colorTexture;
uniform sampler2D clipImage0, clipImage1, clipImage2, clipImage3;
uniform mat4 clipSpace0, clipSpace1, clipSpace2, clipSpace3;

float sampleMaskCoverage(sampler2D image, mat4 worldToMask)
{
    vec2 maskUv = (worldToMask * vec4(worldPosition, 1.0)).xy;
    vec2 edgeCoverage = clamp(min(maskUv, 1.0 - maskUv) / max(fwidth(maskUv), 1e-9) + 0.5, 0.0, 1.0);
    return edgeCoverage.x * edgeCoverage.y * texture(image, vec2(maskUv.x, 1.0 - maskUv.y)).a;
}

void main()
{
    fragColor = tint * texture(colorTexture, uv, -0.5);
#if CLIPS > 0
    fragColor.a *= sampleMaskCoverage(clipImage0, clipSpace0);
#endif
#if CLIPS > 1
    fragColor.a *= sampleMaskCoverage(clipImage1, clipSpace1);
#endif
#if CLIPS > 2
    fragColor.a *= sampleMaskCoverage(clipImage2, clipSpace2);
#endif
#if CLIPS > 3
    fragColor.a *= sampleMaskCoverage(clipImage3, clipSpace3);
#endif
}
