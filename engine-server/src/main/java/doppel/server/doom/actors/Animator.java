package doppel.server.doom.actors;

import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Animations;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Numbering;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.state.Rows;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Runs the actions of things' frames as time reaches them. It knows for each thing when the next action is due, so a
 * lamp, an item or a corpse costs one comparison a tic.
 */
public final class Animator {
    private static final int NEVER = Integer.MAX_VALUE;
    private static final int RUNNING = Integer.MAX_VALUE - 1;

    /** Patched frames can jump to each other without end. Past this depth a jump runs no action. */
    private static final int MAX_NESTED_JUMPS = 16;

    private final DoomWorld doom;
    private final Rows<Thing> things;
    private final Definitions definitions;
    private final Animations animations;
    private final Numbering numbering;
    private final Consumer<Thing> remover;
    private final Map<Action, BiConsumer<Thing, FrameDef>> actions = new EnumMap<>(Action.class);

    /** By frame's index: the next one that has an action or ends the thing, and the tics from entering this to entering that. */
    private final int[] nextStop;

    private final int[] ticsToNextStop;

    /** Per thing. */
    private int[] dueTic = {};

    private int[] dueFrame = {};
    private int depth;

    /** @param remover takes away a thing whose animation has ended */
    public Animator(DoomWorld doom, Consumer<Thing> remover) {
        this.doom = doom;
        this.things = doom.things();
        this.definitions = doom.definitions();
        this.animations = definitions.animations();
        this.numbering = animations.numbering();
        this.remover = remover;
        nextStop = new int[numbering.size()];
        ticsToNextStop = new int[numbering.size()];
        Arrays.fill(ticsToNextStop, -1);
        things.forEach(this::schedule);
    }

    public void on(Action action, Consumer<Thing> behaviour) {
        onFrame(action, (thing, frame) -> behaviour.accept(thing));
    }

    /** For an action that reads its frame's parameters. */
    public void onFrame(Action action, BiConsumer<Thing, FrameDef> behaviour) {
        actions.put(action, behaviour);
    }

    public void tic() {
        int tic = doom.tic();
        for (int slot = 0; slot < dueTic.length; slot++) {
            if (dueTic[slot] <= tic) {
                enter(things.get(slot), dueFrame[slot]);
            }
        }
    }

    /** Begins an animation and runs its first frame's action. Frame 0 removes the thing. */
    public void jump(Thing thing, int frame) {
        if (!thing.exists()) {
            return;
        }
        int known = Math.max(0, frame);
        thing.setAnimation(known, doom.tic());
        if (depth >= MAX_NESTED_JUMPS && known != 0) {
            schedule(thing);
            return;
        }
        depth++;
        enter(thing, known);
        depth--;
    }

    /** Begins an animation without its first frame's action. */
    public void show(Thing thing, int frame) {
        thing.setAnimation(frame, doom.tic());
        schedule(thing);
    }

    /** Begins a new thing's animation. A first frame of no length lasts a tic, so that the actions after it run. */
    void begin(Thing thing, int frame) {
        thing.setAnimation(frame, doom.tic() + (animations.tics(frame) == 0 ? 1 : 0));
        schedule(thing);
    }

    /** Cuts some tics from an animation that has just begun, so that a crowd does not move in step. */
    public void hasten(Thing thing, int tics) {
        if (thing.exists() && thing.animationStart() == doom.tic()) {
            int cut = Math.max(0, Math.min(tics, animations.tics(thing.animation()) - 1));
            thing.setAnimation(thing.animation(), doom.tic() - cut);
            schedule(thing);
        }
    }

    /** Runs no more of a thing's actions until it is {@linkplain #schedule scheduled} again. */
    public void suspend(Thing thing) {
        setDue(thing.slot(), NEVER, 0);
    }

    /** Works out the next action after this tic from the thing's row alone. */
    public void schedule(Thing thing) {
        int elapsed = doom.tic() - thing.animationStart();
        int frame = animations.frameAt(thing.animation(), elapsed);
        Player owner = doom.playerOf(thing);
        if (thing.animation() == 0 || (owner != null && owner.is(Player.Status.ABSENT))) {
            suspend(thing);
        } else if (elapsed < 0) {
            scheduleAfter(thing.slot(), thing.animation(), thing.animationStart());
        } else if (frame == 0) {
            setDue(thing.slot(), doom.tic() + 1, 0);
        } else {
            scheduleAfter(thing.slot(), frame, doom.tic() - animations.ticsInto(thing.animation(), elapsed));
        }
    }

    private void enter(Thing thing, int firstFrame) {
        int slot = thing.slot();
        int frame = firstFrame;
        while (frame != 0) {
            setDue(slot, RUNNING, 0);
            FrameDef def = definitions.frame(frame);
            BiConsumer<Thing, FrameDef> behaviour = actions.get(def.action());
            if (behaviour != null) {
                behaviour.accept(thing, def);
            }
            if (dueTic[slot] != RUNNING) {
                return;
            }
            scheduleAfter(slot, frame, doom.tic());
            if (dueTic[slot] > doom.tic()) {
                return;
            }
            frame = dueFrame[slot];
        }
        suspend(thing);
        remover.accept(thing);
    }

    private void scheduleAfter(int slot, int frame, int enteredTic) {
        int index = numbering.indexOf(frame);
        if (index < 0) {
            setDue(slot, NEVER, 0);
            return;
        }
        if (ticsToNextStop[index] < 0) {
            findNextStop(index);
        }
        int tics = ticsToNextStop[index];
        setDue(slot, tics == NEVER ? NEVER : (int) Math.min(NEVER, (long) enteredTic + tics), nextStop[index]);
    }

    private void findNextStop(int from) {
        ticsToNextStop[from] = NEVER;
        long tics = 0;
        int frame = numbering.numberAt(from);
        for (int passed = 0; passed < nextStop.length && animations.tics(frame) >= 0; passed++) {
            tics += animations.tics(frame);
            frame = animations.next(frame);
            if (frame == 0 || definitions.frame(frame).action() != Action.NONE) {
                nextStop[from] = frame;
                ticsToNextStop[from] = (int) Math.min(NEVER, tics);
                return;
            }
        }
    }

    private void setDue(int slot, int tic, int frame) {
        if (slot >= dueTic.length) {
            int known = dueTic.length;
            int capacity = Math.max(things.slots(), known + known / 4) + 16;
            dueTic = Arrays.copyOf(dueTic, capacity);
            dueFrame = Arrays.copyOf(dueFrame, capacity);
            Arrays.fill(dueTic, known, capacity, NEVER);
        }
        dueTic[slot] = tic;
        dueFrame[slot] = frame;
    }
}
