package doppel.client.doom.app;

import doppel.client.connection.Client;
import doppel.client.doom.demo.DemoScreen;
import doppel.client.doom.demo.TvScreen;
import doppel.client.doom.launch.ClipWriter;
import doppel.client.doom.launch.Session;
import doppel.client.doom.menu.ProgressPage;
import doppel.client.doom.play.LiveGame;
import doppel.client.doom.screen.Screen;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** A game or a demo that has been opened, and is yet to be shown. */
interface PendingScreen extends AutoCloseable {
    /**
     * Goes on loading, and says whether there is something to show.
     *
     * @throws DoppelException if there never will be
     */
    boolean isReady(long nanos, ProgressPage progress);

    /** The screen takes over what was opened. */
    Screen show(ScreenContext context);

    /** For one that will not be shown. */
    @Override
    void close();

    /** A live game, which is ready once its world has arrived. */
    record Game(Session session, Path demoFolder) implements PendingScreen {
        @Override
        public boolean isReady(long nanos, ProgressPage progress) {
            Client client = session.client();
            client.update(nanos);
            if (client.state().isOver()) {
                throw new DoppelException(client.reason());
            }
            switch (client.state()) {
                case NEGOTIATING -> progress.report("Asking to be let in", -1);
                case CONNECTED ->
                    progress.report(
                            client.tv().isPresent()
                                    ? "Waiting for the broadcast, which may run behind the game"
                                    : "Receiving the map",
                            client.progress());
                default -> {}
            }
            return client.mirror().hasWorld();
        }

        @Override
        public Screen show(ScreenContext context) {
            return session.client()
                    .tv()
                    .<Screen>map(link -> new TvScreen(session, link, context))
                    .orElseGet(() -> new LiveGame(session, context, demoFolder));
        }

        @Override
        public void close() {
            session.close();
        }
    }

    /** @param takeOver see {@link DemoScreen} */
    record Replay(
            DemoPlayer demo,
            Optional<IntConsumer> takeOver,
            Optional<BiConsumer<ClipWriter.Selection, String>> saveClip,
            Consumer<DemoScreen> shown)
            implements PendingScreen {
        @Override
        public boolean isReady(long nanos, ProgressPage progress) {
            return true;
        }

        @Override
        public Screen show(ScreenContext context) {
            DemoScreen screen = new DemoScreen(demo, context, takeOver, saveClip);
            shown.accept(screen);
            return screen;
        }

        @Override
        public void close() {
            demo.close();
        }
    }
}
