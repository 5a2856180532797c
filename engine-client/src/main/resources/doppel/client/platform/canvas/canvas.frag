uniform sampler2D atlas;
in vec2 texel;
in vec4 tint;
out vec4 colour;

void main() {
    // Blend only in the one pixel where two texels meet: enlarged art stays sharp and even at any scale.
    vec2 seam = floor(texel + 0.5);
    vec2 sharp = seam + clamp((texel - seam) / clamp(fwidth(texel), 0.0001, 1.0), -0.5, 0.5);
    colour = tint * textureLod(atlas, sharp / vec2(textureSize(atlas, 0)), 0.0);
}
