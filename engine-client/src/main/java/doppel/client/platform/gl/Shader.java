package doppel.client.platform.gl;

import static org.lwjgl.opengl.GL33C.*;

import doppel.common.DoppelException;
import doppel.common.text.BundledText;
import java.util.Arrays;
import java.util.stream.Collectors;

/** A linked vertex and fragment program. */
public final class Shader implements AutoCloseable {
    private static final String VERSION = "#version 330 core\n";

    private final int program = glCreateProgram();

    /** The sources have no version line. */
    public Shader(String vertexSource, String fragmentSource) {
        attach(GL_VERTEX_SHADER, vertexSource);
        attach(GL_FRAGMENT_SHADER, fragmentSource);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw refused(glGetProgramInfoLog(program));
        }
    }

    /** Joins resources that lie beside a class into one source. */
    public static String source(Class<?> owner, String... resources) {
        return Arrays.stream(resources)
                .map(resource -> BundledText.read(owner, resource))
                .collect(Collectors.joining());
    }

    public void use() {
        glUseProgram(program);
    }

    /** A uniform's location. Asking is slow, so keep the answer. */
    public int uniform(String name) {
        return glGetUniformLocation(program, name);
    }

    /** Says which texture unit a sampler reads, and leaves this program in use. */
    public Shader sampler(String name, int unit) {
        use();
        glUniform1i(uniform(name), unit);
        return this;
    }

    /** Says which binding point feeds a uniform block. */
    public Shader block(String name, int binding) {
        glUniformBlockBinding(program, glGetUniformBlockIndex(program, name), binding);
        return this;
    }

    @Override
    public void close() {
        glDeleteProgram(program);
    }

    private void attach(int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, VERSION + source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw refused(glGetShaderInfoLog(shader));
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }

    private static DoppelException refused(String log) {
        return new DoppelException(
                "the OpenGL driver refused a shader: " + log.strip().replace('\n', ' '));
    }
}
