package doppel.common.doom.bots;

import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.game.Pilot;
import java.util.Random;

/** The kinds of bot. A factory serves one player, from map to map. */
public final class Bots {
    private Bots() {}

    /** Gives no input. */
    public static Pilot.Factory idle() {
        return (world, seat) -> Controls::none;
    }

    /** Runs about, trying doors and never shooting. */
    public static Pilot.Factory roam(long seed) {
        Random seeds = seeds(seed);
        return (world, seat) -> new Roamer(new DoomWorld(world), seat.reference(), new Random(seeds.nextLong()));
    }

    /** Hunts enemies, collects what it needs and opens up the map, but never takes an exit. */
    public static Pilot.Factory fight(long seed) {
        return fighter(seed, false);
    }

    /** Fights inside a server, whose tic must not stall: on a new map it stands still until it has surveyed it. */
    public static Pilot.Factory resident(long seed) {
        Random seeds = seeds(seed);
        return (world, seat) -> {
            DoomWorld doom = new DoomWorld(world);
            Random random = new Random(seeds.nextLong());
            return new Surveyor(doom.level().geometry(), () -> new Fighter(doom, seat.reference(), random, false));
        };
    }

    /**
     * Fetches keys and presses switches until it can take an exit, and fights what it meets on the way. It turns in a
     * script's steps, so that its run can be written down as one.
     */
    public static Pilot.Factory finish(long seed) {
        return fighter(seed, true);
    }

    private static Pilot.Factory fighter(long seed, boolean seeksExit) {
        Random seeds = seeds(seed);
        return (world, seat) ->
                new Fighter(new DoomWorld(world), seat.reference(), new Random(seeds.nextLong()), seeksExit);
    }

    /** Spreads seeds that are neighbours, for which the first numbers of a {@link Random} are much alike. */
    private static Random seeds(long seed) {
        return new Random(Long.rotateLeft(seed * 0x9E3779B97F4A7C15L, 32));
    }
}
