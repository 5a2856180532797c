package doppel.client.platform.gl;

import doppel.client.platform.Platform;
import java.nio.ByteBuffer;

/**
 * The calls that the client draws with, which OpenGL 3.3 and WebGL 2 both have, under OpenGL's names. A buffer is a
 * {@link DirectBuffer}'s, and is used from its position to its limit.
 */
public interface Gl {
    Gl GL = Platform.find(Gl.class);

    int GL_ARRAY_BUFFER = 0x8892;
    int GL_BLEND = 0x0BE2;
    int GL_CLAMP_TO_EDGE = 0x812F;
    int GL_COLOR_ATTACHMENT0 = 0x8CE0;
    int GL_COLOR_BUFFER_BIT = 0x4000;
    int GL_COMPILE_STATUS = 0x8B81;
    int GL_CULL_FACE = 0x0B44;
    int GL_DEPTH_ATTACHMENT = 0x8D00;
    int GL_DEPTH_BUFFER_BIT = 0x0100;
    int GL_DEPTH_COMPONENT24 = 0x81A6;
    int GL_DEPTH_TEST = 0x0B71;
    int GL_DRAW_FRAMEBUFFER = 0x8CA9;
    int GL_DRAW_FRAMEBUFFER_BINDING = 0x8CA6;
    int GL_DYNAMIC_DRAW = 0x88E8;
    int GL_ELEMENT_ARRAY_BUFFER = 0x8893;
    int GL_FALSE = 0x0000;
    int GL_FLOAT = 0x1406;
    int GL_FRAGMENT_SHADER = 0x8B30;
    int GL_FRAMEBUFFER = 0x8D40;
    int GL_FRAMEBUFFER_COMPLETE = 0x8CD5;
    int GL_LEQUAL = 0x0203;
    int GL_LESS = 0x0201;
    int GL_LINEAR = 0x2601;
    int GL_LINK_STATUS = 0x8B82;
    int GL_MAX_TEXTURE_SIZE = 0x0D33;
    int GL_NEAREST = 0x2600;
    int GL_ONE = 0x0001;
    int GL_ONE_MINUS_SRC_ALPHA = 0x0303;
    int GL_R16UI = 0x8234;
    int GL_READ_FRAMEBUFFER = 0x8CA8;
    int GL_RED_INTEGER = 0x8D94;
    int GL_RENDERBUFFER = 0x8D41;
    int GL_RGBA = 0x1908;
    int GL_RGBA8 = 0x8058;
    int GL_SCISSOR_TEST = 0x0C11;
    int GL_SHORT = 0x1402;
    int GL_SRC_ALPHA = 0x0302;
    int GL_STREAM_DRAW = 0x88E0;
    int GL_TEXTURE0 = 0x84C0;
    int GL_TEXTURE_2D = 0x0DE1;
    int GL_TEXTURE_MAG_FILTER = 0x2800;
    int GL_TEXTURE_MAX_LEVEL = 0x813D;
    int GL_TEXTURE_MIN_FILTER = 0x2801;
    int GL_TEXTURE_WRAP_S = 0x2802;
    int GL_TEXTURE_WRAP_T = 0x2803;
    int GL_TRIANGLES = 0x0004;
    int GL_UNIFORM_BUFFER = 0x8A11;
    int GL_UNPACK_ALIGNMENT = 0x0CF5;
    int GL_UNSIGNED_BYTE = 0x1401;
    int GL_UNSIGNED_INT = 0x1405;
    int GL_UNSIGNED_SHORT = 0x1403;
    int GL_VERTEX_SHADER = 0x8B31;
    int GL_ZERO = 0x0000;

    int genTextures();

    void deleteTextures(int texture);

    void activeTexture(int unit);

    void bindTexture(int target, int texture);

    void texParameteri(int target, int name, int value);

    void pixelStorei(int name, int value);

    /** Makes room for one level, with no texels yet. */
    void texImage2D(int target, int stored, int width, int height, int channels, int type);

    void texSubImage2D(int target, int x, int y, int width, int height, int channels, int type, ByteBuffer texels);

    int genFramebuffers();

    void deleteFramebuffers(int framebuffer);

    void bindFramebuffer(int target, int framebuffer);

    int checkFramebufferStatus(int target);

    void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level);

    void framebufferRenderbuffer(int target, int attachment, int bufferTarget, int renderbuffer);

    void blitFramebuffer(int x1, int y1, int x2, int y2, int toX1, int toY1, int toX2, int toY2, int mask, int filter);

    void readPixels(int x, int y, int width, int height, int channels, int type, ByteBuffer pixels);

    int genRenderbuffers();

    void deleteRenderbuffers(int renderbuffer);

    void bindRenderbuffer(int target, int renderbuffer);

    void renderbufferStorage(int target, int stored, int width, int height);

    int genBuffers();

    void deleteBuffers(int buffer);

    void bindBuffer(int target, int buffer);

    void bindBufferBase(int target, int binding, int buffer);

    void bufferData(int target, int bytes, int usage);

    void bufferData(int target, ByteBuffer data, int usage);

    void bufferSubData(int target, int offset, ByteBuffer data);

    int genVertexArrays();

    void deleteVertexArrays(int array);

    void bindVertexArray(int array);

    void enableVertexAttribArray(int location);

    void vertexAttribPointer(int location, int components, int type, boolean normalised, int stride, int offset);

    int createProgram();

    void deleteProgram(int program);

    void linkProgram(int program);

    int getProgrami(int program, int name);

    String getProgramInfoLog(int program);

    void useProgram(int program);

    int createShader(int stage);

    void deleteShader(int shader);

    /** The source has no version line, as the platforms differ in that. */
    void shaderSource(int shader, String source);

    void compileShader(int shader);

    int getShaderi(int shader, int name);

    String getShaderInfoLog(int shader);

    void attachShader(int program, int shader);

    int getUniformLocation(int program, String name);

    void uniform1i(int location, int value);

    void uniform2f(int location, float x, float y);

    int getUniformBlockIndex(int program, String name);

    void uniformBlockBinding(int program, int block, int binding);

    int getInteger(int name);

    void enable(int capability);

    void disable(int capability);

    void viewport(int x, int y, int width, int height);

    void scissor(int x, int y, int width, int height);

    void blendFuncSeparate(int source, int target, int sourceAlpha, int targetAlpha);

    void depthFunc(int test);

    void depthMask(boolean writes);

    void depthRange(float near, float far);

    void clearColor(float red, float green, float blue, float alpha);

    void clear(int mask);

    void drawArrays(int mode, int first, int count);

    void drawElements(int mode, int count, int type, int offset);
}
