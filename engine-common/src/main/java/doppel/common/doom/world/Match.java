package doppel.common.doom.world;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.SERVER;
import static java.util.Objects.requireNonNull;

import doppel.common.Codes;
import doppel.common.Limits;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Quirk;
import doppel.common.option.GameOption;
import doppel.common.option.GameOption.Store;
import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The one row that says what is being played, under which rules, and how far it has come. */
public final class Match extends Row {
    /** The field of the later options that no client needs. Its lowest bits are the {@link Complevel}. */
    static final String SERVER_SETTINGS = "serverSettings";

    static final int COMPLEVEL_BITS = 0xF;

    private static final Layout.Builder FIELDS = Layout.named("match");
    private static final Field PHASE = FIELDS.integer("phase", EVERYONE);
    private static final Field PHASE_START = FIELDS.integer("phaseStart", EVERYONE);
    private static final Field RED_SCORE = FIELDS.integer("redScore", EVERYONE);
    private static final Field BLUE_SCORE = FIELDS.integer("blueScore", EVERYONE);
    private static final Field MODE = FIELDS.integer("mode", EVERYONE);
    private static final Field SKILL = FIELDS.integer("skill", EVERYONE);
    private static final Field SETTINGS = FIELDS.flags("settings", EVERYONE);
    private static final List<Field> FIGURES = Arrays.stream(Figure.values())
            .map(figure -> FIELDS.integer(figure.name().toLowerCase(Locale.ROOT), figure.audience))
            .toList();
    private static final List<Field> LABELS = Arrays.stream(Label.values())
            .map(label -> FIELDS.text(label.name().toLowerCase(Locale.ROOT), EVERYONE))
            .toList();
    private static final Field MODE_NAME = FIELDS.text("modeName", EVERYONE);
    private static final Field TRAITS = FIELDS.flags("traits", EVERYONE);
    /** A line of KEY=VALUE for each later option that has no store and is not at its default. */
    static final Field OPTIONS = FIELDS.text("options", EVERYONE);

    private static final Field PERIOD = FIELDS.integer("period", EVERYONE);
    private static final Field PERIOD_START = FIELDS.integer("periodStart", EVERYONE);
    private static final Field WINNER = FIELDS.text("winner", EVERYONE);

    /** A line for each name. */
    private static final Field PLAYED = FIELDS.text("played", SERVER);

    static final Field LATER_SETTINGS = FIELDS.flags(SERVER_SETTINGS, EVERYONE);
    private static final Field QUIRKS = FIELDS.flags("quirks", EVERYONE);

    private static final Field FINALE = FIELDS.text("finale", EVERYONE);

    public static final Layout LAYOUT = FIELDS.build();

    /** What players are looking at. Outside {@link #PLAYING} nothing moves. */
    public enum Phase {
        PLAYING,
        TALLY,
        /** {@link Label#STORY}, typed out at {@link #TICS_PER_LETTER}. */
        STORY
    }

    public static final int TICS_PER_LETTER = 3;

    private static final Codes<Phase> PHASES = new Codes<>(List.of(Phase.values()), Phase.PLAYING);
    private static final Codes<Complevel> COMPLEVELS = new Codes<>(List.of(Complevel.values()), Complevel.AUTO);
    private static final Codes<Mode> MODES =
            new Codes<>(Mode.NUMBERED, new Mode("unknown", "Unknown", Mode.DEATHMATCH.traits(), Map.of()));

    /** The match's numbers. A limit or a par time of zero is none. */
    public enum Figure {
        /** The tic before the map's first. */
        START_TIC(EVERYONE),
        /** How long the map took, once it is over. */
        PLAYED_TICS(EVERYONE),
        PAR_SECONDS(EVERYONE),
        /** Monsters killed by anyone or anything. */
        KILLS(EVERYONE),
        TOTAL_KILLS(EVERYONE),
        TOTAL_ITEMS(EVERYONE),
        TOTAL_SECRETS(EVERYONE),
        FRAG_LIMIT(EVERYONE),
        TIME_LIMIT_TICS(EVERYONE),
        /** 1 if the map that is over ends an episode, so that nothing carries over. */
        ENDS_EPISODE(EVERYONE),
        /** The bits of the keys that anyone has found. */
        KEYS_FOUND(SERVER),
        /** How many cubes the boss brain has spat. */
        CUBES(SERVER),
        /** 1 once a player has seen others late, from when past positions are kept. */
        LAGGED(SERVER),
        /** 1 if a monster that teleports kills what is in its way. */
        MONSTERS_TELEFRAG(SERVER),
        /** 1 if the map has placed a friend or one of MBF's own things, which release 1.0 lacks. */
        MBF_THINGS(SERVER),
        SCORE_LIMIT(EVERYONE),
        LIVES(EVERYONE),
        IDLE_SECONDS(EVERYONE),
        /** From 1, once a countdown has started the match. It stays 0 in one that began with the map. */
        ROUND(EVERYONE),
        /** How many players the warm-up waits for. */
        PLAYERS_NEEDED(EVERYONE),
        /** 1 once anyone has cheated in this match, or earlier in this campaign. */
        CHEATED(EVERYONE);

