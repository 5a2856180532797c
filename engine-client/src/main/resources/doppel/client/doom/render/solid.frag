in vec2 repeats;

void main() {
    colour = lit(indexAt(repeats), gl_FragCoord.w);
}
