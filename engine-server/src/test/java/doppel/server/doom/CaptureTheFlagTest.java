package doppel.server.doom;

import static doppel.common.doom.world.PlayerRequest.READY;
import static doppel.common.doom.world.PlayerRequest.TEAM;
import static doppel.common.doom.world.PlayerRequest.WATCH;
import static doppel.server.doom.Contest.SECOND;
import static doppel.server.doom.Contest.playing;
import static doppel.server.doom.Contest.respawn;
import static doppel.server.doom.Contest.result;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.TeamFlag;
import doppel.common.math.Fixed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaptureTheFlagTest {
    private static final DoomOptions CTF = DoomOptions.of(Mode.CTF).with(DoomOptions.SCORE_LIMIT, 2);
    private static final int RED_HOME = 200;
    private static final int BLUE_HOME = 1800;

    private static TestMap field() {
        return Contest.hall()
                .thing(5131, RED_HOME, 0, 0)
                .thing(5130, BLUE_HOME, 0, 0)
                .thing(5081, 100, -200, 0)
                .thing(5080, 1950, -200, 0);
    }

    private static Scene match(DoomOptions options, String... others) {
        return Contest.on(field(), options, others).startMatch();
    }

    private static void walk(Scene scene, String name, int x) {
        scene.move(scene.named(name).body(), x, 0);
        scene.step(1);
    }

    private static void capture(Scene scene) {
        walk(scene, "Ann", BLUE_HOME);
        walk(scene, "Ann", RED_HOME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ctf", "team"})
    void eachTeamAppearsAtItsOwnStarts(String mode) {
        Scene scene = Contest.on(field(), DoomOptions.of(Mode.named(mode)), "Bob");

        assertThat(scene.named("Ann").team()).isEqualTo(Team.RED);
        assertThat(scene.named("Ann").body().x()).isEqualTo(Fixed.of(100));
        assertThat(scene.named("Bob").body().x()).isEqualTo(Fixed.of(1950));
    }

    @Test
    void capturesScoreAndFragsDoNot() {
        Scene scene = match(CTF, "Bob").frag("Ann", "Bob");
        assertThat(scene.match().score(Team.RED)).isZero();

        capture(scene);
        assertThat(scene.match().score(Team.RED)).isOne();
        assertThat(scene.doom().flagOf(Team.BLUE).isHome()).isTrue();
        assertThat(scene.messages()).containsSubsequence("Ann has the blue flag", "Ann scores for red");
        capture(scene);
        assertThat(result(scene).winner()).isEqualTo("red");
        assertThat(scene.named("Ann").extras().points()).isEqualTo(2);
    }

    @Test
    void onesOwnFlagMustBeHomeAndReturnsByTouch() {
        Scene scene = match(CTF, "Bob");
        walk(scene, "Bob", RED_HOME);
        walk(scene, "Bob", 1000);
        capture(scene);
        assertThat(scene.match().score(Team.RED)).isZero();

        scene.frag("Ann", "Bob");
        assertThat(scene.doom().flagOf(Team.RED).isDropped()).isTrue();
        walk(scene, "Ann", 1000);
        assertThat(scene.doom().flagOf(Team.RED).isHome()).isTrue();
        assertThat(scene.match().score(Team.RED)).isZero();
        walk(scene, "Ann", RED_HOME);
        assertThat(scene.match().score(Team.RED)).isOne();
    }

    @Test
    void aDroppedFlagIsTakenUpByATeammateOrReturnsInFifteenSeconds() {
        Scene scene = match(CTF, "Bob", "Cy");
        TeamFlag blue = scene.doom().flagOf(Team.BLUE);
        walk(scene, "Ann", BLUE_HOME);
        walk(scene, "Ann", 1000);
        scene.frag("Bob", "Ann");
        walk(scene, "Cy", 1020);
        assertThat(blue.carrier()).isEqualTo(scene.named("Cy").seat());

        scene.frag("Bob", "Cy");
        assertThat(scene.until(blue::isHome, 20 * SECOND)).isEqualTo(15 * SECOND - 1);
    }

    @Test
    void aCarrierWhoWatchesOrLeavesDropsTheFlagWhereTheyStood() {
        Scene scene = match(CTF, "Bob", "Cy", "Di", "Ed");
        TeamFlag blue = scene.doom().flagOf(Team.BLUE);
        walk(scene, "Ann", BLUE_HOME);
        walk(scene, "Ann", 1500);
        scene.ask("Ann", WATCH, "").step(1);
        assertThat(blue.isDropped()).isTrue();
        assertThat(blue.x()).isEqualTo(Fixed.of(1500));

        walk(scene, "Cy", 1500);
        walk(scene, "Cy", 900);
        scene.leave(scene.named("Cy"));
        assertThat(scene.until(blue::isDropped, 5 * SECOND)).isEqualTo(3 * SECOND);
        assertThat(blue.x()).isEqualTo(Fixed.of(900));
    }

    @Test
    void aNewcomerJoinsTheSmallerTeamAtOnceAndAnEmptyTeamForfeits() {
        Scene scene = match(CTF, "Bob", "Cy");
        assertThat(scene.join("Di").team()).isEqualTo(Team.BLUE);
        capture(scene);

        scene.leave(scene.named("Ann"));
        scene.leave(scene.named("Cy"));
        assertThat(result(scene.step(Player.GRACE_TICS)).winner()).isEqualTo("blue");
    }

    @Test
    void aTieIsPlayedOnToTheNextCapture() {
        Scene scene = match(CTF.with(DoomOptions.TIME_LIMIT, 1), "Bob")
                .step(61 * SECOND)
                .frag("Bob", "Ann");
        assertThat(scene.match().period()).isEqualTo(Period.OVERTIME);
        respawn(scene, "Ann");
        capture(scene);
        assertThat(result(scene).winner()).isEqualTo("red");
    }

    @Test
    void teamsAreFreeInTheWarmUpAndKeptEvenInTheMatch() {
        Scene scene = Contest.on(field(), CTF, "Bob")
                .ask("Bob", TEAM, "red")
                .ask("Ann", READY, "on")
                .ask("Bob", READY, "on")
                .step(3 * SECOND);
        assertThat(scene.named("Bob").body().colour()).isEqualTo(PlayerColour.RED);
        assertThat(scene.match().period()).isEqualTo(Period.WARM_UP);

        scene.ask("Ann", TEAM, "blue").startMatch().ask("Ann", TEAM, "red");
        assertThat(scene.named("Ann").team()).isEqualTo(Team.BLUE);
        assertThat(scene.messages()).contains("That would make the teams uneven");
    }

    @Test
    void withoutFlagsTheyStandAtTheStartsFarthestApartAndTeamsAppearNearTheirOwn() {
        Scene scene = Contest.of(CTF, "Bob");

        assertThat(scene.doom().flags().stream().map(flag -> Fixed.floor(flag.homeX())))
                .containsExactlyInAnyOrder(100, 1900);
        for (Player player : scene.doom().players()) {
            assertThat(Math.abs(player.body().x()
                            - scene.doom().flagOf(player.team()).homeX()))
                    .isLessThan(Fixed.of(700));
        }
    }

    @Test
    void noFlagIsPutOnALedgeThatNobodyCanGetBackTo() {
        TestMap map = new TestMap()
                .room(1024)
                .thing(11, 100, 0, 0)
                .thing(11, 900, 0, 0)
                .room(512)
                .floor(64)
                .thing(11, 1400, 0, 0);

        assertThat(Contest.on(map, CTF).doom().flags().stream().map(flag -> Fixed.floor(flag.homeX())))
                .containsExactlyInAnyOrder(100, 900);
    }

    @Test
    void aMapWithOnlyTeamStartsCanBePlayedInAnyMode() {
        TestMap map = new TestMap().room(1024).thing(5081, 100, 0, 0).thing(5080, 900, 0, 0);
        for (Mode mode : Mode.ALL) {
            assertThat(playing(Contest.on(map, DoomOptions.of(mode), "Bob")))
                    .as(mode.label())
                    .hasSize(2);
        }
    }
}
