layout(std140) uniform View {
    mat4 viewProjection; // For positions relative to the eye.
    vec3 eye;
    float extraLight;
    vec2 forward;
    float yawTurns;
    float noiseSeed;
    vec4 viewport; // Its left, bottom, width and height.
};
