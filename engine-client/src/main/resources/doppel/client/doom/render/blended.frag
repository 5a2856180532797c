// The extra value is the opacity, or zero for a spectre's shimmer.
in vec2 repeats;

void main() {
    uint index = indexAt(repeats);
    if (index == CLEAR) {
        discard;
    }
    vec2 cell = floor(repeats * tile.zw);
    float noise = fract(fract(dot(cell, vec2(0.7549, 0.5698)) + noiseSeed) * (cell.x + 3.0 * cell.y + 17.0));
    colour = extra > 0.0 ? vec4(lit(index, gl_FragCoord.w).rgb, extra) : vec4(shade(0u, 31.0).rgb, 0.15 + 0.5 * noise * noise);
}
