package doppel.common.doom.world;

import static doppel.common.game.OptionEffect.NEXT_GAME;
import static doppel.common.game.OptionEffect.NEXT_MAP;
import static doppel.common.game.OptionEffect.NOW;
import static doppel.common.option.OptionType.number;

import doppel.common.Release;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.defs.Definitions;
import doppel.common.game.OptionEffect;
import doppel.common.math.Fixed;
import doppel.common.option.GameOption;
import doppel.common.option.GameOption.Store;
import doppel.common.option.OptionType;
import doppel.common.option.OptionValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The table of Doom's options, and what was chosen of them for a new game. They are written into its {@link Match},
 * where the rules read them, so a loaded save keeps its own.
 *
 * @param addedModes those of plug-ins, which {@link #MODE} takes too
 */
public record DoomOptions(OptionValues values, List<Mode> addedModes) {
    private static final int TICS_PER_MINUTE = 60 * Definitions.TICS_PER_SECOND;
    private static final List<GameOption<?>> ROWS = new ArrayList<>();

    private static final OptionType<String> NAME = OptionType.typed("NAME", "a map", text -> Optional.of(upper(text)));
    private static final OptionType<List<String>> NAMES =
            OptionType.list("MAP", entry -> RotationEntry.parse(entry).toString());
    private static final OptionType<Long> ANY_NUMBER = OptionType.typed("N", "a whole number", OptionType::whole);
    private static final List<String> SKILL_NAMES = List.of("Gentle", "Easy", "Normal", "Hard", "Nightmare");
    private static final OptionType<Integer> SKILLS =
            number("1..5", 1, 5).offering(List.of(1, 2, 3, 4, 5), skill -> SKILL_NAMES.get(skill - 1));
    private static final OptionType<Mode> MODES =
            OptionType.choice("MODE", Mode.ALL, Mode::label).offering(Mode.ALL, Mode::title);
    private static final OptionType<Complevel> COMPLEVELS = OptionType.typed(
                    "LEVEL", "auto, vanilla, boom, mbf, mbf21, or a number from 0 to 17, or 21", Complevel::find)
            .offering(List.of(Complevel.values()), Complevel::toString);
    private static final OptionType<Integer> FRAGS = limit("N", 100, "");
    private static final OptionType<Integer> MINUTES = limit("MINUTES", 60, " min");

    public static final GameOption<String> MAP =
            add(GameOption.of("map", "Map", NAME, "", NEXT_GAME, "The map to start on. Default: the first."));
    public static final GameOption<Integer> SKILL =
            add(GameOption.of("skill", "Skill", SKILLS, 3, NEXT_MAP, "The difficulty.")
                    .storedIn(new Store<>("skill", ~0, skill -> skill)));
    public static final GameOption<Mode> MODE =
            add(GameOption.of("mode", "Mode", MODES, Mode.COOP, NEXT_MAP, "The mode: " + MODES.expected() + "."));
    public static final GameOption<Long> SEED = add(GameOption.of(
            "seed", "Seed", ANY_NUMBER, 0L, NEXT_GAME, "The seed of chance. Default: random, but 0 for sim and shot."));
    public static final GameOption<Integer> FRAG_LIMIT =
            add(GameOption.of("frag-limit", "Frag limit", FRAGS, 0, NOW, "End a deathmatch map at this score.")
                    .storedIn(new Store<>("frag_limit", ~0, frags -> frags)));
    public static final GameOption<Integer> TIME_LIMIT = add(GameOption.of(
                    "time-limit", "Time limit", MINUTES, 0, NOW, "End a map after this time.")
            .storedIn(new Store<>("time_limit_tics", ~0, time -> Fixed.saturate((long) time * TICS_PER_MINUTE))));
    public static final GameOption<List<String>> ROTATION = add(
            GameOption.of(
                    "rotation",
                    "Rotation",
                    NAMES,
                    List.of(),
                    NOW,
                    "Play these maps in turn. Each may have its own files and options, as in: MAP07 file=a.wad frag-limit=10."));

    public static final GameOption<Boolean> NO_MONSTERS = add(flag(
            0, "no-monsters", "No monsters", NEXT_MAP, "Leave the monsters out. Default: on in duel, ctf and lms."));
    public static final GameOption<Boolean> FAST_MONSTERS =
            add(flag(1, "fast", "Fast monsters", NEXT_MAP, "Monsters and their missiles are faster."));
    public static final GameOption<Boolean> RESPAWNING_MONSTERS =
            add(flag(2, "respawn", "Monsters respawn", NOW, "Dead monsters come back."));
    public static final GameOption<Boolean> FRIENDLY_FIRE =
            add(flag(3, "friendly-fire", "Friendly fire", NOW, "Players on one side can hurt each other."));
    public static final GameOption<Boolean> SHARED_KEYS = add(
            flag(4, "shared-keys", "Shared keys", NOW, "A key that one finds is everyone's. Default: on in co-op."));
    public static final GameOption<Boolean> WEAPONS_STAY =
            add(flag(5, "weapons-stay", "Weapons stay", NOW, "Weapons stay for the other players. Default: on."));
    public static final GameOption<Boolean> ITEMS_RESPAWN =
            add(flag(6, "items-respawn", "Items respawn", NOW, "Items come back. Default: on, except in co-op."));
    public static final GameOption<Boolean> MULTIPLAYER_THINGS = add(flag(
            7,
            "multiplayer-things",
            "Extra things",
            NEXT_MAP,
            "Co-op has the multiplayer-only things. Default: on with others."));
    public static final GameOption<Boolean> KEEP_INVENTORY =
            add(flag(8, "keep-inventory", "Keep inventory", NOW, "In co-op the dead keep their weapons and ammo."));
    public static final GameOption<Boolean> FREE_AIM =
            add(flag(9, "free-aim", "Free aim", NOW, "Shots go where the player looks, with no autoaim."));
    public static final GameOption<Boolean> NO_EXIT = add(flag(
            10, "no-exit", "No exit", NOW, "Outside a campaign, exits do nothing. Default: on in duel, ctf and lms."));
    public static final GameOption<Complevel> COMPLEVEL = add(GameOption.of(
                    "complevel",
                    "Map rules",
                    COMPLEVELS,
                    Complevel.AUTO,
                    NEXT_MAP,
                    "The engine that the maps were made for: vanilla, boom, mbf, mbf21 or PrBoom's number. With auto, the files say.")
            .storedIn(new Store<>(Match.SERVER_SETTINGS, Match.COMPLEVEL_BITS, Complevel::ordinal)));
    public static final GameOption<Boolean> NO_EXTRA_WEAPONS = add(serverFlag(
            4, "no-extra-weapons", "No extra weapons", NEXT_MAP, "Co-op lacks the multiplayer-only weapons."));
    public static final GameOption<Boolean> SOLO_RESPAWN = add(serverFlag(
            5, "solo-respawn", "Respawn alone", NOW, "A lone player who dies respawns, and the map goes on."));
    public static final GameOption<Boolean> PISTOL_START =
            add(serverFlag(16, "pistol-start", "Pistol start", NOW, "Nothing is carried from one map to the next."));
    public static final GameOption<Boolean> CHEATS =
            add(serverFlag(17, "cheats", "Cheats", NOW, "Players may cheat, as one who plays alone always may."));
    public static final GameOption<Boolean> FOG = add(serverFlag(
            24,
            "fog",
            "Fog",
            NOW,
            "Players are not sent rivals whom they cannot see. Default: on in duel, ctf and lms."));
    public static final GameOption<Boolean> GOD =
            add(flag(11, "god", "No damage", NOW, "For benchmarks: players take no damage.")
                    .operatorOnly());
    public static final GameOption<Boolean> WAKE =
            add(flag(12, "wake", "All awake", NEXT_MAP, "For benchmarks: every monster hunts from the start.")
                    .operatorOnly());

    public static final GameOption<Boolean> JUMP =
            add(flag(20, "jump", "Jumping", NOW, "Players can jump.").addedIn(Release.V1_1));
    public static final GameOption<Boolean> NO_FREE_LOOK =
            add(flag(21, "no-free-look", "No free look", NOW, "Players cannot look up or down.")
                    .addedIn(Release.V1_1));
    public static final GameOption<Boolean> WARM_UP = add(flag(
                    22,
                    "warm-up",
                    "Warm-up",
                    NEXT_MAP,
                    "A match starts when all are ready. Default: on in duel, ctf and lms.")
            .addedIn(Release.V1_1));
    public static final GameOption<Boolean> OVERTIME = add(flag(
                    23,
                    "overtime",
                    "Overtime",
                    NOW,
                    "A tie is played on until one leads. Default: on in duel, ctf and lms.")
            .addedIn(Release.V1_1));
    public static final GameOption<Integer> SCORE_LIMIT = add(figure(
            "score-limit",
            "Score limit",
            number("N", 0, Integer.MAX_VALUE)
                    .offering(OptionType.steps(0, 20, 1), limit -> limit == 0 ? "None" : "" + limit),
            "Captures or rounds to win. Default: 5 in ctf and lms."));
    public static final GameOption<Integer> LIVES = add(figure(
            "lives",
            "Lives",
            number("N", 0, 99).offering(OptionType.steps(1, 9, 1), String::valueOf),
            "Each player's lives. Default: 3 in survival, 1 in lms."));
    public static final GameOption<Integer> IDLE_SECONDS = add(
            figure(
                    "idle-seconds",
                    "Idle time",
                    number("SECONDS", 0, 86_400)
                            .offering(OptionType.steps(0, 600, 60), time -> time == 0 ? "None" : time + " s"),
                    "Make a spectator of a player who is idle this long. Default: 180, but never in coop, deathmatch and team."));

    public static final GameOption<Boolean> UNBLOCK_ALLIES =
            add(flag(26, "unblock-allies", "Allies pass through", NOW, "Allies can walk through each other.")
                    .addedIn(Release.V1_1));

    public static final GameOption<List<String>> VOTES = add(GameOption.of(
                    "votes",
                    "Votes",
                    VoteKind.TYPE,
                    List.of(),
                    NOW,
                    "What players may vote on: " + VoteKind.CHOICES + ". Default: none.")
            .addedIn(Release.V1_1));
    public static final GameOption<Integer> VOTE_MAJORITY = add(GameOption.of(
                    "vote-majority",
                    "Majority",
                    number("PERCENT", 0, 100),
                    50,
                    NOW,
                    "A vote passes with more than this share of all who may vote, or with all.")
            .addedIn(Release.V1_1));
    public static final GameOption<Integer> VOTE_SECONDS = add(GameOption.of(
                    "vote-seconds", "Time to vote", number("SECONDS", 5, 300), 30, NOW, "How long a vote is open.")
            .addedIn(Release.V1_1));

    /** These are read from the {@link Agenda}. No client needs them to play, so they keep no earlier release out. */
    static final List<GameOption<?>> OUTSIDE_THE_MATCH = List.of(VOTES, VOTE_MAJORITY, VOTE_SECONDS);

    public static final List<GameOption<?>> ALL = List.copyOf(ROWS);

    /** No row of the table: the command that starts a game says so, and opening the game to others ends it. */
    public static final GameOption<Boolean> ALONE = serverFlag(6, "alone", "Alone", NOW, "Nobody else can join.");

    public DoomOptions(OptionValues values) {
        this(values, List.of());
    }

    /** The row with this key, if one entry of a rotation may have its own value for it. */
    public static Optional<GameOption<?>> ofEntry(String key) {
        return row(key).filter(
                        row -> row.effect() != NEXT_GAME && !row.equals(ROTATION) && !OUTSIDE_THE_MATCH.contains(row));
    }

    public static Optional<GameOption<?>> row(String key) {
        return ALL.stream().filter(row -> row.key().equals(key)).findFirst();
    }

    private static <T> GameOption<T> add(GameOption<T> row) {
        ROWS.add(row);
        return row;
    }

    /** @param bit its place in the match's {@code settings}, which saves depend on */
    private static GameOption<Boolean> flag(int bit, String key, String label, OptionEffect effect, String help) {
        return GameOption.toggle(key, label, effect, help)
                .storedIn(new Store<>("settings", 1 << bit, on -> on ? 1 << bit : 0));
    }

    /** A number of release 1.1, which is kept in the match's figure of the same name. */
    private static GameOption<Integer> figure(String key, String label, OptionType<Integer> type, String help) {
        return GameOption.of(key, label, type, 0, NOW, help)
                .storedIn(new Store<>(key.replace('-', '_'), ~0, value -> value))
                .addedIn(Release.V1_1);
    }

    /** One that only the server reads, so that clients of 1.0 can play with it. */
    private static GameOption<Boolean> serverFlag(int bit, String key, String label, OptionEffect effect, String help) {
        return GameOption.toggle(key, label, effect, help)
                .storedIn(new Store<>(Match.SERVER_SETTINGS, 1 << bit, on -> on ? 1 << bit : 0));
    }

    /** Zero is none. Menus go up in fives. */
    private static OptionType<Integer> limit(String hint, int mostOffered, String unit) {
        return number(hint, 0, Integer.MAX_VALUE)
                .offering(OptionType.steps(0, mostOffered, 5), limit -> limit == 0 ? "None" : limit + unit);
    }

    private static String upper(String map) {
        return map.strip().toUpperCase(Locale.ROOT);
    }

    public static DoomOptions of(Mode mode) {
        return new DoomOptions(OptionValues.NONE).with(MODE, mode);
    }

    /** What was chosen, or else what is usual in the mode, or else the row's own default. */
    @SuppressWarnings("unchecked") // The mode's row has modes as its values.
    public <T> T get(GameOption<T> option) {
        Mode mode = mode();
        return option.equals(MODE)
                ? (T) mode
                : values.over(new OptionValues(mode.usual())).get(option);
    }

    private Mode mode() {
        if (addedModes.isEmpty()) {
            return values.get(MODE);
        }
        List<Mode> modes = Stream.concat(Mode.ALL.stream(), addedModes.stream()).toList();
        return values.get(GameOption.of(
                MODE.key(),
                MODE.label(),
                OptionType.choice("MODE", modes, Mode::label),
                MODE.initial(),
                MODE.effect(),
                MODE.help()));
    }

    public <T> DoomOptions with(GameOption<T> option, T value) {
        OptionValues own =
                new OptionValues(Map.of(option.key(), option.type().printer().apply(value)));
        DoomOptions changed = new DoomOptions(own.over(values), addedModes);
        // Reading a value checks it.
        changed.get(option);
        return changed;
    }

    public DoomOptions withMap(String name) {
        return with(MAP, name);
    }

    public DoomOptions withSkill(int level) {
        return with(SKILL, level);
    }

    /** For a game that nobody else can join. */
    public DoomOptions alone() {
        return with(ALONE, true);
    }

    /** For a game that others can join. Co-op, now or later, has the things for multiplayer, unless the host has said otherwise. */
    public DoomOptions withOthers() {
        return new DoomOptions(values.over(OptionValues.NONE.with(MULTIPLAYER_THINGS, true)), addedModes);
    }

    /** With this seed, unless one was chosen. */
    public DoomOptions orSeed(long seed) {
        return new DoomOptions(values.over(OptionValues.NONE.with(SEED, seed)), addedModes);
    }
}
