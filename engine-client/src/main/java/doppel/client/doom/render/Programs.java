package doppel.client.doom.render;

import static doppel.client.platform.gl.Gl.*;

import doppel.client.doom.scene.Camera;
import doppel.client.platform.gl.DirectBuffer;
import doppel.client.platform.gl.Shader;
import java.nio.ByteBuffer;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector4f;

/** Each pass's shader and blending, and the view that they all read. */
final class Programs implements AutoCloseable {
    static final int ATLAS_UNIT = 0;
    static final int SHADES_UNIT = 1;

    private static final int VIEW_BINDING = 0;
    private static final int MATRIX_BYTES = 16 * Float.BYTES;
    private static final int VIEW_BYTES = MATRIX_BYTES + 12 * Float.BYTES;
    private static final double GOLDEN_RATIO = 0.618034;

    private final Shader[] shaders =
            Stream.of(Pass.values()).map(Programs::compile).toArray(Shader[]::new);
    private final Vector4f viewport = new Vector4f();
    private final int viewBuffer = GL.genBuffers();
    private final ByteBuffer viewBytes = DirectBuffer.allocate(VIEW_BYTES);

    void setViewport(int bottom, int width, int height) {
        GL.viewport(0, bottom, width, height);
        viewport.set(0, bottom, width, height);
    }

    void setView(Matrix4fc viewProjection, Camera camera, int extraLight, int tic) {
        viewProjection.get(0, viewBytes.clear());
        viewBytes.position(MATRIX_BYTES);
        viewBytes.putFloat((float) camera.x()).putFloat((float) camera.y()).putFloat((float) camera.z());
        viewBytes.putFloat(extraLight);
        viewBytes.putFloat((float) Math.cos(camera.yaw())).putFloat((float) Math.sin(camera.yaw()));
        viewBytes.putFloat((float) (camera.yaw() / (2 * Math.PI) % 1));
        viewBytes.putFloat((float) (tic * GOLDEN_RATIO % 1));
        viewBytes.putFloat(viewport.x).putFloat(viewport.y).putFloat(viewport.z).putFloat(viewport.w);
        GL.bindBufferBase(GL_UNIFORM_BUFFER, VIEW_BINDING, viewBuffer);
        GL.bufferData(GL_UNIFORM_BUFFER, viewBytes.flip(), GL_STREAM_DRAW);
    }

    void use(Pass pass) {
        shaders[pass.ordinal()].use();
        GL.depthRange(pass.isBehindAll() ? 1 : 0, 1);
        GL.depthFunc(pass.isBehindAll() ? GL_LEQUAL : GL_LESS);
        if (pass == Pass.BLENDED) {
            GL.enable(GL_BLEND);
            GL.blendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        } else {
            GL.disable(GL_BLEND);
        }
    }

    @Override
    public void close() {
        Stream.of(shaders).forEach(Shader::close);
        GL.deleteBuffers(viewBuffer);
    }

    private static Shader compile(Pass pass) {
        return new Shader(
                        Shader.source(Programs.class, "view.glsl", "surface.vert"),
                        Shader.source(Programs.class, "view.glsl", "shade.glsl", pass.fragmentShader))
                .block("View", VIEW_BINDING)
                .sampler("atlas", ATLAS_UNIT)
                .sampler("shades", SHADES_UNIT);
    }
}
