package doppel.common.doom.world;

import static doppel.common.doom.world.ThingLayout.DEADLINE;
import static doppel.common.doom.world.ThingLayout.GRUDGE;
import static doppel.common.doom.world.ThingLayout.HEADING;
import static doppel.common.doom.world.ThingLayout.HESITATION;
import static doppel.common.doom.world.ThingLayout.HOME_ANGLE;
import static doppel.common.doom.world.ThingLayout.HOME_X;
import static doppel.common.doom.world.ThingLayout.HOME_Y;
import static doppel.common.doom.world.ThingLayout.MOOD;
import static doppel.common.doom.world.ThingLayout.STEPS;
import static doppel.common.doom.world.ThingLayout.TARGET;
import static doppel.common.doom.world.ThingLayout.TRACER;

import doppel.common.Codes;
import doppel.common.state.Row;
import doppel.common.state.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a thing's row that only the rules use: whom it hunts, where it is going, and what it waits for. */
public final class AiState extends Row {
    public static final int STUCK = 8;
    private static final Codes<Integer> HEADINGS = new Codes<>(List.of(0, 1, 2, 3, 4, 5, 6, 7), STUCK);
    /** What a thing remembers in single bits. These change often and only the server needs them, unlike the flags. */
    public enum Mood {
        /** Hurt since it last attacked, and so attacks at the next chance. */
        PROVOKED,
        /** Has just attacked, and so takes a step before it does again. */
        SPENT,
        /** Rising or sinking to get through an opening. */
        CHANGING_HEIGHT,
        /** Has momentum or no floor under it. */
        MOVING,
        /** Placed by the map, so that it has a home to respawn at. */
        PLACED,
        /** A missile that has hurt someone already. */
        SCORED
    }

    private final DoomWorld doom;

    AiState(Table table, int slot, DoomWorld doom) {
        super(table, slot);
        this.doom = doom;
    }

    /** Whom a monster hunts, dead or alive, or who fired a missile or set off a barrel. Null if that thing is gone. */
    public @Nullable Thing target() {
        return doom.things().find(get(TARGET));
    }

    /** Whether it has been given a target, even one that is gone. */
    public boolean hasTarget() {
        return is(TARGET);
    }

    public void setTarget(@Nullable Thing target) {
        set(TARGET, referenceOf(target));
    }

    /** What a missile homes on, an arch-vile's fire, or that fire's victim. */
    public @Nullable Thing tracer() {
        return doom.things().find(get(TRACER));
    }

    public void setTracer(@Nullable Thing tracer) {
        set(TRACER, referenceOf(tracer));
    }

    /** The way that a monster walks, in eighths of a turn from east, or {@link #STUCK}. */
    public int heading() {
        return HEADINGS.of(get(HEADING));
    }

    public void setHeading(int heading) {
        set(HEADING, heading);
    }

    /** How many more steps it keeps its heading. */
    public int steps() {
        return get(STEPS);
    }

    public void setSteps(int steps) {
        set(STEPS, steps);
    }

    /** How many more steps it takes before it may shoot. */
    public int hesitation() {
        return get(HESITATION);
    }

    public void setHesitation(int steps) {
        set(HESITATION, steps);
    }

    /** For how many more steps it stays with its target, whoever else hurts it. */
    public int grudge() {
        return get(GRUDGE);
    }

    public void setGrudge(int steps) {
        set(GRUDGE, steps);
    }

    public boolean is(Mood mood) {
        return (get(MOOD) & 1 << mood.ordinal()) != 0;
    }

    public void setMood(Mood mood, boolean on) {
        int bit = 1 << mood.ordinal();
        set(MOOD, on ? get(MOOD) | bit : get(MOOD) & ~bit);
    }

    public int homeX() {
        return get(HOME_X);
    }

    public int homeY() {
        return get(HOME_Y);
    }

    public int homeAngle() {
        return get(HOME_ANGLE);
    }

    public void setHome(int x, int y, int angle) {
        set(HOME_X, x);
        set(HOME_Y, y);
        set(HOME_ANGLE, angle);
        setMood(Mood.PLACED, true);
    }

    /** When a taken item or a dead monster comes back, or a player's corpse goes; 0 for never. */
    public int deadline() {
        return get(DEADLINE);
    }

    public void setDeadline(int tic) {
        set(DEADLINE, tic);
    }
}
