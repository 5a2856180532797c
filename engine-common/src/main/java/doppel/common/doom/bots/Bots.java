package doppel.common.doom.bots;

import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.game.Pilot;
import java.util.Random;

/** The kinds of bot. A factory serves one player, from map to map. */
public final class Bots {
    private interface Kind {
        Pilot pilot(DoomWorld doom, int seat, Random random);
    }

    private Bots() {}

    /** Gives no input. */
    public static Pilot.Factory idle() {
        return (world, seat) -> Controls::none;
    }

    /** Runs about, trying doors and never shooting. */
    public static Pilot.Factory roam(long seed) {
        return seeded(seed, Roamer::new);
    }

    /** Hunts enemies, collects what it needs and opens up the map, but takes an exit only in survival, once no person is left. */
    public static Pilot.Factory fight(long seed) {
        return seeded(seed, (doom, seat, random) -> new Fighter(doom, seat, random, false));
    }

    /** Fights inside a server, whose tic must not stall: on a new map it stands still until it has surveyed it. */
    public static Pilot.Factory resident(long seed) {
        return seeded(
                seed,
                (doom, seat, random) ->
                        new Surveyor(doom.level().geometry(), () -> new Fighter(doom, seat, random, false)));
    }

    /**
     * Fetches keys and presses switches until it can take an exit, and fights what it meets on the way. It turns in a
     * script's steps, so that its run can be written down as one.
     */
    public static Pilot.Factory finish(long seed) {
        return seeded(seed, (doom, seat, random) -> new Fighter(doom, seat, random, true));
    }

    /** The first numbers of a Random are much alike for seeds that are neighbours, so those are spread. */
    static Random spread(long seed) {
        return new Random(Long.rotateLeft(seed * 0x9E3779B97F4A7C15L, 32));
    }

    private static Pilot.Factory seeded(long seed, Kind kind) {
        Random seeds = spread(seed);
        return (world, seat) -> kind.pilot(new DoomWorld(world), seat.reference(), new Random(seeds.nextLong()));
    }
}
