package doppel.server.doom;

import static doppel.common.doom.world.PlayerRequest.READY;
import static doppel.common.doom.world.PlayerRequest.WATCH;
import static doppel.server.doom.Contest.SECOND;
import static doppel.server.doom.Contest.awaitFreshWorld;
import static doppel.server.doom.Contest.playing;
import static doppel.server.doom.Contest.result;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Release;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.MatchResult;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A duel, and with it the periods that every match has. */
class DuelTest {
    private static final DoomOptions DUEL = DoomOptions.of(Mode.DUEL).with(DoomOptions.FRAG_LIMIT, 1);

    @Test
    void twoPlayAndTheRestQueueInOrder() {
        Scene scene = Contest.of(DUEL, "Bob", "Cy", "Di");

        assertThat(playing(scene)).containsExactly("Ann", "Bob");
        assertThat(scene.named("Cy").placeInQueue()).isEqualTo(1);
        assertThat(scene.named("Di").placeInQueue()).isEqualTo(2);
    }

    @Test
    void nothingCountsInTheWarmUpAndTheMatchStartsAfresh() {
        Scene scene = Contest.of(DUEL, "Bob").frag("Ann", "Bob");
        scene.ask("Ann", READY, "on").step(10 * SECOND);
        assertThat(scene.match().period()).isEqualTo(Period.WARM_UP);
        assertThat(scene.match().isPlaying()).isTrue();

        scene.ask("Bob", READY, "on").step(1);
        assertThat(scene.match().period()).isEqualTo(Period.COUNTDOWN);
        assertThat(scene.until(() -> scene.match().isLive(), 200)).isEqualTo(5 * SECOND);
        assertThat(scene.named("Ann").score(Score.FRAGS)).isZero();
        assertThat(scene.named("Bob").isDead()).isFalse();
        assertThat(scene.match().playedTics()).isZero();
    }

    @Test
    void oneWhoIsReadyAloneWaitsAndOneWhoComesIsWaitedFor() {
        Scene scene = Contest.of(DUEL).ask("Ann", READY, "on").step(SECOND);
        scene.join("Bob");
        assertThat(scene.step(SECOND).match().period()).isEqualTo(Period.WARM_UP);
    }

    @Test
    void theCountdownIsCalledOffByOneWhoIsNotReadyAfterAllOrLeaves() {
        Scene scene = Contest.of(DUEL, "Bob", "Cy")
                .ask("Ann", READY, "on")
                .ask("Bob", READY, "on")
                .step(SECOND);
        assertThat(scene.ask("Bob", READY, "off").step(1).match().period()).isEqualTo(Period.WARM_UP);
        assertThat(scene.ask("Bob", READY, "on").step(SECOND).match().period()).isEqualTo(Period.COUNTDOWN);

        scene.leave(scene.named("Bob"));
        assertThat(scene.step(1).match().period()).isEqualTo(Period.WARM_UP);
        assertThat(playing(scene.step(Player.GRACE_TICS))).containsExactly("Ann", "Cy");
    }

    @Test
    void oneWhoComesInTheCountdownTheMatchOrTheTallyQueues() {
        Scene scene = Contest.of(DUEL, "Bob")
                .ask("Ann", READY, "on")
                .ask("Bob", READY, "on")
                .step(SECOND);
        scene.join("Cy");
        awaitFreshWorld(scene);
        scene.join("Di");
        scene.frag("Ann", "Bob").join("Ed");

        assertThat(Stream.of("Cy", "Di", "Ed").map(name -> scene.named(name).placeInQueue()))
                .containsExactly(1, 2, 3);
        assertThat(result(scene).players()).containsExactly("Ann", "Bob");
    }

    @Test
    void theWinnerStaysAndTheLoserGoesToTheEndOfTheQueue() {
        Scene scene = Contest.of(DUEL, "Bob", "Cy", "Di").startMatch().frag("Bob", "Ann");
        assertThat(result(scene)).isEqualTo(new MatchResult("MAP01", "duel", "Bob", List.of("Ann", "Bob")));

        awaitFreshWorld(scene);
        assertThat(playing(scene)).containsExactly("Bob", "Cy");
        assertThat(scene.named("Ann").placeInQueue()).isEqualTo(2);
        assertThat(scene.match().period()).isEqualTo(Period.WARM_UP);
        assertThat(scene.named("Bob").is(Player.Status.READY)).isFalse();
    }

