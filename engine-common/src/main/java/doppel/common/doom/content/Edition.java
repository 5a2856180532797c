package doppel.common.doom.content;

import doppel.common.doom.patch.Patch;
import doppel.common.doom.wad.MapNames;
import doppel.common.doom.wad.Wad;
import java.util.Optional;

/** Which Doom an IWAD is. All but the first are of Doom II's family, and can stand in for each other. */
enum Edition {
    DOOM(""),
    DOOM2(""),
    PLUTONIA("P"),
    TNT("T");

    private final String prefix;

    Edition(String prefix) {
        this.prefix = prefix;
    }

    static Edition of(Wad base) {
        if (base.has("E1M1") && !base.has("MAP01")) {
            return DOOM;
        }
        // Freedoom has the marks of both halves of Final Doom, so that their PWADs run on it.
        if (base.has("FREEDOOM")) {
            return DOOM2;
        }
        return base.has("CAMO1") ? PLUTONIA : base.has("REDTNT2") ? TNT : DOOM2;
    }

    static Edition ofMap(String map) {
        return MapNames.hasEpisode(map) ? DOOM : DOOM2;
    }

    boolean isKinOf(Edition other) {
        return (this == DOOM) == (other == DOOM);
    }

    /** Final Doom has keys of its own: PHUSTR_1 for HUSTR_1, and P1TEXT for C1TEXT. */
    Optional<String> string(Patch patch, String key) {
        String own = prefix.isEmpty() ? key : key.startsWith("C") ? prefix + key.substring(1) : prefix + key;
        return patch.string(own).or(() -> patch.string(key)).filter(text -> !text.isEmpty());
    }
}
