// The preamble of every shader. Colours are linear until `linearToSrgb`.

uniform vec3 origin; // "world" positions in shaders are relative to this point near the camera
uniform mat4 worldToClip;
uniform vec4 eye; // a point or, with w = 0, the direction toward an orthographic camera
uniform vec3 skyColor;
uniform vec3 horizonColor;
uniform vec3 groundColor;
uniform vec4 fog; // colour and density
uniform float dimming; // 1 while a prefab is edited in place

vec3 linearToSrgb(vec3 linear)
{
    return mix(linear * 12.92, 1.055 * pow(max(linear, 0.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

vec3 applyDimming(vec3 color, float amount)
{
    return mix(color, vec3(0.15 + 0.28 * dot(color, vec3(0.3, 0.55, 0.15))), amount * 0.9);
}

// The sky colour for a direction whose Y is `height` (-1 to 1). `blur` widens the horizon; 1 is for diffuse lighting.
vec3 sampleSky(float height, float blur)
{
    vec3 upperColor = mix(horizonColor, skyColor, sqrt(clamp(height * mix(1.6, 0.45, blur), 0.0, 1.0)));
    return mix(groundColor, upperColor, smoothstep(mix(-0.06, -1.0, blur), mix(0.0, 0.6, blur), height));
}
