in vec2 repeats;

void main() {
    uint index = indexAt(repeats);
    if (index == CLEAR) {
        discard;
    }
    colour = lit(index, gl_FragCoord.w);
}
