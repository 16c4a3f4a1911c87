in vec3 position;
uniform vec4 gridU; // an axis of the grid's plane, and the centre's coordinate on it
uniform vec4 gridV;
uniform vec3 gridScale; // the finest spacing, the opacity of those lines, and the grid's radius
out vec2 centerOffset;

void main()
{
    centerOffset = position.xy * gridScale.z;
    vec3 center = gridU.xyz * gridU.w + gridV.xyz * gridV.w - origin;
    gl_Position = worldToClip * vec4(center + gridU.xyz * centerOffset.x + gridV.xyz * centerOffset.y, 1.0);
}
