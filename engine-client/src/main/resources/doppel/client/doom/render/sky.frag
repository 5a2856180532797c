// The extra value is one more than the index that fills the zenith, negated for a mirrored sky.
in vec2 repeats;
flat in mat3 rayOfPoint;

const float COLUMNS_PER_TURN = 1024.0;
const float ROWS_PER_SLOPE = 160.0;
const float REFLECTED_ROWS = 56.0;

void main() {
    // From the pixel, since some drivers cannot interpolate along a wall that ends straight over the eye.
    vec3 ray = rayOfPoint * vec3(2.0 * (gl_FragCoord.xy - viewport.xy) / viewport.zw - 1.0, 1.0);
    vec2 size = ceil(tile.zw);
    float ahead = dot(ray.xy, forward);
    float turns = yawTurns + atan(ray.y * forward.x - ray.x * forward.y, ahead) / 6.2831853;
    float column = (turns * COLUMNS_PER_TURN + repeats.x * size.x) * sign(extra);
    float row = repeats.y * size.y - ROWS_PER_SLOPE * ray.z / max(ahead, 1e-3);
    // Doom never looks above the picture. Its top rows are reflected up there, fading to one colour at the zenith.
    float above = max(-row, 0.0) / (max(-row, 0.0) + REFLECTED_ROWS);
    vec4 picture = shade(indexAt(vec2(column, max(row, above * REFLECTED_ROWS)) / size), 0.0);
    colour = mix(picture, shade(uint(abs(extra) - 0.5), 0.0), smoothstep(0.0, 0.8, above));
}
