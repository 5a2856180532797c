package doppel.server.game;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.common.state.Seat;

/**
 * When a room's game starts, and when it stands still for want of players.
 *
 * @param needsReady whether only those who have set the value {@link Seat#READY} count towards the start
 * @param playersToGoOn with fewer than this, a started game pauses until they are back
 * @param locksAtStart whether only those who already have a seat may join a started game
 */
public record Quorum(int playersToStart, boolean needsReady, int playersToGoOn, boolean locksAtStart) {
    @Internal
    public Quorum {}

    /** Runs whenever anyone plays, or watches bots play. */
    public static final Quorum OPEN = new Quorum(0, false, 0, false);

    /** For a game of exactly so many, which waits for all of them and for any who drop out. */
    public static Quorum of(int players) {
        return new Quorum(players, false, players, false);
    }

    /** What the rows of {@link HostingOptions} ask for. */
    @Internal
    public static Quorum of(OptionValues options) {
        int places = options.get(HostingOptions.MAX_PLAYERS);
        int fewest = options.get(HostingOptions.MIN_PLAYERS);
        boolean ready = options.get(HostingOptions.WAIT_FOR_READY);
        int toStart = Math.max(Math.max(options.get(HostingOptions.WAIT_FOR), fewest), ready ? 1 : 0);
        if (toStart > places) {
            throw new DoppelException(
                    "--wait-for and --min-players cannot be over the " + places + " of --max-players");
        }
        return new Quorum(toStart, ready, fewest, options.get(HostingOptions.LOCK_AT_START));
    }

    /** Lowers a saved room's quorum to the places that it has now, as it would never start otherwise. */
    @Internal
    public static OptionValues fitted(OptionValues options) {
        int places = options.get(HostingOptions.MAX_PLAYERS);
        return options.with(HostingOptions.WAIT_FOR, Math.min(places, options.get(HostingOptions.WAIT_FOR)))
                .with(HostingOptions.MIN_PLAYERS, Math.min(places, options.get(HostingOptions.MIN_PLAYERS)));
    }

    /** The rows that {@link #of} reads. */
    @Internal
    public OptionValues toOptions() {
        return OptionValues.NONE
                .with(HostingOptions.WAIT_FOR, playersToStart)
                .with(HostingOptions.WAIT_FOR_READY, needsReady)
                .with(HostingOptions.MIN_PLAYERS, playersToGoOn)
                .with(HostingOptions.LOCK_AT_START, locksAtStart);
    }

    public Quorum withPlayersToStart(int players) {
        return new Quorum(players, needsReady, playersToGoOn, locksAtStart);
    }

    public Quorum withNeedsReady(boolean needs) {
        return new Quorum(playersToStart, needs, playersToGoOn, locksAtStart);
    }

    public Quorum withPlayersToGoOn(int players) {
        return new Quorum(playersToStart, needsReady, players, locksAtStart);
    }

    public Quorum withLocksAtStart(boolean locks) {
        return new Quorum(playersToStart, needsReady, playersToGoOn, locks);
    }
}
