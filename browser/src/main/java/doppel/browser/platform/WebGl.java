package doppel.browser.platform;

import doppel.client.platform.gl.Gl;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.typedarrays.Uint16Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLRenderbuffer;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLTexture;
import org.teavm.jso.webgl.WebGLUniformLocation;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/** WebGL 2, whose objects are given numbers as OpenGL's have. */
final class WebGl implements Gl {
    private static final String HEADER =
            "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp usampler2D;\n";

    private final WebGL2RenderingContext gl;
    private final Numbered<WebGLTexture> textures = new Numbered<>();
    private final Numbered<WebGLFramebuffer> framebuffers = new Numbered<>();
    private final Numbered<WebGLRenderbuffer> renderbuffers = new Numbered<>();
    private final Numbered<WebGLBuffer> buffers = new Numbered<>();
    private final Numbered<WebGLVertexArrayObject> arrays = new Numbered<>();
    private final Numbered<WebGLProgram> programs = new Numbered<>();
    private final Numbered<WebGLShader> shaders = new Numbered<>();
    private final Numbered<WebGLUniformLocation> uniforms = new Numbered<>();
    private int drawnInto;

    /** Objects by number. Zero is none. */
    private static final class Numbered<T extends JSObject> {
        private final JSArray<@Nullable T> objects = new JSArray<>();

        Numbered() {
            objects.push(null);
        }

        int add(T object) {
            return objects.push(object) - 1;
        }

        @Nullable
        T get(int number) {
            return objects.get(number);
        }

        @Nullable
        T remove(int number) {
            T object = get(number);
            objects.set(number, null);
            return object;
        }
    }

    WebGl(WebGL2RenderingContext gl) {
        this.gl = gl;
    }

    /** A direct buffer lies in the module's memory, so nothing is copied. */
    private static Uint8Array view(ByteBuffer buffer) {
        Int8Array whole = Int8Array.fromJavaBuffer(buffer);
        return new Uint8Array(whole.getBuffer(), whole.getByteOffset() + buffer.position(), buffer.remaining());
    }

    @Override
    public int genTextures() {
        return textures.add(gl.createTexture());
    }

    @Override
    public void deleteTextures(int texture) {
        gl.deleteTexture(textures.remove(texture));
    }

    @Override
    public void activeTexture(int unit) {
        gl.activeTexture(unit);
    }

    @Override
    public void bindTexture(int target, int texture) {
        gl.bindTexture(target, textures.get(texture));
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        gl.texParameteri(target, name, value);
    }

    @Override
    public void pixelStorei(int name, int value) {
        gl.pixelStorei(name, value);
    }

    @Override
    public void texImage2D(int target, int stored, int width, int height, int channels, int type) {
        gl.texStorage2D(target, 1, stored, width, height);
    }

    @Override
    public void texSubImage2D(
            int target, int x, int y, int width, int height, int channels, int type, ByteBuffer texels) {
        Uint8Array bytes = view(texels);
        ArrayBufferView typed = type == GL_UNSIGNED_SHORT
                ? new Uint16Array(bytes.getBuffer(), bytes.getByteOffset(), bytes.getLength() / Short.BYTES)
                : bytes;
        gl.texSubImage2D(target, 0, x, y, width, height, channels, type, typed);
    }

    @Override
    public int genFramebuffers() {
        return framebuffers.add(gl.createFramebuffer());
    }

    @Override
    public void deleteFramebuffers(int framebuffer) {
        gl.deleteFramebuffer(framebuffers.remove(framebuffer));
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        drawnInto = target == GL_READ_FRAMEBUFFER ? drawnInto : framebuffer;
        gl.bindFramebuffer(target, framebuffers.get(framebuffer));
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return gl.checkFramebufferStatus(target);
    }

