package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.client.connection.Login;
import doppel.client.connection.NetStats;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.Progress;
import doppel.common.game.Pilot;
import doppel.common.link.Faults;
import doppel.common.math.Fixed;
import doppel.common.state.Rows;
import doppel.common.state.World;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplicationTest {
    private static final Pilot.Factory EASTWARD = (world, seat) -> () -> new int[] {1, 0};

    @TempDir
    Path folder;

    private Testbed field(int crumbs, int rate) {
        return Testbed.ofDots(crumbs, RoomSettings.DEFAULT.withRate(rate), folder);
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 2000, 32000})
    void mirrorsEqualThePausedWorldAtAnyRate(int rate) {
        Testbed bed = field(400, rate);
        List<Testbed.Guest> guests = List.of(bed.join("Ann", Faults.NONE), bed.join("Bob", Faults.lag(150, 30)));
        guests.forEach(guest -> guest.client().steerWith(EASTWARD));
        bed.run(5);

        bed.assertConverges(guests);
        assertThat(guests).allMatch(guest -> guest.client().stats().mends() == 0);
    }

    @Test
    void aCrowdIsHeldToTheBudgetWithTheNearFreshAndNothingStarved() {
        // At some 10 bytes a crumb, the third of the budget that goes by age passes them all in under 5 seconds.
        Testbed bed = field(1000, 8000);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        long before = ann.client().stats().bytesDown();
        bed.run(10);

        assertThat(ann.client().stats().bytesDown() - before).isBetween(76_000L, 81_000L);
        assertThat(bed.room.status().players().get(0).oldestUpdateMillis()).isBetween(500L, 5000L);
        Dots.Dot own = Dots.dotOf(bed.room.world(), ann.seat()).orElseThrow();
        Rows<Dots.Dot> mirrored = Dots.dots(ann.world());
        Map<Boolean, Double> meanError = Dots.dots(bed.room.world()).stream()
                .filter(dot -> mirrored.find(dot.reference()) != null)
                .collect(Collectors.partitioningBy(
                        dot -> Fixed.distance(dot.x() - own.x(), dot.y() - own.y()) < Fixed.of(512),
                        Collectors.averagingDouble(dot ->
                                Math.abs(dot.x() - mirrored.get(dot.slot()).x()))));
        assertThat(meanError.get(true) * 4).isLessThan(meanError.get(false));
    }

    @Test
    void aWorldAtRestCostsAFewBytesASecond() {
        Testbed bed = field(100, 32000);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        bed.assertConverges(List.of(ann));
        long before = ann.client().stats().bytesDown();
        bed.run(10);

        assertThat(ann.client().stats().bytesDown() - before).isBetween(100L, 600L);
    }

    @Test
    void aSteadyPlayerSendsUnder200BytesASecond() {
        Testbed bed = field(0, 32000);
        Testbed.Guest ann = bed.join("Ann", Faults.lag(40, 10));
        NetStats before = ann.client().stats();
        bed.run(10);
        assertThat(ann.client().stats().commands() - before.commands()).isGreaterThan(10L * Dots.RATE - 5);
        assertThat(ann.client().stats().bytesUp() - before.bytesUp()).isLessThan(2000);
    }

    @Test
    void predictionIsNeverCorrectedOnALaggingLink() {
        Testbed bed = field(10, 32000);
        Testbed.Guest ann = bed.join("Ann", Faults.lag(150, 30));
        ann.client().steerWith(EASTWARD);
        bed.run(20);

        assertThat(ann.client().stats().commands()).isBetween(695L, 710L);
        assertThat(ann.client().stats().corrections()).isZero();
        assertThat(ann.client().ping(0)).isBetween(150, 190);
        Dots.Guess guess = (Dots.Guess) ann.client().predictor();
        assertThat(guess.x)
                .isGreaterThan(
                        Dots.dotOf(bed.room.world(), ann.seat()).orElseThrow().x());
    }

    @Test
    void aStalledClientSaysSoThenCatchesUpAtOnceAndItsDemoIsWhole() {
        Testbed bed = field(300, 32000);
        Testbed.Guest ann = bed.join("Ann", Faults.lag(40, 0));
        Testbed.Guest bob = bed.join("Bob", Faults.NONE);
        ann.client().steerWith(EASTWARD);
        Path file = folder.resolve("stall.demo.zip");
        ann.client().startRecording(file);
        bed.run(2);

        ann.link().stall(5000);
        bed.run(4.9);
        assertThat(ann.client().silenceMillis()).isGreaterThan(4800);
        assertThat(ann.link().incomingBytes()).isLessThan(64_000);
        bed.run(0.6);

        assertThat(bed.room.world().tic() - ann.world().tic()).isLessThanOrEqualTo(2);
        assertThat(bob.client().stats().longestGapMillis()).isLessThan(40);
        int steps = Dots.dotOf(bed.room.world(), ann.seat()).orElseThrow().steps();
        bed.run(2);
        assertThat(Dots.dotOf(bed.room.world(), ann.seat()).orElseThrow().steps() - steps)
                .isBetween(62, 74);
        bed.assertConverges(List.of(ann));
        ann.client().finishRecording().join();
        try (Demo demo = Demo.open(file)) {
            demo.verify(Progress.NONE);
            DemoCursor cursor = new DemoCursor(demo, Dots.SCHEMA);
            cursor.advanceTo(Integer.MAX_VALUE);
            assertThat(cursor.mirror().world().hash()).isEqualTo(ann.world().hash());
        }
    }

    @Test
    void aSlowLinkGetsFewerFramesAndNoBacklog() {
        Testbed bed = field(1500, 32000);
        Testbed.Guest ann = bed.join("Ann", Faults.lag(40, 0).withBytesPerSecond(8000));
        bed.run(20);

        assertThat(bed.room.world().tic() - ann.world().tic()).isLessThan(2 * Dots.RATE);
    }

    @Test
    void aMirrorThatDiffersIsNamedAndMended() {
        Testbed bed = field(20, 32000);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        bed.assertConverges(List.of(ann));
        int x = Dots.dots(ann.world()).get(3).x();
        Dots.dots(ann.world()).get(3).write(Dots.Dot.X, Fixed.of(-1));
        assertThat(bed.differences(ann))
                .containsExactly("table dots, row 3, field x, is -1.0 instead of " + Fixed.toDouble(x));

        bed.run(4);

        assertThat(ann.client().stats().mends()).isEqualTo(1);
        assertThat(bed.differences(ann)).isEmpty();
    }

    @Test
    void aRoomWithNobodyInItStandsStill() {
        Testbed bed = field(5, 32000);
        bed.run(1);
        assertThat(bed.room.status().frame()).isZero();

        bed.join("Ann", Faults.NONE).client().close();
        bed.run(0.2);
        int frame = bed.room.status().frame();
        bed.run(1);
        assertThat(bed.room.status().frame()).isEqualTo(frame);
    }

    @Test
    void aSpectatorAloneDoesNotMakeTheWorldAdvance() {
        Testbed bed = field(5, 32000);
        bed.awaitPlay(bed.connect(Login.of("Ann", null).asSpectator(), Faults.NONE));
        bed.run(1);

        assertThat(bed.room.world().tic()).isZero();
    }

    @Test
    void chatReachesEveryoneAsOneLineOfText() {
        Testbed bed = field(5, 32000);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        Testbed.Guest bob = bed.join("Bob", Faults.lag(100, 50));

        ann.client().say("привет\n\u001b[31m<b>");
        bed.run(0.5);

        assertThat(ann.chat()).last().isEqualTo("привет  [31m<b>");
        assertThat(bob.chat()).last().isEqualTo("привет  [31m<b>");
    }

    @Test
    void aMapThatFailsLeavesTheGameAsItWas() {
        Testbed bed = field(5, 32000);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        World before = ann.world();

        assertThatThrownBy(() -> bed.room.controls().travel("nowhere")).hasMessage("there is no map nowhere");

        bed.assertConverges(List.of(ann));
        assertThat(ann.world()).isSameAs(before);
    }
}
