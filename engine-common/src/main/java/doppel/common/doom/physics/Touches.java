package doppel.common.doom.physics;

import doppel.common.doom.world.Line;
import doppel.common.doom.world.Thing;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;

/** What a move met. Only the server acts on it; a client uses it for effects alone. */
public final class Touches {
    final List<Thing> pickups = new ArrayList<>();
    final List<Thing> ripped = new ArrayList<>();
    final List<Thing> touchy = new ArrayList<>();
    final Deque<Thing> stomped = new ArrayDeque<>();
    final Queue<Line> crossed = new ArrayDeque<>();
    final Queue<Line> bumped = new ArrayDeque<>();
    boolean teleported;
    boolean fog;
    boolean landed;
    int fromX;
    int fromY;
    int fromZ;

    Touches() {}

    /** The items that it reached. */
    public List<Thing> pickups() {
        return pickups;
    }

    /** What a ripping missile went through, once for each hurt. */
    public List<Thing> ripped() {
        return ripped;
    }

    /** The touchy things that it ran into, which die of that. */
    public List<Thing> touchy() {
        return touchy;
    }

    /** Those who stood where it teleported to. Whoever acts on them takes them out. */
    public Deque<Thing> stomped() {
        return stomped;
    }

    /**
     * The lines whose walk-over specials it set off, in order. A teleporter among them has done its work already.
     * Whoever acts on them takes them out.
     */
    public Queue<Line> crossed() {
        return crossed;
    }

    /** The Hexen lines that it set off by a touch. Whoever acts on them takes them out. */
    public Queue<Line> bumped() {
        return bumped;
    }

    public boolean teleported() {
        return teleported;
    }

    /** Whether the teleport is one that is seen and heard, here and at {@link #fromX()}. */
    public boolean hasFog() {
        return fog;
    }

    /** Whether a player fell hard enough to grunt. */
    public boolean landed() {
        return landed;
    }

    public int fromX() {
        return fromX;
    }

    public int fromY() {
        return fromY;
    }

    public int fromZ() {
        return fromZ;
    }

    /** Forgets the last move, but for what is still to be acted on. */
    public void begin() {
        pickups.clear();
        bumped.clear();
        ripped.clear();
        touchy.clear();
        teleported = false;
        fog = false;
        landed = false;
    }
}
