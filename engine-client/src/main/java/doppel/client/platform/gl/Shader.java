package doppel.client.platform.gl;

import static doppel.client.platform.gl.Gl.*;

import doppel.common.DoppelException;
import doppel.common.text.BundledText;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A linked vertex and fragment program. */
public final class Shader implements AutoCloseable {

    private final int program = GL.createProgram();

    /** The sources have no version line. */
    public Shader(String vertexSource, String fragmentSource) {
        attach(GL_VERTEX_SHADER, vertexSource);
        attach(GL_FRAGMENT_SHADER, fragmentSource);
        GL.linkProgram(program);
        if (GL.getProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw refused(GL.getProgramInfoLog(program));
        }
    }

    /** Joins resources that lie beside a class into one source. */
    public static String source(Class<?> owner, String... resources) {
        return Arrays.stream(resources)
                .map(resource -> BundledText.read(owner, resource))
                .collect(Collectors.joining());
    }

    public void use() {
        GL.useProgram(program);
    }

    /** A uniform's location. Asking is slow, so keep the answer. */
    public int uniform(String name) {
        return GL.getUniformLocation(program, name);
    }

    /** Says which texture unit a sampler reads, and leaves this program in use. */
    public Shader sampler(String name, int unit) {
        use();
        GL.uniform1i(uniform(name), unit);
        return this;
    }

    /** Says which binding point feeds a uniform block. */
    public Shader block(String name, int binding) {
        GL.uniformBlockBinding(program, GL.getUniformBlockIndex(program, name), binding);
        return this;
    }

    @Override
    public void close() {
        GL.deleteProgram(program);
    }

    private void attach(int stage, String source) {
        int shader = GL.createShader(stage);
        GL.shaderSource(shader, source);
        GL.compileShader(shader);
        if (GL.getShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refused(GL.getShaderInfoLog(shader));
        }
        GL.attachShader(program, shader);
        GL.deleteShader(shader);
    }

    private static DoppelException refused(String log) {
        return new DoppelException(
                "the OpenGL driver refused a shader: " + log.strip().replace('\n', ' '));
    }
}
