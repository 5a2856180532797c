package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.ConnectionState;
import doppel.client.playback.DemoPlayer;
import doppel.common.archive.Demo;
import doppel.common.archive.Progress;
import doppel.common.identity.PasswordVerifier;
import doppel.common.link.Faults;
import doppel.common.state.Audience;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.RoomInfo;
import doppel.server.tv.TvGame;
import doppel.server.tv.TvRelay;
import doppel.server.tv.TvSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A relay's promises, on a simulated network. Every frame that a viewer gets is compared with the room's of that number. */
class TvTest {
    private static final Faults LINE = Faults.lag(40, 10);
    private static final int SECOND = Studio.SECOND;

    @TempDir
    Path folder;

    private Studio studio;
    private Village village;

    @BeforeEach
    void startTheGame() {
        studio = new Studio(folder);
        village = studio.village;
    }

    private static void assertUnbroken(List<Integer> frames, int atLeast) {
        assertThat(frames).hasSizeGreaterThan(atLeast);
        assertThat(frames)
                .isEqualTo(IntStream.range(0, frames.size())
                        .mapToObj(step -> frames.get(0) + step)
                        .toList());
    }

    @Test
    void viewersGetEveryFrameLateAndTakeNoSeat() {
        Studio.Station tv = studio.relay(village.host, Studio.delayed(5));
        village.run(5);
        Studio.Watcher vic = studio.watch("Vic", tv, LINE);
        village.run(10);

        assertUnbroken(vic.frames(), 9 * SECOND);
        assertThat(studio.room().frame() - vic.frame()).isBetween(5 * SECOND, 5 * SECOND + 6);
        assertThat(vic.client().state()).isEqualTo(ConnectionState.IN_PLAY);
        assertThat(vic.client().stats().commands()).isZero();
        assertThat(Seat.in(studio.room().world())).extracting(Seat::name).containsExactly("Ann");
    }

    @Test
    void theServersOwnFieldsStayBehindAndThePlayersOwnComeAlong() {
        Studio.Watcher vic = studio.watch("Vic", studio.relay(village.host, Studio.delayed(0)), LINE);
        village.run(20);

        World world = vic.client().mirror().world();
        assertThat(Dots.dotOf(world, studio.ann.client.mirror().seat())
                        .orElseThrow()
                        .steps())
                .isGreaterThan(19 * SECOND);
        assertThat(serverValues(studio.room().world())).isPositive();
        assertThat(serverValues(world)).isZero();
    }

    private static long serverValues(World world) {
        return world.tables().stream()
                .flatMapToInt(table -> table.layout().fields().stream()
                        .filter(field -> field.audience() == Audience.SERVER)
                        .flatMapToInt(field -> IntStream.range(0, table.slots()).map(slot -> table.get(slot, field))))
                .filter(value -> value != 0)
                .count();
    }

    @Test
    void theDelayHoldsBackListingsStatusAndTheFirstPicture() {
        Studio.Station tv = studio.relay(village.host, Studio.delayed(20));
        Studio.Watcher early = studio.watch("Vic", tv, LINE);
        village.run(12);
        assertThat(early.client().mirror().hasWorld()).isFalse();
        assertThat(tv.machine().server.listing().rooms().get(0).map()).isEmpty();
        village.run(4);
        assertThat(early.client().state()).isEqualTo(ConnectionState.IN_PLAY);

        village.join("Bob", false);
        studio.room().controls().travel("second");
        village.run(19);
        RoomInfo before = tv.machine().server.listing().rooms().get(0);
        assertThat(before.map()).isEqualTo("first");
        assertThat(before.players()).isOne();
        assertThat(tv.relay().status().text()).contains("Ann").doesNotContain("Bob", "second");
        village.run(3);
        RoomInfo after = tv.machine().server.listing().rooms().get(0);
        assertThat(after.map()).isEqualTo("second");
        assertThat(after.players()).isEqualTo(2);
        assertThat(after.data()).containsEntry("delay", "20").containsEntry("viewers", "1");
        assertThat(after.code())
                .isNotEqualTo(village.host.server.listing().rooms().get(0).code());
        assertThat(early.client().mirror().setting().map()).isEqualTo("second");
    }

    @Test
    void aSlowViewerSkipsAheadAndCostsTheOthersNothing() {
        Studio.Station tv = studio.relay(village.host, Studio.delayed(0));
        Studio.Watcher quick = studio.watch("Vic", tv, LINE);
        Studio.Watcher thin = studio.watch("Tim", tv, LINE.withBytesPerSecond(1500));
        Studio.Watcher stalled = studio.watch("Sam", tv, LINE);
        long before = quick.client().stats().bytesDown();
        stalled.machine().stop(12);
        village.run(30);

        assertThat((quick.client().stats().bytesDown() - before) / 30)
                .as("bytes a second")
                .isGreaterThan(3000);
        assertUnbroken(quick.frames(), 29 * SECOND);
        assertThat(quick.frame() - thin.frame()).isLessThan(2 * SECOND);
        assertThat(thin.frames().size()).isBetween(20, 20 * SECOND);
        assertThat(quick.frame() - stalled.frame()).isLessThan(3);
        assertThat(stalled.frames().size()).isLessThan(20 * SECOND);
        assertThat(List.of(thin, stalled)).allMatch(slow -> slow.client().state() == ConnectionState.IN_PLAY);
    }