    @Test
    void withNobodyWaitingTheLoserPlaysAgain() {
        Scene scene = Contest.of(DUEL, "Bob").startMatch().frag("Bob", "Ann");
        awaitFreshWorld(scene);
        assertThat(playing(scene)).containsExactly("Ann", "Bob");
    }

    @Test
    void aWinnerWhoLeavesInTheTallyMakesRoom() {
        Scene scene = Contest.of(DUEL, "Bob", "Cy").startMatch().frag("Bob", "Ann");
        scene.leave(scene.named("Bob"));
        awaitFreshWorld(scene);
        assertThat(playing(scene.step(Player.GRACE_TICS))).containsExactly("Ann", "Cy");
    }

    @Test
    void aShortAbsenceCostsNothingAndALongOneTheMatch() {
        Scene scene = Contest.of(DUEL.with(DoomOptions.FRAG_LIMIT, 5), "Bob", "Cy")
                .startMatch()
                .frag("Bob", "Ann");
        scene.leave(scene.named("Bob"));
        scene.step(Player.GRACE_TICS - 1).join("Bob");
        assertThat(playing(scene.step(1))).containsExactly("Ann", "Bob");

        scene.leave(scene.named("Bob"));
        scene.step(Player.GRACE_TICS);
        assertThat(result(scene).winner()).isEqualTo("Ann");
        assertThat(result(scene).players()).containsExactly("Ann", "Bob");
    }

    @Test
    void toWatchIsToForfeit() {
        Scene scene =
                Contest.of(DUEL, "Bob", "Cy").startMatch().ask("Ann", WATCH, "").step(1);
        assertThat(result(scene).winner()).isEqualTo("Bob");
        assertThat(result(scene).players()).containsExactly("Ann", "Bob");
    }

    @Test
    void aTieGoesIntoOvertimeWhichTheNextFragEnds() {
        Scene scene = tiedAtTheLimit(DUEL);
        assertThat(scene.step(5 * SECOND).match().period()).isEqualTo(Period.OVERTIME);
        assertThat(MatchResult.of(scene.doom())).isEmpty();
        assertThat(result(scene.frag("Bob", "Ann")).winner()).isEqualTo("Bob");
    }

    @Test
    void leavingInOvertimeForfeits() {
        Scene scene = tiedAtTheLimit(DUEL);
        scene.leave(scene.named("Ann"));
        assertThat(result(scene.step(Player.GRACE_TICS)).winner()).isEqualTo("Bob");
    }

    @Test
    void withoutOvertimeATieIsADraw() {
        assertThat(result(tiedAtTheLimit(DUEL.with(DoomOptions.OVERTIME, false)))
                        .winner())
                .isNull();
    }

    private static Scene tiedAtTheLimit(DoomOptions options) {
        return Contest.of(options.with(DoomOptions.FRAG_LIMIT, 9).with(DoomOptions.TIME_LIMIT, 1), "Bob")
                .startMatch()
                .step(60 * SECOND);
    }

    @Test
    void aLeaderCannotStayDead() {
        Scene scene = Contest.of(DUEL.with(DoomOptions.FRAG_LIMIT, 5), "Bob")
                .startMatch()
                .frag("Ann", "Bob");
        assertThat(scene.step(10 * SECOND).named("Bob").isDead()).isFalse();
    }

    @Test
    void onlyTheNewModesNeedTheNewRelease() {
        assertThat(Mode.ALL.stream()
                        .filter(mode -> Contest.of(DoomOptions.of(mode), "Bob")
                                .rules()
                                .neededRelease()
                                .equals(Release.V1_0)))
                .containsExactly(Mode.COOP, Mode.DEATHMATCH, Mode.TEAM);
    }
}
