package doppel.client.platform.gl;

import static doppel.client.platform.gl.Gl.*;

/** Where the client's work ends and the driver's begins. A benchmark of the first can leave the second out. */
public final class DrawCalls {
    private static boolean skipped;

    private DrawCalls() {}

    public static void setSkipped(boolean skip) {
        skipped = skip;
    }

    public static void triangles(int vertices) {
        if (!skipped) {
            GL.drawArrays(GL_TRIANGLES, 0, vertices);
        }
    }

    public static void indexedTriangles(int indexes) {
        if (!skipped) {
            GL.drawElements(GL_TRIANGLES, indexes, GL_UNSIGNED_INT, 0);
        }
    }
}