    @Override
    public void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        gl.framebufferTexture2D(target, attachment, textureTarget, textures.get(texture), level);
    }

    @Override
    public void framebufferRenderbuffer(int target, int attachment, int bufferTarget, int renderbuffer) {
        gl.framebufferRenderbuffer(target, attachment, bufferTarget, renderbuffers.get(renderbuffer));
    }

    @Override
    public void blitFramebuffer(
            int x1, int y1, int x2, int y2, int toX1, int toY1, int toX2, int toY2, int mask, int filter) {
        gl.blitFramebuffer(x1, y1, x2, y2, toX1, toY1, toX2, toY2, mask, filter);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int channels, int type, ByteBuffer pixels) {
        gl.readPixels(x, y, width, height, channels, type, view(pixels));
    }

    @Override
    public int genRenderbuffers() {
        return renderbuffers.add(gl.createRenderbuffer());
    }

    @Override
    public void deleteRenderbuffers(int renderbuffer) {
        gl.deleteRenderbuffer(renderbuffers.remove(renderbuffer));
    }

    @Override
    public void bindRenderbuffer(int target, int renderbuffer) {
        gl.bindRenderbuffer(target, renderbuffers.get(renderbuffer));
    }

    @Override
    public void renderbufferStorage(int target, int stored, int width, int height) {
        gl.renderbufferStorage(target, stored, width, height);
    }

    @Override
    public int genBuffers() {
        return buffers.add(gl.createBuffer());
    }

    @Override
    public void deleteBuffers(int buffer) {
        gl.deleteBuffer(buffers.remove(buffer));
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        gl.bindBuffer(target, buffers.get(buffer));
    }

    @Override
    public void bindBufferBase(int target, int binding, int buffer) {
        gl.bindBufferBase(target, binding, buffers.get(buffer));
    }

    @Override
    public void bufferData(int target, int bytes, int usage) {
        gl.bufferData(target, bytes, usage);
    }

    @Override
    public void bufferData(int target, ByteBuffer data, int usage) {
        gl.bufferData(target, view(data), usage);
    }

    @Override
    public void bufferSubData(int target, int offset, ByteBuffer data) {
        gl.bufferSubData(target, offset, view(data));
    }

    @Override
    public int genVertexArrays() {
        return arrays.add(gl.createVertexArray());
    }

    @Override
    public void deleteVertexArrays(int array) {
        gl.deleteVertexArray(arrays.remove(array));
    }

    @Override
    public void bindVertexArray(int array) {
        gl.bindVertexArray(arrays.get(array));
    }

    @Override
    public void enableVertexAttribArray(int location) {
        gl.enableVertexAttribArray(location);
    }

    @Override
    public void vertexAttribPointer(
            int location, int components, int type, boolean normalised, int stride, int offset) {
        gl.vertexAttribPointer(location, components, type, normalised, stride, offset);
    }

    @Override
    public int createProgram() {
        return programs.add(gl.createProgram());
    }

    @Override
    public void deleteProgram(int program) {
        gl.deleteProgram(programs.remove(program));
    }

    @Override
    public void linkProgram(int program) {
        gl.linkProgram(programs.get(program));
    }

    @Override
    public int getProgrami(int program, int name) {
        return gl.getProgramParameterb(programs.get(program), name) ? 1 : 0;
    }

    @Override
    public String getProgramInfoLog(int program) {
        return gl.getProgramInfoLog(programs.get(program));
    }

    @Override
    public void useProgram(int program) {
        gl.useProgram(programs.get(program));
    }

    @Override
    public int createShader(int stage) {
        return shaders.add(gl.createShader(stage));
    }

    @Override
    public void deleteShader(int shader) {
        gl.deleteShader(shaders.remove(shader));
    }

    @Override
    public void shaderSource(int shader, String source) {
        gl.shaderSource(shaders.get(shader), HEADER + source);
    }

    @Override
    public void compileShader(int shader) {
        gl.compileShader(shaders.get(shader));
    }

    @Override
    public int getShaderi(int shader, int name) {
        return gl.getShaderParameterb(shaders.get(shader), name) ? 1 : 0;
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return gl.getShaderInfoLog(shaders.get(shader));
    }

    @Override
    public void attachShader(int program, int shader) {
        gl.attachShader(programs.get(program), shaders.get(shader));
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return uniforms.add(gl.getUniformLocation(programs.get(program), name));
    }

    @Override
    public void uniform1i(int location, int value) {
        gl.uniform1i(uniforms.get(location), value);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        gl.uniform2f(uniforms.get(location), x, y);
    }

    @Override
    public int getUniformBlockIndex(int program, String name) {
        return gl.getUniformBlockIndex(programs.get(program), name);
    }

    @Override
    public void uniformBlockBinding(int program, int block, int binding) {
        gl.uniformBlockBinding(programs.get(program), block, binding);
    }

    @Override
    public int getInteger(int name) {
        return name == GL_DRAW_FRAMEBUFFER_BINDING ? drawnInto : gl.getParameteri(name);
    }

    @Override
    public void enable(int capability) {
        gl.enable(capability);
    }

    @Override
    public void disable(int capability) {
        gl.disable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        gl.viewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        gl.scissor(x, y, width, height);
    }

    @Override
    public void blendFuncSeparate(int source, int target, int sourceAlpha, int targetAlpha) {
        gl.blendFuncSeparate(source, target, sourceAlpha, targetAlpha);
    }

    @Override
    public void depthFunc(int test) {
        gl.depthFunc(test);
    }

    @Override
    public void depthMask(boolean writes) {
        gl.depthMask(writes);
    }

    @Override
    public void depthRange(float near, float far) {
        gl.depthRange(near, far);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        gl.clearColor(red, green, blue, alpha);
    }

    @Override
    public void clear(int mask) {
        gl.clear(mask);
    }

    @Override
    public void drawArrays(int mode, int first, int count) {
        gl.drawArrays(mode, first, count);
    }

    @Override
    public void drawElements(int mode, int count, int type, int offset) {
        gl.drawElements(mode, count, type, offset);
    }
}
