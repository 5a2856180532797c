package doppel.client.doom.app;

import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.ScreenContext;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** No game: only a backdrop for the menus, which arrives when it has been read. */
final class TitleScreen implements Screen {
    private static final Logger LOG = LoggerFactory.getLogger(TitleScreen.class);

    private final ScreenContext context;
    private @Nullable Backdrop backdrop;
    private boolean closed;

    TitleScreen(ScreenContext context) {
        this.context = context;
        context.view().stopWatching();
        context.soundtrack().stop();
    }

    void decorate() {
        context.background().run(Backdrop::new, this::show, reason -> LOG.warn("{}", reason));
    }

    private void show(Backdrop ready) {
        if (!closed) {
            backdrop = ready;
            context.view().watch(ready);
            context.view().direct(ready);
            context.view().showHud(false);
            context.soundtrack().playTitle();
        }
    }

    @Override
    public void update(long nanos, boolean attended) {
        if (backdrop != null) {
            backdrop.update(nanos);
            context.view().advance(nanos);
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
