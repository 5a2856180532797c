package doppel.server.doom.actors;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import java.util.BitSet;

/** Spreads the sound of an attack through open sectors, where sleeping monsters find it when they next listen. */
public final class NoiseAlert {
    /** Rapid fire spreads no further for being repeated. */
    private static final int TICS_BETWEEN_SPREADS = 8;

    private final DoomWorld doom;
    private final Level level;

    /** Per sector, its two-sided lines. */
    private final Line[][] doorways;

    private final int[] queue;
    private final BitSet reached = new BitSet();
    private int queued;

    public NoiseAlert(DoomWorld doom) {
        this.doom = doom;
        this.level = doom.level();
        doorways = level.sectors().stream()
                .map(sector -> level.border(sector).stream()
                        .filter(line -> line.seenThrough() != null)
                        .toArray(Line[]::new))
                .toArray(Line[][]::new);
        queue = new int[doorways.length];
    }

    public void spread(Player maker, Thing body) {
        boolean recent = maker.buttonState().noiseTic() != 0
                && doom.tic() - maker.buttonState().noiseTic() < TICS_BETWEEN_SPREADS;
        if (recent || doom.match().has(DoomOptions.NO_MONSTERS)) {
            return;
        }
        maker.buttonState().setNoiseTic(doom.tic());
        spread(body, body);
    }

    /** Sets those who hear one thing on another. Sound crosses one blocking line, but not a second. */
    public void spread(Thing origin, Thing body) {
        reached.clear();
        queued = 0;
        reach(level.sector(origin.sector()), body);
        flood(0, body);
        int clear = queued;
        for (int index = 0; index < clear; index++) {
            cross(queue[index], true, body);
        }
        flood(clear, body);
    }

    /** Lets monsters forget a body's noise, as when its player begins a new life. */
    public void forget(Thing body) {
        for (int slot = 0; slot < doorways.length; slot++) {
            if (level.sector(slot).heard() == body.reference()) {
                level.sector(slot).setHeard(Reference.NONE);
            }
        }
    }

    private void flood(int from, Thing body) {
        for (int index = from; index < queued; index++) {
            cross(queue[index], false, body);
        }
    }

    private void cross(int slot, boolean blocking, Thing body) {
        Sector sector = level.sector(slot);
        for (Line line : doorways[slot]) {
            Sector beyond = line.beyond(sector);
            if (beyond != null
                    && !reached.get(beyond.slot())
                    && line.has(Line.BLOCKS_SOUND) == blocking
                    && line.openTop() > line.openBottom()) {
                reach(beyond, body);
            }
        }
    }

    /** An earlier noise stands while its maker lives, or a crowd of players would rewrite every sector with every shot. */
    private void reach(Sector sector, Thing body) {
        reached.set(sector.slot());
        queue[queued++] = sector.slot();
        Thing earlier = doom.things().find(sector.heard());
        if (earlier == null || !earlier.has(Flags.SHOOTABLE)) {
            sector.setHeard(body.reference());
        }
    }
}
