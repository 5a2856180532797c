package doppel.common.option;

import static doppel.common.game.OptionEffect.NEXT_GAME;
import static doppel.common.game.OptionEffect.NOW;
import static doppel.common.option.GameOption.toggle;
import static doppel.common.option.OptionType.number;

import doppel.common.Limits;
import java.util.ArrayList;
import java.util.List;

/** The table of options that say whom a room admits and how it serves them, whatever its game. */
public final class HostingOptions {
    public static final int DEFAULT_PLAYERS = 16;
    public static final int DEFAULT_RATE = 32_000;
    public static final int MIN_RATE = 500;

    private static final List<GameOption<?>> ROWS = new ArrayList<>();
    private static final OptionType<Integer> PLAYERS =
            number("N", 1, Limits.PLAYERS).offering(OptionType.steps(2, 64, 1), String::valueOf);
    private static final OptionType<Integer> PLACES =
            number("N", 0, Limits.PLAYERS).offering(OptionType.steps(0, 15, 1), String::valueOf);
    private static final OptionType<Integer> BYTES = number("BYTES", MIN_RATE, Integer.MAX_VALUE);
    private static final OptionType<Integer> SECONDS = number("SECONDS", 0, Integer.MAX_VALUE);
    private static final OptionType<String> TEXT = OptionType.text(Integer.MAX_VALUE);

    public static final GameOption<Integer> MAX_PLAYERS =
            add(GameOption.of("max-players", "Most players", PLAYERS, DEFAULT_PLAYERS, NOW, "How many may play."));
    public static final GameOption<Integer> MAX_SPECTATORS = add(
            GameOption.of("max-spectators", "Most spectators", PLACES, DEFAULT_PLAYERS, NOW, "How many may watch."));
    public static final GameOption<Integer> RATE =
            add(GameOption.of("rate", "Rate", BYTES, DEFAULT_RATE, NOW, "The most bytes a second for each client.")
                    .operatorOnly());
    /** A client sends a verifier in its place. */
    public static final GameOption<String> PASSWORD =
            add(GameOption.of("password", "Password", TEXT, "", NOW, "Admit only those who know this password.")
                    .operatorOnly());

    public static final GameOption<Integer> BOTS =
            add(GameOption.of("bots", "Bots", PLACES, 0, NOW, "Fill up to N empty places with bots."));
    public static final GameOption<Integer> WAIT_FOR =
            add(GameOption.of("wait-for", "Players to start", PLACES, 0, NEXT_GAME, "Hold the start until N play."));
    public static final GameOption<Boolean> WAIT_FOR_READY = add(
            toggle("wait-for-ready", "Ready check", NEXT_GAME, "Hold each match's start until the players are ready."));
    public static final GameOption<Integer> MIN_PLAYERS =
            add(GameOption.of("min-players", "Fewest players", PLACES, 0, NOW, "Pause while fewer than N play."));
    public static final GameOption<Boolean> LOCK_AT_START = add(toggle(
            "lock-at-start",
            "Lock at start",
            NOW,
            "Once the game has started, keep out those who have no body in it."));
    public static final GameOption<Boolean> MIGRATION = add(toggle(
                    "migration",
                    "Outlive the host",
                    NOW,
                    "If this host is lost, go on at a player who gave --will-host. Such players are sent every hidden field, so there are none while there is fog.")
            .operatorOnly());
    public static final GameOption<Boolean> NO_SAVE_COPIES =
            add(toggle("no-save-copies", "Private saves", NOW, "Send players no saves, as these show everything.")
                    .operatorOnly());
    public static final GameOption<Integer> AUTOSAVE = add(GameOption.of(
                    "autosave",
                    "Autosave",
                    SECONDS,
                    300,
                    NOW,
                    "Save this often, at each new map and on SIGTERM; 0 for never.")
            .operatorOnly());

    public static final List<GameOption<?>> ALL = List.copyOf(ROWS);

    private HostingOptions() {}

    private static <T> GameOption<T> add(GameOption<T> row) {
        ROWS.add(row);
        return row;
    }
}
