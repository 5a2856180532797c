package doppel.client.doom.app;

import doppel.common.doom.world.Cheat;
import doppel.common.doom.world.PlayerRequest;
import java.util.Map;
import java.util.Optional;

/** Listens for Doom's cheat codes among the characters that are typed in play. */
final class CheatCodes {
    private static final String START = "id";
    private static final String WARP = "idclev";
    private static final Map<String, PlayerRequest> CODES = Map.ofEntries(
            Map.entry("iddqd", Cheat.GOD.request("")),
            Map.entry("idclip", Cheat.NOCLIP.request("")),
            Map.entry("idspispopd", Cheat.NOCLIP.request("")),
            Map.entry("iddt", Cheat.REVEAL.request("")),
            Map.entry("idkfa", Cheat.GIVE.request("all")),
            Map.entry("idfa", Cheat.GIVE.request("arsenal")),
            Map.entry("idchoppers", Cheat.GIVE.request("chainsaw")),
            Map.entry("idbeholdv", Cheat.GIVE.request("invulnerability")),
            Map.entry("idbeholds", Cheat.GIVE.request("berserk")),
            Map.entry("idbeholdi", Cheat.GIVE.request("invisibility")),
            Map.entry("idbeholdr", Cheat.GIVE.request("radiation-suit")),
            Map.entry("idbeholda", Cheat.GIVE.request("map")),
            Map.entry("idbeholdl", Cheat.GIVE.request("light-amplifier")));

    private String typed = "";

    /** The cheat that a whole code stands for. */
    static Optional<PlayerRequest> of(String code) {
        return code.matches(WARP + "\\d\\d")
                ? Optional.of(Cheat.WARP.request(code.substring(WARP.length())))
                : Optional.ofNullable(CODES.get(code));
    }

    /** Whether a code has been begun, so that its other letters should not open chat, pause or mark the map. */
    boolean isBegun() {
        return typed.startsWith(START);
    }

    /** Returns the cheat that this character completes. */
    Optional<PlayerRequest> type(int codePoint) {
        typed += Character.toString(Character.toLowerCase(codePoint));
        Optional<PlayerRequest> cheat = of(typed);
        typed = cheat.isPresent() ? "" : typed;
        while (!leadsToCode(typed)) {
            typed = typed.substring(1);
        }
        return cheat;
    }

    private static boolean leadsToCode(String start) {
        return WARP.startsWith(start)
                || start.matches(WARP + "\\d")
                || CODES.keySet().stream().anyMatch(code -> code.startsWith(start));
    }
}
