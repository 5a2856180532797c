package doppel.common.archive;

import java.util.SplittableRandom;

/**
 * Which game a save, a demo or a host holds, and how far people have played it.
 *
 * @param lineage a random id that a game keeps through maps, saves, loads, restarts and new hosts; empty if unknown
 * @param playedTics the tics in which a person played. Going back to an earlier save does not lower it, since the
 *     players mean to go on from there
 */
public record GameIdentity(String lineage, long playedTics) {
    public static final GameIdentity UNKNOWN = new GameIdentity("", 0);

    public static GameIdentity ofNewGame() {
        return ofNewGame(randomId());
    }

    public static GameIdentity ofNewGame(long id) {
        return new GameIdentity(Long.toHexString(id), 0);
    }

    public static long randomId() {
        return new SplittableRandom().nextLong();
    }

    public boolean isSameGame(GameIdentity other) {
        return !lineage.isEmpty() && lineage.equals(other.lineage);
    }

    /** Of two copies of one game, the one that people have played further is the newer. */
    public boolean isNewerThan(GameIdentity other) {
        return isSameGame(other) && playedTics > other.playedTics;
    }

    /** This, or the other if that is a newer copy of the same game. */
    public GameIdentity atLeast(GameIdentity other) {
        return other.isNewerThan(this) ? other : this;
    }
}
