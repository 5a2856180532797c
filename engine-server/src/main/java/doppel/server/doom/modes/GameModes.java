package doppel.server.doom.modes;

import static java.util.Objects.requireNonNull;

import doppel.common.DoppelException;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import java.util.HashMap;
import java.util.Map;

/** The modes that a server can run, by name. */
public final class GameModes {
    /** Makes a mode's rules for one world. It must write nothing. */
    public interface Factory {
        GameMode open(DoomWorld doom, Referee referee);
    }

    public static final GameModes STANDARD = new GameModes(Map.of())
            .with(Mode.COOP, (doom, referee) -> new Coop(doom))
            .with(Mode.DEATHMATCH, (doom, referee) -> new Deathmatch(doom))
            .with(Mode.TEAM, (doom, referee) -> new Deathmatch(doom))
            .with(Mode.DUEL, (doom, referee) -> new Duel(doom))
            .with(Mode.CTF, CaptureTheFlag::new)
            .with(Mode.SURVIVAL, Survival::new)
            .with(Mode.LMS, LastStanding::new)
            .with(Mode.TEAM_LMS, LastStanding::new);

    private final Map<String, Factory> byName;

    private GameModes(Map<String, Factory> byName) {
        this.byName = byName;
    }

    /** These modes and one more. */
    public GameModes with(Mode mode, Factory rules) {
        Map<String, Factory> more = new HashMap<>(byName);
        more.put(mode.label(), rules);
        return new GameModes(more);
    }

    public Factory factoryOf(Mode mode) {
        return requireNonNull(byName.get(mode.label()));
    }

    /** Refuses a world of an unknown mode, which another mode's rules would spoil. */
    public GameMode open(DoomWorld doom, Referee referee) {
        String name = doom.match().mode().label();
        Factory rules = byName.get(name);
        if (rules == null) {
            throw new DoppelException("this version cannot run the game's mode, " + name
                    + ": it needs a newer Doppel, or --plugin with the jar that adds it");
        }
        return rules.open(doom, referee);
    }
}
