in vec3 position;
uniform mat4 clipToViewDirection;
out vec3 viewDirection;

void main()
{
    viewDirection = (clipToViewDirection * vec4(position.xy, 0.0, 1.0)).xyz;
    gl_Position = vec4(position.xy, 1.0, 1.0);
}
