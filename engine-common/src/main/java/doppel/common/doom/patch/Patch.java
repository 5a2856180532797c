package doppel.common.doom.patch;

import doppel.common.doom.wad.Warnings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The changes that one or more patches ask for. Where two change the same value, the later wins. */
public final class Patch {
    /** A frame's action by name, from [CODEPTR], or by the number of the stock frame that has it, from a Pointer. */
    static final String ACTION = "action";

    /** The texts that belong to maps and menus, and so need not travel with the rules. */
    private static final Pattern NOT_RULES =
            Pattern.compile("[PT]?HUSTR_.*|[ECPT]\\dTEXT|BGFLAT.*|STARTUP\\d|AMSTR_.*|STSTR_.*");

    final Map<PatchTarget, Map<String, String>> blocks = new LinkedHashMap<>();
    final Map<String, String> strings = new LinkedHashMap<>();
    final Map<String, String> sprites = new LinkedHashMap<>();
    final Map<String, String> sounds = new LinkedHashMap<>();
    final Map<String, String> music = new LinkedHashMap<>();
    final Map<String, Integer> parSeconds = new LinkedHashMap<>();

    Patch() {}

    /** Never fails: what cannot be understood is left out, with a warning. */
    public static Patch parse(String text, Warnings warnings) {
        return parse(text, name -> Optional.empty(), warnings);
    }

    /** @param lumps gives the text of a lump that the patch includes */
    public static Patch parse(String text, Function<String, Optional<String>> lumps, Warnings warnings) {
        return new PatchParser(text, lumps, new Patch(), warnings).parse();
    }

    public static Patch merge(List<Patch> patches) {
        Patch all = new Patch();
        for (Patch patch : patches) {
            patch.blocks.forEach((target, fields) -> all.block(target).putAll(fields));
            all.strings.putAll(patch.strings);
            all.sprites.putAll(patch.sprites);
            all.sounds.putAll(patch.sounds);
            all.music.putAll(patch.music);
            all.parSeconds.putAll(patch.parSeconds);
        }
        return all;
    }

    Map<String, String> block(PatchTarget target) {
        return blocks.computeIfAbsent(target, unused -> new LinkedHashMap<>());
    }

    /** By BEX's key, such as {@code HUSTR_1}. */
    public Optional<String> string(String key) {
        return Optional.ofNullable(strings.get(key));
    }

    public Optional<Integer> parSeconds(String map) {
        return Optional.ofNullable(parSeconds.get(map));
    }

    /** The lump that plays in place of a stock one, such as {@code D_RUNNIN}. */
    public String music(String stockLump) {
        return music.getOrDefault(stockLump, stockLump);
    }

    /** The changes to the rules as a short patch of their own, which is what travels in a world. */
    public String rulesText() {
        StringBuilder text = new StringBuilder();
        blocks.forEach((target, fields) -> write(text, target.toString(), fields));
        write(text, "[SPRITES]", sprites);
        write(text, "[SOUNDS]", sounds);
        Map<String, String> escaped = new LinkedHashMap<>();
        strings.forEach((key, value) -> {
            if (!NOT_RULES.matcher(key).matches()) {
                escaped.put(key, BexEscapes.escape(value));
            }
        });
        write(text, "[STRINGS]", escaped);
        return text.toString();
    }

    private static void write(StringBuilder text, String heading, Map<String, String> fields) {
        if (!fields.isEmpty()) {
            text.append(heading).append('\n');
            fields.forEach(
                    (key, value) -> text.append(key).append(" = ").append(value).append('\n'));
        }
    }
}
