package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.connection.Participant;
import doppel.common.Release;
import doppel.common.identity.PlayerKey;
import doppel.server.admin.RoomChanges;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MigrationTest {
    @TempDir
    Path folder;

    private Village village;
    private Village.Machine ann;
    private Village.Machine bob;
    private Village.Machine cat;
    private Village.Machine dan;

    /** Ann, Bob and Cat stand by, in that order; Dan only plays. The trouble comes at a random tic. */
    private void settle(int seed) {
        village = new Village(seed, RoomSettings.DEFAULT, folder);
        ann = village.join("Ann", true);
        bob = village.join("Bob", true);
        cat = village.join("Cat", true);
        dan = village.join("Dan", false);
        village.run(1 + 3 * new SplittableRandom(seed).nextDouble());
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("doppel.migrations", 4));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aKilledHostIsReplacedWithinTwoSecondsAndSoIsTheNext(int seed) {
        settle(seed);
        int steps = dan.steps();
        int tic = dan.client.mirror().world().tic();

        village.host.kill();
        village.run(2);

        assertThat(village.assertTogether(ann, bob, cat, dan)).isSameAs(ann);
        assertThat(dan.client.stats().longestGapMillis()).isLessThan(2000);
        assertThat(dan.steps()).isGreaterThan(steps);
        assertThat(dan.client.mirror().world().tic()).isGreaterThan(tic);
        assertThat(dan.client.peers().roster())
                .filteredOn(Participant::host)
                .extracting(Participant::name)
                .containsExactly("Ann");

        ann.kill();
        village.run(2);

        assertThat(village.assertTogether(bob, cat, dan)).isIn(bob, cat);
        assertThat(dan.client.stats().migrations()).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aStoppedHostIsReplacedWithinTenSecondsAndTakesTheNewerGameBackWhenItWakes(int seed) {
        settle(seed);

        village.host.stop(15);
        village.run(10);
        assertThat(List.of(ann, bob, cat, dan)).allMatch(player -> player.client.state() == ConnectionState.IN_PLAY);
        assertThat(ann.hosted()).isPresent();
        village.run(5);
        int steps = dan.steps();
        village.run(4);
        assertThat(village.assertTogether(ann, bob, cat, dan)).isSameAs(village.host);
        assertThat(dan.steps()).isGreaterThan(steps + 3 * Dots.RATE);
    }

    @Test
    void whatTheOperatorHasSetAndWhomTheyHaveMutedOutlivesTheHost() {
        settle(1);
        Room room = village.host.hosted().orElseThrow();
        RoomChanges.set(room, "max-players", "5");
        room.controls().setMuted("Dan", true);
        village.run(2);
        village.host.kill();
        village.run(3);
        dan.client.say("from Dan");
        bob.client.say("from Bob");
        village.run(1);
        assertThat(ann.hosted().orElseThrow().settings().maxPlayers()).isEqualTo(5);
        assertThat(cat.heard).anyMatch(line -> line.contains("from Bob")).noneMatch(line -> line.contains("from Dan"));
    }

    @Test
    void standbysThatAreTooOldForTheNewHostDoNotSetItsGameBackWhenItIsLost() {
        settle(1);
        bob.release = Release.V1_0;
        cat.release = Release.V1_0;
        village.host.kill();
        village.run(5);
        assertThat(village.assertTogether(ann, bob, cat, dan)).isSameAs(ann);

        ann.kill();
        village.run(10);

        assertThat(village.hosts()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aStallOfFiveSecondsMovesNobody(int seed) {
        settle(seed);

        village.host.cutOff(5);
        village.run(12);

        assertThat(village.assertTogether(ann, bob, cat, dan)).isSameAs(village.host);
        assertThat(List.of(ann, bob, cat, dan))
                .allMatch(player -> player.client.stats().migrations() == 0);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aStandbyWhoseOwnLinkFailsTakesNobodyAlongAndComesBack(int seed) {
        settle(seed);

        ann.cutOff(12);
        village.run(20);

        assertThat(village.assertTogether(ann, bob, cat, dan)).isSameAs(village.host);
        assertThat(dan.client.stats().migrations()).isZero();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theNextStandbyStepsInWhenTheFirstDiesToo(int seed) {
        settle(seed);

        village.host.kill();
        // From before the first standby takes over until after it has let the others in.
        village.run(0.07 * seed % 0.6);
        ann.kill();
        village.run(3);

        assertThat(village.assertTogether(bob, cat, dan)).isIn(bob, cat);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void twoStandbysWhoBothTookOverEndUpInOneGame(int seed) {
        settle(seed);

        ann.cutOff(12);
        village.run(0.5);
        village.host.kill();
        village.run(24);

        assertThat(village.assertTogether(ann, bob, cat, dan)).isSameAs(bob);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aHostThatWasCutOffFromEveryoneTakesTheNewerGameBack(int seed) {
        settle(seed);

        village.host.cutOff(14);
        village.run(14);
        int steps = dan.steps();
        village.run(4);
        assertThat(village.assertTogether(ann, bob, cat, dan)).isSameAs(village.host);
        assertThat(dan.steps()).isGreaterThan(steps + 3 * Dots.RATE);
    }

    @Test
    void aHostThatHandsOverLosesNoTic() {
        settle(1);
        Room room = village.host.hosted().orElseThrow();
        int tic = room.world().tic();

        room.abdicate("unused");
        village.network.runUntil(() -> ann.hosted().isPresent(), Duration.ofSeconds(1));

        assertThat(ann.hosted().orElseThrow().world().tic()).isEqualTo(tic);
        village.run(1);
        village.assertTogether(ann, bob, cat, dan);
    }

    @Test
    void aHostThatEndsTheGameEndsItForAll() {
        settle(1);

        village.host.server.close("bedtime", false);
        village.run(3);

        assertThat(village.hosts()).isEmpty();
        assertThat(List.of(ann, dan)).allMatch(player -> player.client.reason().equals("bedtime"));
    }

    @Test
    void theNewHostKeepsThePasswordAndTheBans() {
        village = new Village(1, RoomSettings.DEFAULT.withPassword("swordfish"), folder);
        village.host
                .server
                .bans()
                .banKey(PlayerKey.text(Testbed.login("Eve").key().publicKey()), "Eve");
        Function<String, Login> knowing = name -> Testbed.login(name).withPassword("swordfish");
        ann = village.connect(knowing.apply("Ann"), village.host, true);
        village.run(1);
        village.host.kill();
        village.run(1);

        assertThat(village.connect(Testbed.login("Bob"), ann, false).client.reason())
                .contains("password");
        assertThat(village.connect(knowing.apply("Eve"), ann, false).client.reason())
                .contains("banned");
        assertThat(village.connect(knowing.apply("Cat"), ann, false).client.state())
                .isEqualTo(ConnectionState.IN_PLAY);
    }

    @Test
    void aPlayerWhoseLinkBreaksGetsTheirBodyBackByThemselves() {
        village = new Village(1, RoomSettings.DEFAULT, folder);
        dan = village.join("Dan", false);
        List<ConnectionState> states = new ArrayList<>();
        dan.client.onStateChange(states::add);
        village.run(2);
        int steps = dan.steps();

        dan.loseLinks();
        village.run(1);

        assertThat(states)
                .containsExactly(ConnectionState.MIGRATING, ConnectionState.CONNECTED, ConnectionState.IN_PLAY);
        assertThat(dan.steps()).isGreaterThan(steps);
        assertThat(dan.client.stats().migrations()).isZero();
    }

    @Test
    void aGameThatIsNotFoundAgainFails() {
        village = new Village(1, RoomSettings.DEFAULT, folder);
        dan = village.join("Dan", false);

        village.host.kill();
        village.run(21);

        assertThat(dan.client.state()).isEqualTo(ConnectionState.FAILED);
        assertThat(dan.client.reason()).endsWith("the game was not found again");
    }
}
