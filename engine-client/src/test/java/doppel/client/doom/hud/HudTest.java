package doppel.client.doom.hud;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.art.Art;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.canvas.Transcript;
import doppel.client.platform.widget.LineEditor;
import doppel.common.doom.content.Content;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ObituaryEvent;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.Team;
import doppel.common.state.Chat;
import doppel.common.state.Reference;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HudTest {
    private static final Pictures PICTURES = new Pictures(new Art(Content.builtin()));

    private final Settings settings = Settings.defaults();
    private final Hud hud = new Hud(PICTURES, settings);

    private Transcript screen(Arena arena) {
        Transcript screen = new Transcript();
        hud.draw(screen, arena);
        return screen;
    }

    /** The large digits that end at one of Doom's screen columns, each of which is two units wide here. */
    private static String figureEndingAt(Transcript screen, int column) {
        return screen.prints().stream()
                .filter(print -> print.x() < 2 * column - 4 && print.x() > 2 * (column - 46))
                .sorted(Comparator.comparing(Transcript.Print::x))
                .flatMap(print -> IntStream.range(0, 10)
                        .filter(digit -> PICTURES.find("STTNUM" + digit).bitmap() == print.bitmap())
                        .mapToObj(String::valueOf))
                .collect(Collectors.joining());
    }

    @Test
    void theStatusBarHasAmmunitionHealthAndArmourWhereDoomsHas() {
        Arena arena = new Arena(Mode.COOP);
        Player player = arena.join("Ann");
        player.body().setHealth(137);
        player.setArmor(8, 1);

        Transcript screen = screen(arena);

        assertThat(Stream.of(44, 90, 221).map(column -> figureEndingAt(screen, column)))
                .containsExactly("50", "137", "8");
        // Doom gives the bar 32 of its 200 rows.
        assertThat(hud.barHeight(arena, 1920, 1000)).isCloseTo(160, org.assertj.core.data.Offset.offset(0.01f));
    }

    @Test
    void aSpectatorHasTheWholeScreen() {
        Arena arena = new Arena(Mode.COOP);
        arena.join("Ann").setStatus(Player.Status.SPECTATOR, true);

        assertThat(hud.barHeight(arena, 640, 480)).isZero();
        assertThat(screen(arena).prints()).isEmpty();
    }

    @Test
    void scoresAreInOrderWithPings() {
        Arena arena = new Arena(Mode.DEATHMATCH);
        arena.join("Ann").addScore(Score.FRAGS, -1);
        arena.join("Борис").addScore(Score.FRAGS, 7);
        Player absent = arena.join("Cy");
        absent.addScore(Score.FRAGS, 9);
        absent.setStatus(Player.Status.ABSENT, true);
        hud.showScores(true);

        Transcript screen = screen(arena);

        assertThat(screen.row("Борис")).containsExactly("1", "Борис", "7", "0", "41");
        assertThat(screen.row("Ann")).containsExactly("2", "Ann", "-1", "0", "40");
        assertThat(screen.row("Cy (away)")).startsWith("3");
    }

    @Test
    void inACrowdTheViewerKeepsTheLastRow() {
        Arena arena = new Arena(Mode.DEATHMATCH);
        arena.join("Ann");
        IntStream.range(1, 200).forEach(bot -> arena.join("bot" + bot).addScore(Score.FRAGS, bot));
        hud.showScores(true);

        Transcript screen = screen(arena);

        assertThat(screen.row("Ann")).startsWith("200");
        assertThat(screen.find("Ann").y()).isLessThan(400);
        assertThat(screen.texts()).contains("bot199", "200 players");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void namesShowTeammatesAndNeverOpponents(boolean onTheMap) {
        Arena arena = new Arena(Mode.TEAM);
        arena.join("Ann").setTeam(Team.RED);
        arena.join("Friend").setTeam(Team.RED);
        arena.join("Foe").setTeam(Team.BLUE);
        if (onTheMap) {
            hud.automap().toggle();
        }

        assertThat(screen(arena).texts()).contains("Friend").doesNotContain("Foe", "Ann");
    }

    @Test
    void namesInOnePlaceAreStacked() {
        Arena arena = new Arena(Mode.COOP);
        Stream.of("Ann", "Bo", "Cy", "Di").forEach(arena::join);

        Transcript screen = screen(arena);

        assertThat(Stream.of("Bo", "Cy", "Di").map(screen::row))
                .containsExactly(List.of("Bo"), List.of("Cy"), List.of("Di"));
    }

    @Test
    void chatFadesAndComesBackWhileThePlayerWrites() {
        Arena arena = new Arena(Mode.COOP);
        arena.join("Ann");
        hud.event(arena, new Chat("Ζωή", "γειά %s <b>").toEvent());
        assertThat(screen(arena).row("Ζωή: ")).containsExactly("Ζωή: ", "γειά %s <b>");

        hud.messages().advance(TimeUnit.SECONDS.toNanos(11));
        assertThat(screen(arena).texts()).isEmpty();

        hud.setDraft(new LineEditor(10));
        assertThat(screen(arena).texts()).contains("γειά %s <b>");
    }

    @Test
    void aDeadPlayerReadsOfItAndIsToldTheirOwnKey() {
        Arena arena = new Arena(Mode.COOP);
        Player player = arena.join("Ann");
        player.setStatus(Player.Status.DEAD, true);
        settings.set("key.use", "F");
        hud.setInteractive(true);
        hud.event(arena, new ObituaryEvent(player.seat(), Reference.NONE, "Ann fell.").toEvent());

        assertThat(screen(arena).texts()).contains("Ann fell.", "Press F to play again");
    }

    @Test
    void theTallyCountsUpToWhatWasFound() {
        Arena arena = new Arena(Mode.COOP);
        arena.join("Ann").addScore(Score.SECRETS, 1);
        Match match = arena.doom.match();
        match.setFigure(Match.Figure.KILLS, 15);
        match.setFigure(Match.Figure.TOTAL_KILLS, 20);
        match.setFigure(Match.Figure.TOTAL_SECRETS, 3);
        match.begin(Match.Phase.TALLY);
        assertThat(screen(arena).texts()).containsExactly("0 of 20", "0 of 0", "0 of 3");

        arena.doom.world().setTic(200);
        assertThat(screen(arena).texts()).containsExactly("15 of 20", "0 of 0", "1 of 3");
    }

    @Test
    void theMapMarksLockedDoorsAndGivesNoSecretAway() {
        int blueDoor = 26;
        int redDoor = 28;
        TestMap map =
                new TestMap().room(64).room(64).entrance(blueDoor, 0).room(64).entrance(redDoor, 0);
        Level level = new Arena(
                        Mode.COOP,
                        map.room(64)
                                .entrance(redDoor, 0)
                                .entranceFlags(Line.SECRET)
                                .room(64)
                                .build())
                .doom.level();
        List<Integer> colours = IntStream.range(0, 5)
                .mapToObj(room -> Automap.colourOf(level.line(TestMap.entranceOf(room))))
                .toList();

        assertThat(colours.subList(0, 3)).doesNotHaveDuplicates();
        assertThat(colours.get(3)).as("a secret door, beside a wall").isEqualTo(colours.get(0));
        assertThat(colours.get(4)).as("a line between equal rooms").isZero();
    }

    @Test
    void theWarmUpShowsWhoIsReadyAndWhatToPress() {
        Arena arena = new Arena(Mode.DUEL);
        arena.join("Ann");
        arena.join("Bob").setStatus(Player.Status.READY, true);
        arena.doom.match().begin(Period.WARM_UP);
        hud.setInteractive(true);

        assertThat(screen(arena).row("Ann")).containsExactly("Ann", "not yet", "Bob", "ready");
        assertThat(screen(arena).texts()).contains("Press R when you are ready");
    }

    @Test
    void thePanelSaysWhoHasEachFlag() {
        Arena arena = new Arena(Mode.CTF);
        arena.join("Ann").setTeam(Team.RED);
        Player bob = arena.join("Bob");
        bob.setTeam(Team.BLUE);
        Team.SIDES.forEach(team -> arena.doom.flags().create().plant(team, 0, 0));
        arena.doom.flagOf(Team.RED).giveTo(bob);
        arena.doom.flagOf(Team.BLUE).drop(0, 0, 9 * 35);

        assertThat(screen(arena).texts()).containsSubsequence("Blue", "0", "dropped 9", "Red", "0", "Bob");
    }

    @Test
    void theTallyOfACampaignHasEveryonesTotals() {
        Arena arena = new Arena(Mode.COOP);
        arena.join("Ann").addScore(Score.SECRETS, 1);
        arena.join("Bob").addScore(Score.SECRETS, 2);
        Match match = arena.doom.match();
        match.setFigure(Match.Figure.TOTAL_SECRETS, 4);
        match.setFigure(Match.Figure.PAR_SECONDS, 90);
        match.begin(Match.Phase.TALLY);
        arena.doom.world().setTic(100);

        assertThat(screen(arena).texts()).contains("Secrets 3 of 4", "Time, par 1:30");
    }
}
