package doppel.client.doom.app;

import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.Studio;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** No game: only a backdrop for the menus, which arrives when it has been read. */
final class TitleScreen implements Screen {
    private static final Logger LOG = LoggerFactory.getLogger(TitleScreen.class);

    private final Studio studio;
    private @Nullable Backdrop backdrop;
    private boolean closed;

    TitleScreen(Studio studio) {
        this.studio = studio;
        studio.view().stopWatching();
        studio.soundtrack().stop();
    }

    void decorate() {
        studio.errands().run(Backdrop::new, this::show, reason -> LOG.warn("{}", reason));
    }

    private void show(Backdrop ready) {
        if (!closed) {
            backdrop = ready;
            studio.view().watch(ready);
            studio.view().direct(ready);
            studio.view().showHud(false);
            studio.soundtrack().playTitle();
        }
    }

    @Override
    public void update(long nanos, boolean attended) {
        if (backdrop != null) {
            backdrop.update(nanos);
            studio.view().advance(nanos);
        }
    }

    @Override
    public String status() {
        return "";
    }

    @Override
    public void close() {
        closed = true;
    }
}
