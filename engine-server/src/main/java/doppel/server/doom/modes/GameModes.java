package doppel.server.doom.modes;

import doppel.common.DoppelException;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import java.util.Map;
import java.util.function.Function;

/** Every mode that this server can run, by name. */
public final class GameModes {
    private static final Map<String, Function<DoomWorld, GameMode>> BY_NAME = Map.of(
            Mode.COOP.label(), Coop::new,
            Mode.DEATHMATCH.label(), Deathmatch::new,
            Mode.TEAM.label(), TeamDeathmatch::new);

    private GameModes() {}

    /** Refuses a world of an unknown mode, which another mode's rules would spoil. */
    public static GameMode of(DoomWorld doom) {
        String name = doom.match().mode().label();
        Function<DoomWorld, GameMode> rules = BY_NAME.get(name);
        if (rules == null) {
            throw new DoppelException("this version cannot run the game's mode, " + name + ": it needs a newer Doppel");
        }
        return rules.apply(doom);
    }
}
