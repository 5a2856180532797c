package doppel.cli.join;

import doppel.cli.game.OpenedGame;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.common.archive.DemoRecorder;
import doppel.common.state.World;
import java.util.concurrent.atomic.AtomicBoolean;

/** Gives the demo of a client with no window a top-down picture. */
final class DemoPicture {
    private DemoPicture() {}

    /** Draws it when the client first comes into play. */
    static void takeFirst(Client client, DemoRecorder recorder) {
        AtomicBoolean taken = new AtomicBoolean();
        client.onStateChange(state -> {
            if (state == ConnectionState.IN_PLAY && !taken.getAndSet(true)) {
                World copy = client.mirror().world().copy();
                recorder.screenshot(() -> OpenedGame.pictureOf(copy));
            }
        });
    }
}
