package doppel.client.platform.desktop;

import doppel.client.platform.gl.Gl;
import java.nio.ByteBuffer;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** OpenGL 3.3, in the context that is current on the calling thread. */
public final class LwjglGl implements Gl {
    @Override
    public int genTextures() {
        return GL33C.glGenTextures();
    }

    @Override
    public void deleteTextures(int texture) {
        GL33C.glDeleteTextures(texture);
    }

    @Override
    public void activeTexture(int unit) {
        GL33C.glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int target, int texture) {
        GL33C.glBindTexture(target, texture);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        GL33C.glTexParameteri(target, name, value);
    }

    @Override
    public void pixelStorei(int name, int value) {
        GL33C.glPixelStorei(name, value);
    }

    @Override
    public void texImage2D(int target, int stored, int width, int height, int channels, int type) {
        GL33C.glTexImage2D(target, 0, stored, width, height, 0, channels, type, MemoryUtil.NULL);
    }

    @Override
    public void texSubImage2D(
            int target, int x, int y, int width, int height, int channels, int type, ByteBuffer texels) {
        GL33C.glTexSubImage2D(target, 0, x, y, width, height, channels, type, texels);
    }

    @Override
    public int genFramebuffers() {
        return GL33C.glGenFramebuffers();
    }

    @Override
    public void deleteFramebuffers(int framebuffer) {
        GL33C.glDeleteFramebuffers(framebuffer);
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        GL33C.glBindFramebuffer(target, framebuffer);
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return GL33C.glCheckFramebufferStatus(target);
    }

    @Override
    public void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        GL33C.glFramebufferTexture2D(target, attachment, textureTarget, texture, level);
    }

    @Override
    public void framebufferRenderbuffer(int target, int attachment, int bufferTarget, int renderbuffer) {
        GL33C.glFramebufferRenderbuffer(target, attachment, bufferTarget, renderbuffer);
    }

    @Override
    public void blitFramebuffer(
            int x1, int y1, int x2, int y2, int toX1, int toY1, int toX2, int toY2, int mask, int filter) {
        GL33C.glBlitFramebuffer(x1, y1, x2, y2, toX1, toY1, toX2, toY2, mask, filter);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int channels, int type, ByteBuffer pixels) {
        GL33C.glReadPixels(x, y, width, height, channels, type, pixels);
    }

    @Override
    public int genRenderbuffers() {
        return GL33C.glGenRenderbuffers();
    }

    @Override
    public void deleteRenderbuffers(int renderbuffer) {
        GL33C.glDeleteRenderbuffers(renderbuffer);
    }

    @Override
    public void bindRenderbuffer(int target, int renderbuffer) {
        GL33C.glBindRenderbuffer(target, renderbuffer);
    }

    @Override
    public void renderbufferStorage(int target, int stored, int width, int height) {
        GL33C.glRenderbufferStorage(target, stored, width, height);
    }

    @Override
    public int genBuffers() {
        return GL33C.glGenBuffers();
    }

    @Override
    public void deleteBuffers(int buffer) {
        GL33C.glDeleteBuffers(buffer);
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        GL33C.glBindBuffer(target, buffer);
    }

    @Override
    public void bindBufferBase(int target, int binding, int buffer) {
        GL33C.glBindBufferBase(target, binding, buffer);
    }

    @Override
    public void bufferData(int target, int bytes, int usage) {
        GL33C.glBufferData(target, bytes, usage);
    }

    @Override
    public void bufferData(int target, ByteBuffer data, int usage) {
        GL33C.glBufferData(target, data, usage);
    }

    @Override
    public void bufferSubData(int target, int offset, ByteBuffer data) {
        GL33C.glBufferSubData(target, offset, data);
    }

    @Override
    public int genVertexArrays() {
        return GL33C.glGenVertexArrays();
    }

    @Override
    public void deleteVertexArrays(int array) {
        GL33C.glDeleteVertexArrays(array);
    }

    @Override
    public void bindVertexArray(int array) {
        GL33C.glBindVertexArray(array);
    }

    @Override
    public void enableVertexAttribArray(int location) {
        GL33C.glEnableVertexAttribArray(location);
    }

    @Override
    public void vertexAttribPointer(
            int location, int components, int type, boolean normalised, int stride, int offset) {
        GL33C.glVertexAttribPointer(location, components, type, normalised, stride, offset);
    }

    @Override
    public int createProgram() {
        return GL33C.glCreateProgram();
    }

    @Override
    public void deleteProgram(int program) {
        GL33C.glDeleteProgram(program);
    }

    @Override
    public void linkProgram(int program) {
        GL33C.glLinkProgram(program);
    }

    @Override
    public int getProgrami(int program, int name) {
        return GL33C.glGetProgrami(program, name);
    }

    @Override
    public String getProgramInfoLog(int program) {
        return GL33C.glGetProgramInfoLog(program);
    }

    @Override
    public void useProgram(int program) {
        GL33C.glUseProgram(program);
    }

    @Override
    public int createShader(int stage) {
        return GL33C.glCreateShader(stage);
    }

    @Override
    public void deleteShader(int shader) {
        GL33C.glDeleteShader(shader);
    }

    @Override
    public void shaderSource(int shader, String source) {
        GL33C.glShaderSource(shader, "#version 330 core\n" + source);
    }

    @Override
    public void compileShader(int shader) {
        GL33C.glCompileShader(shader);
    }

    @Override
    public int getShaderi(int shader, int name) {
        return GL33C.glGetShaderi(shader, name);
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return GL33C.glGetShaderInfoLog(shader);
    }

    @Override
    public void attachShader(int program, int shader) {
        GL33C.glAttachShader(program, shader);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return GL33C.glGetUniformLocation(program, name);
    }

    @Override
    public void uniform1i(int location, int value) {
        GL33C.glUniform1i(location, value);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        GL33C.glUniform2f(location, x, y);
    }

    @Override
    public int getUniformBlockIndex(int program, String name) {
        return GL33C.glGetUniformBlockIndex(program, name);
    }

    @Override
    public void uniformBlockBinding(int program, int block, int binding) {
        GL33C.glUniformBlockBinding(program, block, binding);
    }

    @Override
    public int getInteger(int name) {
        return GL33C.glGetInteger(name);
    }

    @Override
    public void enable(int capability) {
        GL33C.glEnable(capability);
    }

    @Override
    public void disable(int capability) {
        GL33C.glDisable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        GL33C.glViewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        GL33C.glScissor(x, y, width, height);
    }

    @Override
    public void blendFuncSeparate(int source, int target, int sourceAlpha, int targetAlpha) {
        GL33C.glBlendFuncSeparate(source, target, sourceAlpha, targetAlpha);
    }

    @Override
    public void depthFunc(int test) {
        GL33C.glDepthFunc(test);
    }

    @Override
    public void depthMask(boolean writes) {
        GL33C.glDepthMask(writes);
    }

    @Override
    public void depthRange(float near, float far) {
        GL33C.glDepthRange(near, far);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        GL33C.glClearColor(red, green, blue, alpha);
    }

    @Override
    public void clear(int mask) {
        GL33C.glClear(mask);
    }

    @Override
    public void drawArrays(int mode, int first, int count) {
        GL33C.glDrawArrays(mode, first, count);
    }

    @Override
    public void drawElements(int mode, int count, int type, int offset) {
        GL33C.glDrawElements(mode, count, type, offset);
    }
}
