package doppel.server.doom;

import static doppel.common.doom.world.PlayerRequest.COLOUR;
import static doppel.common.doom.world.PlayerRequest.FOLLOW;
import static doppel.common.doom.world.PlayerRequest.PLAY;
import static doppel.common.doom.world.PlayerRequest.TEAM;
import static doppel.common.doom.world.PlayerRequest.WATCH;
import static doppel.server.doom.Contest.SECOND;
import static doppel.server.doom.Contest.playing;
import static doppel.server.doom.Contest.respawn;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerColour;
import doppel.common.math.Fixed;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Watching, following, colours, idleness, jumping and looking. */
class PlayerChoicesTest {
    private static final DoomOptions DEATHMATCH = DoomOptions.of(Mode.DEATHMATCH);

    @Test
    void aPlayerWatchesAndComesBackButNotAtOnce() {
        Scene scene = Contest.of(DEATHMATCH, "Bob")
                .ask("Ann", WATCH, "")
                .ask("Ann", PLAY, "")
                .step(1);
        assertThat(playing(scene)).containsExactly("Bob");
        assertThat(scene.body().has(Flags.SHOOTABLE)).isFalse();
        assertThat(scene.messages()).contains("Wait a moment before you change again");

        scene.go("MAP02");
        assertThat(playing(scene.step(1))).containsExactly("Bob");
        assertThat(playing(scene.ask("Ann", PLAY, "").step(1))).containsExactly("Ann", "Bob");
        assertThat(scene.body().has(Flags.SHOOTABLE)).isTrue();
    }

    @Test
    void aRequestLeavesNothingInTheSeatAndAnUnknownOneIsRefused() {
        Scene scene = Contest.of(DEATHMATCH)
                .ask("Ann", "fly", "high")
                .ask("Ann", TEAM, "red")
                .ask("Ann", COLOUR, "plaid");

        assertThat(scene.doom().seats().get(0).values()).isEmpty();
        assertThat(scene.messages())
                .containsExactly("This server cannot do that", "This mode has no teams", "There is no such colour");
    }

    @Test
    void aChosenColourOutlastsWatchingAndMaps() {
        Scene scene = Contest.of(DEATHMATCH).ask("Ann", COLOUR, "Orange").ask("Ann", WATCH, "");
        scene.go("MAP02");
        scene.ask("Ann", PLAY, "").step(1);
        assertThat(scene.body().colour()).isEqualTo(PlayerColour.ORANGE);
    }

    @Test
    void anIdlePlayerIsWarnedAndThenWatches() {
        Scene scene = Contest.of(DEATHMATCH.with(DoomOptions.IDLE_SECONDS, 20), "Bob")
                .hold(Controls.TURN, 100)
                .step(19 * SECOND);
        assertThat(scene.messages()).containsExactly("Move, or you will be made a spectator");
        assertThat(playing(scene.step(3 * SECOND))).containsExactly("Ann");
    }

    @Test
    void rivalsFollowOnlyWhileTheyAreDead() {
        Scene scene = Contest.of(DEATHMATCH, "Bob", "Cy").ask("Ann", FOLLOW, "next");
        Player ann = scene.player();
        assertThat(scene.doom().viewOf(ann)).isNull();

        scene.frag("Bob", "Ann").ask("Ann", FOLLOW, "next").ask("Ann", FOLLOW, "next");
        assertThat(scene.doom().viewOf(ann).followed())
                .isEqualTo(scene.named("Cy").seat());
        scene.ask("Cy", WATCH, "").step(1);
        assertThat(scene.doom().viewOf(ann).followed())
                .isEqualTo(scene.named("Bob").seat());
        respawn(scene, "Ann");
        assertThat(scene.doom().viewOf(ann)).isNull();
    }

    @Test
    void aSpectatorGoesOnFollowingOnTheNextMap() {
        Scene scene = Contest.of(DEATHMATCH, "Bob").ask("Ann", WATCH, "").ask("Ann", FOLLOW, "next");
        scene.go("MAP02");
        assertThat(scene.step(1).doom().viewOf(scene.player()).followed())
                .isEqualTo(scene.named("Bob").seat());
    }

    @Test
    void inCoopTheLivingFollowToo() {
        Scene scene = Contest.of(DoomOptions.of(Mode.COOP), "Bob")
                .ask("Ann", FOLLOW, "next")
                .step(1);
        assertThat(scene.doom().viewOf(scene.player())).isNotNull();
        assertThat(scene.ask("Ann", FOLLOW, "next").doom().viewOf(scene.player()))
                .isNull();
    }

    private static int highestJump(DoomOptions options) {
        Scene scene = Contest.of(options).tap(Controls.JUMP, 1);
        return Fixed.floor(IntStream.range(0, SECOND)
                .map(tic -> scene.step(1).body().z())
                .max()
                .orElseThrow());
    }

    @Test
    void aJumpIsAsHighAsZdoomsAndOffUnlessAskedFor() {
        assertThat(highestJump(DEATHMATCH.with(DoomOptions.JUMP, true))).isEqualTo(36);
        assertThat(highestJump(DEATHMATCH)).isZero();
    }

    @Test
    void aPlayerWhoStandsAgainstALedgeJumpsOntoIt() {
        Scene scene = Scene.of(
                new TestMap().room(256).start(200, 0).room(512).floor(48), DEATHMATCH.with(DoomOptions.JUMP, true));
        assertThat(scene.hold(Controls.FORWARD, 50).step(2 * SECOND).body().z()).isZero();
        assertThat(scene.tap(Controls.JUMP, 1).step(SECOND).body().z()).isEqualTo(Fixed.of(48));
    }

    @Test
    void withoutFreeLookOnlySpectatorsLookUp() {
        Scene scene =
                Contest.of(DEATHMATCH.with(DoomOptions.NO_FREE_LOOK, true)).tap(Controls.PITCH, 1000);
        assertThat(scene.player().pitch()).isZero();
        assertThat(scene.ask("Ann", WATCH, "")
                        .tap(Controls.PITCH, 1000)
                        .player()
                        .pitch())
                .isPositive();
    }
}
