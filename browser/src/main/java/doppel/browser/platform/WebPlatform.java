package doppel.browser.platform;

import static java.util.Objects.requireNonNull;

import doppel.client.platform.audio.Speakers;
import doppel.client.platform.canvas.Fonts;
import doppel.client.platform.gl.Gl;
import doppel.client.platform.gl.ImageCodec;
import doppel.client.platform.window.Window;
import java.io.File;
import org.jspecify.annotations.Nullable;

/** The browser's implementation of each interface of the platform layer. A page runs one client, once. */
public final class WebPlatform {
    private static @Nullable PageHost page;

    private WebPlatform() {}

    /** Comes before any use of the client. */
    public static void install(PageHost host) {
        page = host;
        new File(System.getProperty("java.io.tmpdir")).mkdirs();
    }

    public static PageHost page() {
        return requireNonNull(page);
    }

    public static Object find(Class<?> part) {
        if (part == Gl.class) {
            return new WebGl(page().getSurface().getGl());
        } else if (part == ImageCodec.class) {
            return new WebImages();
        } else if (part == Fonts.class) {
            return new WebFonts();
        } else if (part == Window.Factory.class) {
            return (Window.Factory) (title, width, height) -> new CanvasWindow(page().getSurface());
        } else if (part == Speakers.Factory.class) {
            return (Speakers.Factory) () -> new WebSpeakers(page().getAudio());
        }
        throw new IllegalArgumentException("a browser has no " + part);
    }
}
