layout(location = 0) in vec4 placeAndTexel;
layout(location = 1) in vec4 colour;
uniform vec2 targetSize;
out vec2 texel;
out vec4 tint;

void main() {
    gl_Position = vec4(placeAndTexel.xy / targetSize * vec2(2, -2) + vec2(-1, 1), 0, 1);
    texel = placeAndTexel.zw;
    tint = colour;
}
