package doppel.client.doom.view;

import doppel.client.connection.Feed;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.canvas.GlCanvas;
import doppel.client.platform.gl.Image;
import doppel.common.doom.content.Content;

/** One picture of a feed, with no window. */
public final class Still {
    private Still() {}

    /** Needs a current OpenGL context. */
    public static Image take(Feed feed, Content content, int width, int height, boolean hud) {
        Settings settings = Settings.defaults();
        settings.set(Options.CROSSHAIR, false);
        try (GlCanvas canvas = new GlCanvas();
                GameView view = new GameView(setting -> content, settings, canvas)) {
            view.watch(feed);
            view.showHud(hud);
            return view.capture(width, height);
        }
    }
}
