in vec3 position;
in vec2 uv0;
in vec4 color;
uniform mat4 batchToClip;
out vec3 worldPosition;
out vec2 uv;
out vec4 tint;

void main()
{
    worldPosition = position;
    uv = uv0;
    tint = color;
    gl_Position = batchToClip * vec4(position, 1.0);
}
