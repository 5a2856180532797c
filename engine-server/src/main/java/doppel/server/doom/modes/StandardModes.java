package doppel.server.doom.modes;

import doppel.common.doom.world.Mode;
import doppel.server.doom.plugin.GameMode;
import java.util.Map;

/** The rules of the modes that Doppel comes with. */
public final class StandardModes {
    /** What a mode's traits alone make of it. */
    public static final GameMode PLAIN = new GameMode() {};

    public static final Map<Mode, GameMode> RULES = Map.of(
            Mode.COOP, PLAIN,
            Mode.DEATHMATCH, PLAIN,
            Mode.TEAM, PLAIN,
            Mode.DUEL, new Duel(),
            Mode.CTF, new CaptureTheFlag(),
            Mode.SURVIVAL, new Survival(),
            Mode.LMS, new LastStanding(),
            Mode.TEAM_LMS, new LastStanding());

    private StandardModes() {}
}