    @Test
    void viewersChatAmongThemselvesAtOnceAndHearOnlyThePlayersOpenChat() {
        Village.Machine bob = village.join("Bob", false);
        Studio.Station tv = studio.relay(village.host, Studio.delayed(2));
        Studio.Watcher vic = studio.watch("Vic", tv, LINE);
        Studio.Watcher wyn = studio.watch("Wyn", tv, LINE);
        vic.client().say("he is behind you");
        studio.ann.client.say("good luck");
        studio.ann.client.say("/whisper Bob a secret");
        village.run(0.5);
        assertThat(wyn.machine().heard).contains("(viewer) he is behind you").doesNotContain("good luck");
        village.run(3);

        assertThat(wyn.machine().heard).contains("good luck").noneMatch(line -> line.contains("secret"));
        assertThat(bob.heard).contains("(whispers) a secret").noneMatch(line -> line.contains("behind you"));

        IntStream.range(0, 20).forEach(line -> vic.client().say("spam"));
        village.run(0.5);
        assertThat(wyn.machine().heard).filteredOn("(viewer) spam"::equals).hasSizeBetween(1, 4);
        assertThat(vic.machine().heard).contains("Not sent: you are chatting too fast");
        assertUnbroken(wyn.frames(), 3 * SECOND);
    }

    @Test
    void aChainAddsItsDelaysAndFollowsAChangeOfMap() {
        Studio.Station first = studio.relay(village.host, Studio.delayed(2));
        Studio.Station second = studio.relay(first.machine(), Studio.delayed(1));
        Studio.Watcher near = studio.watch("Ned", first, LINE);
        Studio.Watcher far = studio.watch("Fay", second, LINE);
        near.client().say("for this relay");
        village.run(5);
        assertUnbroken(far.frames(), 4 * SECOND);
        studio.room().controls().travel("second");
        village.run(6);

        assertThat(far.client().mirror().setting().map()).isEqualTo("second");
        assertThat(studio.room().frame() - far.frame()).isBetween(3 * SECOND, 3 * SECOND + 8);
        assertThat(second.relay().status().fields()).containsEntry("delay", 3);
        assertThat(far.machine().heard).noneMatch(line -> line.contains("for this relay"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itFollowsTheGameToAPlayerWhoHasNeverHeardOfItsKey(boolean killed) {
        Village.Machine bob = studio.standby("Bob");
        Studio.Watcher vic = studio.watch("Vic", studio.relay(village.host, Studio.delayed(1)), LINE);
        village.run(3);
        if (!killed) {
            village.host.server.rooms().handOverAll("left");
        }
        village.host.kill();
        village.run(8);

        assertThat(bob.hosted().orElseThrow().frame() - vic.frame()).isBetween(SECOND, SECOND + 6);
        assertThat(vic.client().stats().migrations()).isZero();
    }

    @Test
    void viewersWaitThroughARestartOfTheServerAndGetItsNewFrameNumbers() {
        Studio.Watcher vic = studio.watch("Vic", studio.relay(village.host, Studio.delayed(0)), LINE);
        village.run(20);
        studio.restartHost();
        assertThat(vic.client().mirror().moment().paused()).isTrue();
        village.run(20);
        assertThat(vic.client().state()).isEqualTo(ConnectionState.IN_PLAY);
        village.join("Bob", false);
        village.run(3);

        assertThat(studio.room().frame() - vic.frame()).isBetween(0, 6);
        assertThat(vic.client().mirror().moment().paused()).isFalse();
    }

    @Test
    void aKeyThatIsNotAnAdminsGetsNothing() {
        Village.Machine machine = village.newMachine("stranger");
        TvRelay relay = village.relay(machine, village.host, "stranger", TvGame.of(new Dots(0)), Studio.delayed(0));
        assertThat(relay.refusal().getNow("")).contains("--admin-key");

        Studio.Station tv = studio.relay(village.host, Studio.delayed(0));
        TvRelay second = village.relay(
                village.newMachine("other"), tv.machine(), "stranger", TvGame.of(new Dots(0)), Studio.delayed(0));
        assertThat(second.refusal().getNow("")).contains("--admin-key");
        assertThat(machine.server.listing().rooms().get(0).map()).isEmpty();
    }

    @Test
    void itHasItsOwnPasswordAndLimit() {
        TvSettings settings =
                new TvSettings("", 0, 0, 1, Optional.of(PasswordVerifier.of("sesame")), true, Optional.empty());
        Village.Machine relay = studio.relay(village.host, settings).machine();

        assertThat(village.connect(Testbed.login("Tom"), relay, false).client.reason())
                .contains("password");
        assertThat(village.connect(Testbed.login("Vic").withPassword("sesame"), relay, false)
                        .client
                        .state())
                .isEqualTo(ConnectionState.IN_PLAY);
        assertThat(village.connect(Testbed.login("Wyn").withPassword("sesame"), relay, false)
                        .client
                        .reason())
                .contains("limit of 1 viewers");
    }

    @Test
    void itsRecordingIsTheGameWithoutTheServersFields() {
        Path file = folder.resolve("tv.demo.zip");
        Studio.Station tv =
                studio.relay(village.host, new TvSettings("", 1, 0, 1, Optional.empty(), true, Optional.of(file)));
        village.run(5);
        int inFirstMap = studio.room().frame() - SECOND;
        studio.room().controls().travel("second");
        village.run(5);
        tv.relay().close().join();

        try (Demo demo = Demo.open(file)) {
            demo.verify(Progress.NONE);
        }
        try (DemoPlayer demo = DemoPlayer.open(file, Dots.SCHEMA)) {
            for (int frame : List.of(demo.lastFrame(), inFirstMap)) {
                demo.seek(frame);
                studio.assertTrue(demo.mirror(), frame);
                assertThat(serverValues(demo.mirror().world())).isZero();
            }
        }
    }
}
