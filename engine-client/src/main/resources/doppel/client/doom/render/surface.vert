layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 area;
layout(location = 3) in vec2 light; // Its step, and its reach.
layout(location = 4) in float parameter;

out vec2 repeats;
out vec3 ray;
flat out mat3 rayOfPoint;
flat out vec4 tile;
flat out float farRow;
flat out float lightReach;
flat out float extra;

const float ENDLESS = 1e5;

void main() {
    ray = position - eye;
    // Endless walls lean in to meet over the eye, which closes the sky.
    if (position.z >= ENDLESS) {
        ray.xy = vec2(0.0);
    }
    gl_Position = viewProjection * vec4(ray, 1.0);
    rayOfPoint = inverse(mat3(viewProjection[0].xyw, viewProjection[1].xyw, viewProjection[2].xyw));
    repeats = texel / area.zw;
    // Slightly small, so that rounding never reaches the next tile.
    tile = vec4(area.xy, area.zw - 0.01);
    farRow = (15.0 - clamp(light.x + extraLight, 0.0, 15.0)) * 4.0 + 0.999;
    lightReach = light.y;
    extra = parameter;
}