        private final Audience audience;

        Figure(Audience audience) {
            this.audience = audience;
        }
    }

    /** The match's texts; empty where there is none. Those of the next map and the story are set at the exit. */
    public enum Label {
        MAP,
        TITLE,
        /** The lump that shows the title. */
        TITLE_PICTURE,
        SKY,
        MUSIC,
        NEXT_MAP,
        NEXT_TITLE,
        NEXT_TITLE_PICTURE,
        STORY,
        /** A flat or a picture. */
        STORY_BACKDROP,
        STORY_MUSIC,
        /** The picture behind the tally. */
        TALLY_PICTURE,
        /** The picture that follows the story where an episode ends. */
        END_PICTURE,
        /** The entries to play in turn, as {@link RotationEntry#label} writes them. It is turned round as they are played. */
        ROTATION,
        /** The DEHACKED patch in force. */
        PATCH
    }

    private final MatchOptions options;

    Match(Table table, int slot) {
        super(table, slot);
        options = new MatchOptions(table, slot, this);
    }

    public MatchOptions options() {
        return options;
    }

    public String map() {
        return label(Label.MAP);
    }

    public String label(Label label) {
        return text(LABELS.get(label.ordinal()));
    }

    public void setLabel(Label label, String text) {
        set(LABELS.get(label.ordinal()), text);
    }

    public int figure(Figure figure) {
        return get(FIGURES.get(figure.ordinal()));
    }

    public void setFigure(Figure figure, int value) {
        set(FIGURES.get(figure.ordinal()), value);
    }

    public void add(Figure figure, int amount) {
        setFigure(figure, figure(figure) + amount);
    }

    /** The name of what is played over the end picture, such as the cast call. */
    public String finale() {
        return text(FINALE);
    }

    public void setFinale(String name) {
        set(FINALE, name);
    }

    public Phase phase() {
        return PHASES.of(get(PHASE));
    }

    public boolean isPlaying() {
        return phase() == Phase.PLAYING;
    }

    public int phaseStart() {
        return get(PHASE_START);
    }

    public void begin(Phase phase) {
        set(PHASE, phase.ordinal());
        set(PHASE_START, world().tic());
    }

    public Period period() {
        return Period.CODES.of(get(PERIOD));
    }

    public void begin(Period period) {
        set(PERIOD, period.ordinal());
        set(PERIOD_START, world().tic());
    }

    /** For how long the period has lasted. */
    public int periodTics() {
        return world().tic() - get(PERIOD_START);
    }

    /** Whether the match has yet to start. People play meanwhile, and nothing counts. */
    public boolean isWarmingUp() {
        return period() == Period.WARM_UP || period() == Period.COUNTDOWN;
    }

    /** Whether a countdown or a break has ended within the last second or so, and rivals may fight. */
    public boolean hasJustBegun() {
        return period() == Period.REGULAR
                && figure(Figure.ROUND) > 0
                && has(ModeTrait.RIVALS)
                && periodTics() < 3 * Definitions.TICS_PER_SECOND / 2;
    }

    /** Whether what happens now counts. */
    public boolean isLive() {
        return isPlaying() && (period() == Period.REGULAR || period() == Period.OVERTIME);
    }

    /** The {@link Player#sideScore()} that wins, or 0. Where frags are the score, either limit may set it. */
    public int scoreLimit() {
        int limit = figure(Figure.SCORE_LIMIT);
        return limit > 0 || hasPoints() ? limit : figure(Figure.FRAG_LIMIT);
    }

