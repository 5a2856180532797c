package doppel.client.doom.scene;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.EffectEvent;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Change;
import doppel.common.state.Event;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One world as it is shown at a moment between tics. Pass on to it what the world's mirror tells, and advance it once a
 * frame. A frame costs only as much as there are things on the move.
 */
public final class Scene implements Change.Listener {
    private static final int MOST_EFFECTS = 1024;

    private final DoomWorld doom;
    private final Occupants occupants;
    private final List<ThingFigure> figures = new ArrayList<>();
    private final List<ThingFigure> restless = new ArrayList<>();
    private final List<EffectFigure> effects = new ArrayList<>();
    private final List<FlagFigure> flags = new ArrayList<>();
    private final BitSet arrived = new BitSet();
    private final BitSet changed = new BitSet();
    private BitSet seenLines = new BitSet();
    private double viewTic;
    private double planeTic;

    public Scene(DoomWorld doom) {
        this.doom = doom;
        occupants = new Occupants(doom.level().geometry());
        jumped();
    }

    /** A length in fixed point, held within the range that it has. */
    public static int toFixed(double units) {
        return (int) Math.rint(units * Fixed.ONE);
    }

    @Override
    public void changed(Change change) {
        if (change.table().equals(doom.things().table())) {
            changed.set(change.slot());
            if (change.kind() == Change.Kind.CREATED) {
                arrived.set(change.slot());
            }
        }
    }

    /** Takes in the changes so far, now that the world is whole again. */
    public void frameApplied() {
        for (int slot = changed.nextSetBit(0); slot >= 0; slot = changed.nextSetBit(slot + 1)) {
            ThingFigure figure = figureAt(slot);
            if (!figure.exists()) {
                occupants.remove(figure);
                continue;
            }
            if (arrived.get(slot)) {
                figure.appear(doom.tic());
            } else {
                figure.report(doom.tic());
            }
            occupants.place(figure);
            if (!figure.restless) {
                figure.restless = true;
                restless.add(figure);
            }
        }
        changed.clear();
        arrived.clear();
    }

    /** Shows everything where it is now, as after a seek in a demo. */
    public void jumped() {
        viewTic = doom.tic();
        planeTic = viewTic;
        effects.forEach(occupants::remove);
        effects.clear();
        arrived.set(0, doom.things().slots());
        changed.or(arrived);
        frameApplied();
    }

    public void event(Event event) {
        if (event.is(EffectEvent.LAYOUT) && effects.size() < MOST_EFFECTS) {
            EffectFigure effect = new EffectFigure(this, EffectEvent.of(event));
            effects.add(effect);
            occupants.place(effect);
        }
    }

    /**
     * @param viewTic the moment at which things are shown, a little before the newest news of them
     * @param planeTic the moment for floors and ceilings: that of a predicted eye, so that a lift stays under it
     */
    public void advance(double viewTic, double planeTic) {
        this.viewTic = viewTic;
        this.planeTic = planeTic;
        for (int index = restless.size() - 1; index >= 0; index--) {
            ThingFigure figure = restless.get(index);
            figure.restless = figure.exists() && figure.advance();
            if (figure.exists()) {
                occupants.place(figure);
            }
            if (!figure.restless) {
                removeUnordered(restless, index);
            }
        }
        for (int index = effects.size() - 1; index >= 0; index--) {
            if (!effects.get(index).advance()) {
                occupants.remove(effects.get(index));
                removeUnordered(effects, index);
            }
        }
        advanceFlags();
    }

    private void advanceFlags() {
        for (int slot = 0; slot < Math.min(doom.flags().slots(), Team.SIDES.size()); slot++) {
            if (slot == flags.size()) {
                flags.add(new FlagFigure(this, doom.flags().get(slot)));
            }
            flags.get(slot).advance();
            occupants.place(flags.get(slot));
        }
    }

    public DoomWorld doom() {
        return doom;
    }

    public double viewTic() {
        return viewTic;
    }

    public double planeTic() {
        return planeTic;
    }

    /** Where a thing is shown. Like the thing's own view, it stands for whichever row has the slot. */
    public Figure figure(Thing thing) {
        return figureAt(thing.slot());
    }

    /** Begins the list of figures whose centres are in a sector. */
    public @Nullable Figure firstIn(int sector) {
        return occupants.firstIn(sector);
    }

    /** Whether a line has been drawn, which is what puts it on the automap. */
    public boolean seen(Line line) {
        return seenLines.get(line.slot());
    }

    /** Goes on from lines that were seen earlier, and adds to that very set. */
    public void keepSeenIn(BitSet lines) {
        seenLines = lines;
    }

    public void markSeen(int line) {
        seenLines.set(line);
    }

    private ThingFigure figureAt(int slot) {
        while (figures.size() <= slot) {
            figures.add(new ThingFigure(this, doom.things().get(figures.size())));
        }
        return figures.get(slot);
    }

    private static <T> void removeUnordered(List<T> list, int index) {
        list.set(index, list.get(list.size() - 1));
        list.remove(list.size() - 1);
    }
}
