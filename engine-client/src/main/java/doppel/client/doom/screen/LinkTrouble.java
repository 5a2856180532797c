package doppel.client.doom.screen;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;

/** The banner that says why nothing is coming from a server or a relay. */
public final class LinkTrouble {
    private static final int STALL_MILLIS = 1000;

    private final Client client;
    private final String searching;
    private final String silent;
    private final StringBuilder text = new StringBuilder();

    /**
     * @param shown what would be looked for, such as {@code "game"}
     * @param source what sends it, such as {@code "server"}
     */
    public LinkTrouble(Client client, String shown, String source) {
        this.client = client;
        searching = "Looking for the " + shown;
        silent = "No word from the " + source + " for ";
    }

    /** Returns whether there is any. */
    public boolean draw(Canvas canvas) {
        if (client.state() == ConnectionState.MIGRATING) {
            Banner.draw(canvas, searching, Theme.BAD);
            Banner.explain(canvas, client.reason());
            return true;
        }
        boolean stalled = client.silenceMillis() >= STALL_MILLIS;
        if (stalled) {
            Text.reuse(text)
                    .append(silent)
                    .append(client.silenceMillis() / 1000)
                    .append(" s");
            Banner.draw(canvas, text, Theme.BAD);
        }
        return stalled;
    }
}