    /** Whether the score is of captures, rounds or other points, which are each player's {@link PlayerExtras#points()}. */
    public boolean hasPoints() {
        return has(ModeTrait.FLAGS) || has(ModeTrait.ROUNDS) || has(ModeTrait.POINTS);
    }

    /** The name of the player or the team that won the match, or in a break the round. Empty for none. */
    public String winner() {
        return text(WINNER);
    }

    public void setWinner(String name) {
        set(WINNER, name);
    }

    /** The names of those who have played in the match, which are all there once it is over. Only the server knows them. */
    public List<String> played() {
        return text(PLAYED).lines().toList();
    }

    /** Names past the limit of a room's seats are left out, so that coming and going cannot fill the text. */
    public void notePlayed(String name) {
        set(
                PLAYED,
                Stream.concat(text(PLAYED).lines(), Stream.of(name))
                        .distinct()
                        .limit(Limits.PLAYERS)
                        .collect(Collectors.joining("\n")));
    }

    /** How long the map has been played; the clock stops at the exit. */
    public int playedTics() {
        return isPlaying() ? world().tic() - figure(Figure.START_TIC) : figure(Figure.PLAYED_TICS);
    }

    /** A world of version 1.0 has only the mode's number. A mode that this build lacks has its name and traits. */
    public Mode mode() {
        if (!is(MODE_NAME)) {
            return MODES.of(get(MODE));
        }
        String name = text(MODE_NAME);
        Set<ModeTrait> traits =
                Arrays.stream(ModeTrait.values()).filter(this::has).collect(Collectors.toSet());
        return Mode.find(name).orElseGet(() -> new Mode(name, name, traits, Map.of()));
    }

    public boolean has(ModeTrait trait) {
        return is(MODE_NAME) ? (get(TRAITS) & trait.bit()) != 0 : mode().has(trait);
    }

    /** Version 1.0 reads only the number, so a mode that it lacks has that of the one most like it. */
    public void setMode(Mode mode) {
        Mode likest = !mode.has(ModeTrait.RIVALS) ? Mode.COOP : mode.has(ModeTrait.TEAMS) ? Mode.TEAM : Mode.DEATHMATCH;
        set(MODE, Mode.NUMBERED.indexOf(likest));
        set(MODE_NAME, mode.label());
        set(TRAITS, mode.traits().stream().mapToInt(ModeTrait::bit).sum());
    }

    /** From 1 to 5. */
    public int skill() {
        return get(SKILL);
    }

    public boolean isNightmare() {
        return skill() == 5;
    }

    public boolean has(GameOption<Boolean> toggle) {
        Store<Boolean> store = requireNonNull(toggle.store());
        return (get(store.field().equals(SERVER_SETTINGS) ? LATER_SETTINGS : SETTINGS) & store.mask()) != 0;
    }

    /** What the host chose, which each map turns into quirks. */
    public Complevel complevel() {
        return COMPLEVELS.of(get(LATER_SETTINGS) & COMPLEVEL_BITS);
    }

    public boolean has(Quirk quirk) {
        return (get(QUIRKS) & 1 << quirk.ordinal()) != 0;
    }

    public void setQuirks(Set<Quirk> quirks) {
        set(QUIRKS, quirks.stream().mapToInt(quirk -> 1 << quirk.ordinal()).sum());
    }

    public boolean allowsCheats() {
        return has(DoomOptions.ALONE) || has(DoomOptions.CHEATS);
    }

    /** Whether rivals are hidden from those who cannot see them. One who plays alone has nobody to cheat. */
    public boolean hasFog() {
        return has(DoomOptions.FOG) && has(ModeTrait.RIVALS) && !has(DoomOptions.ALONE);
    }

    public boolean isCheated() {
        return figure(Figure.CHEATED) != 0;
    }

    public boolean hasFastMonsters() {
        return has(DoomOptions.FAST_MONSTERS) || isNightmare();
    }

    public int score(Team team) {
        return team == Team.NONE ? 0 : get(scoreOf(team));
    }

    public void addScore(Team team, int amount) {
        if (team != Team.NONE) {
            set(scoreOf(team), score(team) + amount);
        }
    }

    private static Field scoreOf(Team team) {
        return team == Team.RED ? RED_SCORE : BLUE_SCORE;
    }
}
