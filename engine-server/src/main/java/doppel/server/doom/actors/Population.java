package doppel.server.doom.actors;

import doppel.common.Limits;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.common.state.Rows;
import doppel.server.doom.specials.Motion;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Adds things to the map and takes them away, and knows which are moving, friendly or waiting for a deadline. */
public final class Population {
    private static final int SWARM = 4096;

    private final DoomWorld doom;
    private final Rows<Thing> things;
    private final Motion motion;
    private final Animator animator;
    private final BitSet moving = new BitSet();
    private final BitSet friends = new BitSet();
    private final BitSet waiting = new BitSet();
    private final Consumer<String> log;
    private int earliestDeadline;
    private int placed;
    private boolean limitLogged;

    public Population(DoomWorld doom, Motion motion, Consumer<String> log) {
        this.log = log;
        this.doom = doom;
        this.things = doom.things();
        this.motion = motion;
        this.animator = new Animator(doom, this::remove);
        for (Thing thing : things) {
            moving.set(thing.slot(), thing.mind().is(Mood.MOVING));
            waiting.set(thing.slot(), thing.mind().deadline() != 0);
            friends.set(thing.slot(), thing.has(Flags.FRIEND));
            placed += thing.mind().is(Mood.PLACED) ? 1 : 0;
        }
    }

    public Animator animator() {
        return animator;
    }

    /** @param z a height, {@link Motion#ON_FLOOR} or {@link Motion#ON_CEILING} */
    public Thing spawn(int type, int x, int y, int z) {
        ThingDef def = doom.definitions().thing(type);
        Thing thing = things.create();
        thing.become(def);
        if (def.walkFrame() != 0 && !doom.match().isNightmare()) {
            thing.mind().setHesitation(def.reactionTime());
        }
        thing.setColour(PlayerColour.CODES.of((def.flags() & Flags.TRANSLATION) >>> Flags.TRANSLATION_SHIFT));
        motion.place(thing, x, y, z);
        animator.begin(thing, def.spawnFrame());
        setMoving(thing, !motion.isAtRest(thing));
        enlist(thing);
        return thing;
    }

    /** Counts in a thing that has just come to life. Friends are not there to be killed. */
    public void enlist(Thing thing) {
        friends.set(thing.slot(), thing.has(Flags.FRIEND));
        doom.match().add(Match.Figure.TOTAL_KILLS, thing.has(Flags.COUNTKILL) && !thing.has(Flags.FRIEND) ? 1 : 0);
    }

    /** Puts a thing on the players' side or against them. */
    public void setFriend(Thing thing, boolean friend) {
        if (thing.exists() && thing.has(Flags.FRIEND) != friend) {
            thing.setFlag(Flags.FRIEND, friend);
            friends.set(thing.slot(), friend);
            if (thing.has(Flags.COUNTKILL) && thing.health() > 0) {
                doom.match().add(Match.Figure.TOTAL_KILLS, friend ? -1 : 1);
            }
        }
    }

    /** The first friend at or after a slot. */
    public @Nullable Thing nextFriend(int slot) {
        int found = friends.nextSetBit(slot);
        return found < 0 ? null : things.get(found);
    }

    /** Spawns a thing as a map places it: on the floor or from the ceiling, and with a home to come back to. */
    public Thing place(int type, int x, int y, int angle) {
        boolean hangs = doom.definitions().thing(type).has(Flags.SPAWNCEILING);
        Thing thing = spawn(type, x, y, hangs ? Motion.ON_CEILING : Motion.ON_FLOOR);
        thing.setAngle(angle);
        thing.mind().setHome(x, y, angle);
        placed++;
        return thing;
    }

    /** A player's body is never removed, whatever patched frames say: it is their viewpoint. */
    public void remove(Thing thing) {
        if (thing.exists() && thing.owner() == Reference.NONE) {
            animator.suspend(thing);
            moving.clear(thing.slot());
            waiting.clear(thing.slot());
            friends.clear(thing.slot());
            placed -= thing.mind().is(Mood.PLACED) ? 1 : 0;
            motion.remove(thing);
            things.remove(thing);
        } else if (thing.exists()) {
            animator.show(thing, 0);
        }
    }

    /** Whether the map can take another thing that a player's weapon or a plug-in asks for. */
    public boolean hasRoom() {
        return things.count() < Limits.MAP_THINGS;
    }

    /** Whether the map's own things may make another. A patch can have each do so, which would double without end. */
    public boolean maySpawn() {
        return hasSpawnedUnder(Limits.SPAWNED_THINGS);
    }

    /** The same, for a patch's actions. */
    public boolean mayBreed(Thing parent) {
        return maySpawn() && !isSwarming(parent);
    }

    /** Attacks have room of their own, so that monsters still fight on a map that is full of something else. */
    public boolean mayFire(Thing shooter) {
        return hasSpawnedUnder(Limits.SPAWNED_THINGS + SWARM) && !isSwarming(shooter);
    }

    /** Missiles that make missiles are stopped sooner, since each costs a move in every tic. */
    private boolean isSwarming(Thing parent) {
        return parent.has(Flags.NOBLOCKMAP) && moving.cardinality() >= SWARM;
    }

    private boolean hasSpawnedUnder(int limit) {
        boolean under = things.count() - placed < limit;
        if (!under && !limitLogged) {
            limitLogged = true;
            log.accept(
                    "the map is at its limit of " + limit + " spawned things, so no more appear until some have gone");
        }
        return under && hasRoom();
    }

    void resize(Thing thing, int radius, int height) {
        thing.setSize(radius, height);
        motion.refresh(thing);
    }

    /** Adds to a thing's momentum. */
    public void push(Thing thing, int x, int y, int z) {
        thing.setMomentum(
                Fixed.saturate((long) thing.momentumX() + x),
                Fixed.saturate((long) thing.momentumY() + y),
                Fixed.saturate((long) thing.momentumZ() + z));
        if (thing.isGliding()) {
            thing.glide(doom.tic());
        }
        setMoving(thing, true);
    }

    /** Says whether a thing needs a step of motion every tic. A player's body gets its steps from commands instead. */
    public void setMoving(Thing thing, boolean wanted) {
        boolean on = wanted && thing.exists() && thing.owner() == Reference.NONE;
        thing.mind().setMood(Mood.MOVING, on);
        moving.set(thing.slot(), on);
    }

    /** The first moving thing at or after a slot. */
    @Nullable
    Thing nextMoving(int slot) {
        int found = moving.nextSetBit(slot);
        return found < 0 ? null : things.get(found);
    }

    /** Zero cancels it. */
    public void setDeadline(Thing thing, int tic) {
        thing.mind().setDeadline(tic);
        waiting.set(thing.slot(), tic != 0 && thing.exists());
        earliestDeadline = Math.min(earliestDeadline, tic);
    }

    /** Hands over each thing whose deadline has come, with that deadline cancelled. */
    public void expire(Consumer<Thing> handler) {
        if (doom.tic() < earliestDeadline) {
            return;
        }
        earliestDeadline = Integer.MAX_VALUE;
        for (int slot = waiting.nextSetBit(0); slot >= 0; slot = waiting.nextSetBit(slot + 1)) {
            Thing thing = things.get(slot);
            if (thing.mind().deadline() <= doom.tic()) {
                thing.mind().setDeadline(0);
                waiting.clear(slot);
                handler.accept(thing);
            } else {
                earliestDeadline = Math.min(earliestDeadline, thing.mind().deadline());
            }
        }
    }

    /** The things that have a deadline, in slot order. */
    public List<Thing> waiting() {
        return waiting.stream().mapToObj(things::get).toList();
    }
}
