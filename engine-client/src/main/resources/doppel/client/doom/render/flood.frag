// Shows, through a wall that has no texture, the flat at the height in the extra value.
in vec2 repeats;
in vec3 ray;

void main() {
    float reach = abs(extra - eye.z) / max(abs(ray.z), 1e-3);
    vec2 spot = eye.xy + ray.xy * reach;
    colour = lit(indexAt(repeats + vec2(spot.x, -spot.y) / ceil(tile.zw)), gl_FragCoord.w / reach);
}
