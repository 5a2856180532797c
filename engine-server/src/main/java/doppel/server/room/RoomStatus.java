package doppel.server.room;

import doppel.server.game.Scoreline;
import doppel.server.game.Summary;
import java.util.List;

/**
 * A room at one moment.
 *
 * @param frame the frame number
 * @param packetMillis the part of a tic that goes to making clients' packets, which more cores shorten
 * @param overloaded whether its tics take so long that the game runs slow
 */
public record RoomStatus(
        int frame,
        boolean paused,
        Summary summary,
        Scoreline scoreline,
        List<Player> players,
        List<Awaited> waitingFor,
        TicMillis ticMillis,
        TicMillis packetMillis,
        boolean overloaded) {
    /**
     * Someone in play.
     *
     * @param ping the round trip in milliseconds
     * @param rate the bytes sent to them in the last second
     * @param queuedBytes sent, and not yet acknowledged
     * @param oldestUpdateMillis how long the oldest update that they are owed has waited
     */
    public record Player(
            String name,
            int ping,
            String address,
            boolean spectator,
            boolean bot,
            int rate,
            int queuedBytes,
            long oldestUpdateMillis) {}

    /**
     * A client that holds a place, and has yet to do something.
     *
     * @param to "load the map" or "acknowledge"
     */
    public record Awaited(String name, String address, String to, int seconds) {}

    /** What simulation and replication together took per frame, over the last ten seconds. */
    public record TicMillis(double p50, double p99, double max) {}
}
