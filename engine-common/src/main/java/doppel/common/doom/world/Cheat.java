package doppel.common.doom.world;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a player may ask for where {@link Match#allowsCheats()}. Each is a {@link PlayerRequest} with its own verb. */
public enum Cheat {
    GOD(""),
    NOCLIP(""),
    GIVE(" WHAT"),
    /** The automap shows every line, then every thing too, then only what was seen. */
    REVEAL(""),
    WARP(" MAP");

    private final String argument;

    Cheat(String argument) {
        this.argument = argument;
    }

    public static Optional<Cheat> named(String verb) {
        return Arrays.stream(values())
                .filter(cheat -> cheat.verb().equalsIgnoreCase(verb))
                .findFirst();
    }

    public String verb() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String usage() {
        return verb() + argument;
    }

    public PlayerRequest request(String what) {
        return new PlayerRequest(verb(), what);
    }
}
