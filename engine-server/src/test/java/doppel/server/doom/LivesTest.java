package doppel.server.doom;

import static doppel.common.doom.world.PlayerRequest.PLAY;
import static doppel.common.doom.world.PlayerRequest.WATCH;
import static doppel.server.doom.Contest.SECOND;
import static doppel.server.doom.Contest.awaitFreshWorld;
import static doppel.server.doom.Contest.playing;
import static doppel.server.doom.Contest.respawn;
import static doppel.server.doom.Contest.result;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Types;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.MatchResult;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.Team;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Survival, and last one standing. */
class LivesTest {
    private static final DoomOptions SURVIVAL = DoomOptions.of(Mode.SURVIVAL).with(DoomOptions.LIVES, 2);
    private static final DoomOptions LMS = DoomOptions.of(Mode.LMS).with(DoomOptions.SCORE_LIMIT, 2);

    private static void die(Scene scene, String name) {
        scene.kill(scene.named(name).body());
        scene.step(1);
    }

    @Test
    void oneWhoIsOutStaysDeadAndWhenAllAreTheMapRestarts() {
        Scene scene = Contest.on(Contest.hall().thing(2035, 400, 0, 0), SURVIVAL, "Bob");
        scene.kill(scene.things(Types.BARREL).get(0));
        die(scene, "Ann");
        respawn(scene, "Ann");
        die(scene, "Ann");
        scene.hold(Controls.BUTTONS, Controls.USE).step(12 * SECOND).hold(Controls.BUTTONS, 0);
        assertThat(scene.named("Ann").isOut()).isTrue();
        assertThat(scene.doom().viewOf(scene.named("Ann")).followed())
                .isEqualTo(scene.named("Bob").seat());
        assertThat(scene.things(Types.BARREL)).isEmpty();

        die(scene, "Bob");
        respawn(scene, "Bob");
        die(scene, "Bob");
        assertThat(scene.match().period()).isEqualTo(Period.BREAK);
        awaitFreshWorld(scene);
        assertThat(scene.match().map()).isEqualTo("MAP01");
        assertThat(scene.things(Types.BARREL)).hasSize(1);
        assertThat(scene.named("Ann").livesLeft()).isEqualTo(2);
        assertThat(scene.match().isLive()).isTrue();
    }

    @Test
    void aLatecomerWaitsForTheRestartWhichTheLastSurvivorsLeavingBrings() {
        Scene scene = Contest.of(SURVIVAL).step(31 * SECOND);
        assertThat(scene.join("Bob").isQueued()).isTrue();

        scene.leave(scene.named("Ann"));
        awaitFreshWorld(scene);
        assertThat(playing(scene)).containsExactly("Bob");
    }

    @Test
    void watchingGivesNoLivesBack() {
        Scene scene = Contest.of(SURVIVAL.with(DoomOptions.LIVES, 1), "Bob");
        die(scene, "Ann");
        scene.ask("Ann", WATCH, "").step(4 * SECOND).ask("Ann", PLAY, "").step(SECOND);
        assertThat(playing(scene)).containsExactly("Bob");
    }

    @Test
    void theLastOneStandingWinsTheRoundAndScoresOutlastIt() {
        Scene scene = Contest.of(LMS, "Bob", "Cy").startMatch().frag("Ann", "Bob");
        assertThat(scene.match().isLive()).isTrue();
        scene.frag("Ann", "Cy");
        assertThat(scene.match().period()).isEqualTo(Period.BREAK);
        assertThat(scene.match().winner()).isEqualTo("Ann");

        awaitFreshWorld(scene);
        assertThat(scene.match().figure(Match.Figure.ROUND)).isEqualTo(2);
        assertThat(scene.named("Ann").score(Score.FRAGS)).isEqualTo(2);
        assertThat(scene.match().playedTics()).isGreaterThan(4 * SECOND);
        scene.frag("Ann", "Bob").frag("Ann", "Cy");
        assertThat(result(scene)).isEqualTo(new MatchResult("MAP01", "lms", "Ann", List.of("Ann", "Bob", "Cy")));
    }

    @Test
    void aRoundInWhichTheLastTwoDieTogetherIsNobodys() {
        Scene scene = Contest.of(LMS, "Bob").startMatch();
        scene.kill(scene.named("Ann").body());
        die(scene, "Bob");

        assertThat(scene.match().period()).isEqualTo(Period.BREAK);
        assertThat(scene.doom().players()).allMatch(player -> player.sideScore() == 0);
    }

    @Test
    void aNewcomerPlaysFromTheNextRoundAndOneWhoLeavesIsOut() {
        Scene scene = Contest.of(LMS, "Bob", "Cy").startMatch().step(SECOND);
        assertThat(scene.join("Di").isQueued()).isTrue();
        scene.leave(scene.named("Cy"));
        scene.frag("Ann", "Bob").step(Player.GRACE_TICS);
        assertThat(scene.match().winner()).isEqualTo("Ann");
        scene.join("Ed");

        awaitFreshWorld(scene);
        assertThat(playing(scene)).containsExactly("Ann", "Bob", "Di", "Ed");
    }

    @Test
    void aTieAtTheTimeLimitIsSettledByTheRound() {
        Scene scene = Contest.of(LMS.with(DoomOptions.TIME_LIMIT, 1), "Bob")
                .startMatch()
                .step(61 * SECOND);
        assertThat(scene.match().period()).isEqualTo(Period.OVERTIME);
        assertThat(result(scene.frag("Bob", "Ann")).winner()).isEqualTo("Bob");
    }

    @Test
    void inTeamsTheRoundGoesToTheTeamWithAnyoneLeft() {
        Scene scene = Contest.of(DoomOptions.of(Mode.TEAM_LMS), "Bob", "Cy", "Di")
                .startMatch()
                .frag("Ann", "Bob")
                .frag("Di", "Ann");
        assertThat(scene.match().isLive()).isTrue();
        awaitFreshWorld(scene.frag("Di", "Cy"));
        assertThat(List.of(scene.match().score(Team.RED), scene.match().score(Team.BLUE)))
                .containsExactly(0, 1);
    }
}
