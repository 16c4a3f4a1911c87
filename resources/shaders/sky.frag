in vec3 viewDirection;
out vec4 fragColor;

void main()
{
    float height = eye.w == 0.0 ? -1.0 : normalize(viewDirection).y;
    float haze = min(fog.a * 60.0, 1.0) * (1.0 - smoothstep(0.0, 0.5, height));
    fragColor = vec4(applyDimming(linearToSrgb(mix(sampleSky(height, 0.0), fog.rgb, haze)), dimming), 1.0);
}
