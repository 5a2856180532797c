package doppel.client.doom.audio;

import doppel.client.platform.audio.Clip;
import doppel.common.DoppelException;
import doppel.common.doom.defs.Definitions;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Sound effects by name, decoded when first played. One that is missing or damaged is synthesised, with one warning. */
final class SoundBank {
    /** A sound, and its claim to a voice from 1 to 9. */
    record Sound(Clip clip, int importance) {}

    /** For a sound that a patch added, whose role is unknown: a soft knock. */
    private static final SoundRecipe UNKNOWN = new SoundRecipe(5, "clack 0 .08 900 .3");

    /** The chaingun and MBF's dog have no lumps of their own in any IWAD. */
    private static final Map<String, String> ALIASES = Map.of(
            "chgun", "pistol", "dgsit", "sgtsit", "dgatk", "sgtatk", "dgact", "dmact", "dgdth", "sgtdth", "dgpain",
            "dmpain");

    private static final Clip SILENCE = new Clip(new short[64], Synthesiser.RATE);

    private final LumpSource lumps;
    private final Predicate<String> added;
    private final Consumer<String> warnings;
    private final Map<String, SoundRecipe> recipes = SoundRecipe.stock();
    private final Map<String, Sound> sounds = new HashMap<>();

    /** @param added whether a lump is a PWAD's. An IWAD's stub only holds the place of a sound yet to be made. */
    SoundBank(LumpSource lumps, Predicate<String> added, Consumer<String> warnings) {
        this.added = added;
        this.lumps = lumps;
        this.warnings = warnings;
    }

    /** Takes a name without the {@code DS} of its lump, such as {@code pistol}. */
    Sound get(String name) {
        return sounds.computeIfAbsent(name, anyCase -> load(anyCase.toLowerCase(Locale.ROOT)));
    }

    boolean isStock(String name) {
        return recipes.containsKey(name);
    }

    private Sound load(String name) {
        SoundRecipe recipe = recipes.getOrDefault(name, UNKNOWN);
        try {
            byte[] lump = lumps.read(lumpName(name))
                    .or(() -> lumps.read(lumpName(ALIASES.getOrDefault(name, name))))
                    .orElseThrow(() -> new DoppelException("it is missing"));
            boolean silent = SoundLump.isStub(lump)
                    && (added.test(lumpName(name)) || added.test(lumpName(ALIASES.getOrDefault(name, name))));
            return new Sound(silent ? SILENCE : SoundLump.decode(lump), recipe.importance());
        } catch (DoppelException e) {
            // No game has the sounds that are Doppel's own.
            if (!recipes.containsKey(name) || Definitions.stock().sounds().containsValue(name)) {
                warnings.accept("Sound " + lumpName(name) + " has a stand-in: " + e.getMessage());
            }
            return new Sound(recipe.synthesise(), recipe.importance());
        }
    }

    private static String lumpName(String sound) {
        return "DS" + sound.toUpperCase(Locale.ROOT);
    }
}
