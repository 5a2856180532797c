uniform usampler2D atlas;
uniform sampler2D shades;

flat in vec4 tile;
flat in float farRow;
flat in float lightReach;
flat in float extra;

out vec4 colour;

const uint CLEAR = 256u;

uint indexAt(vec2 repeats) {
    return texelFetch(atlas, ivec2(fract(repeats) * tile.zw + tile.xy), 0).r;
}

vec4 shade(uint index, float row) {
    return texelFetch(shades, ivec2(index, row), 0);
}

// Doom's light: a sector's level sets the colormap row far away, and nearness takes up to 23 rows off it.
vec4 lit(uint index, float inverseDepth) {
    return shade(index, clamp(farRow - min(lightReach * inverseDepth, 23.5), 0.0, 31.0));
}
