package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.DoomClient;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Library;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.physics.PlayerPredictor;
import doppel.common.doom.physics.PlayerPredictor.Pose;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.EffectEvent;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Thing;
import doppel.common.link.Faults;
import doppel.common.math.Fixed;
import doppel.common.mirror.Mirror;
import doppel.common.state.Command;
import doppel.server.doom.DoomGame;
import doppel.server.doom.TestGames;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real room and real clients, at 150 ms round trip with 30 ms of jitter. */
class DoomPredictionTest {
    private static final Faults FAR = Faults.lag(150, 30);
    private static final int TAG = 1;

    @TempDir
    Path folder;

    private Testbed bed;
    private Testbed.Guest ann;
    private long correctionsAtStart;

    private void start(TestMap map) {
        start(TestGames.on(map, DoomOptions.of(Mode.COOP)));
    }

    private void start(DoomGame game) {
        bed = new Testbed(
                game, new DoomClient(Library.of(null, List.of())), RoomSettings.DEFAULT, Optional.empty(), folder, 1);
        ann = bed.join("Ann", FAR);
        bed.run(3);
        correctionsAtStart = ann.client().stats().corrections();
    }

    private static void play(Testbed.Guest guest, String script) {
        guest.client().steerWith(InputScript.parse("script", script).once());
    }

    private long corrections() {
        return ann.client().stats().corrections() - correctionsAtStart;
    }

    private static PlayerPredictor predictor(Testbed.Guest guest) {
        return (PlayerPredictor) guest.client().predictor();
    }

    private DoomWorld server() {
        return new DoomWorld(bed.room.world());
    }

    private Thing serverBody() {
        return server().playerIn(ann.seat()).body();
    }

    /** The x that a guest's view shows, every 10 ms. */
    private List<Double> watch(Testbed.Guest guest, double seconds) {
        List<Double> seen = new ArrayList<>();
        for (int step = 0; step < seconds * 100; step++) {
            bed.run(0.01);
            seen.add(Fixed.toDouble(predictor(guest).current().x()));
        }
        return seen;
    }

    @Test
    void wallsStairsLedgesAndPillarsNeedNoCorrection() {
        start(new TestMap()
                .room(256)
                .start(64, 0)
                .wall(100, 200, 220, 60)
                .thing(30, 180, -40, 0)
                .room(64)
                .floor(16)
                .room(64)
                .floor(40)
                .room(512)
                .floor(-100));

        play(ann, "10 50 0 2\n30 50 24 0\n60 50 -40 -1\n60 -50 0 3\n80 50 40 -2");
        bed.run(8);

        assertThat(serverBody().z()).isEqualTo(Fixed.of(-100));
        assertThat(corrections()).isZero();
    }

    @Test
    void aSwitchChangesInTheFrameInWhichItsLiftStarts() {
        start(new TestMap()
                .room(128)
                .start(100, 0)
                .room(64)
                .floor(64)
                .tag(TAG)
                .entrance(62, TAG)
                .texture("SW1COMP"));
        Level seen = new Level(ann.world());
        Set<String> frames = new LinkedHashSet<>();
        ann.client().mirror().addListener(new Mirror.Listener() {
            @Override
            public void frameApplied() {
                String texture = seen.line(TestMap.entranceOf(1)).front().upper();
                frames.add(texture + (seen.sector(1).isMoving() ? " moving" : " still"));
            }
        });

        play(ann, "35 0 0 0\n1 0 0 0 use");
        bed.run(1.8);

        assertThat(frames).containsExactly("SW1COMP still", "SW2COMP moving");
    }

    @Test
    void aPredictedTeleportHappensOnce() {
        start(new TestMap()
                .room(256)
                .start(64, 0)
                .thing(2, 64, 200, 0)
                .room(4096)
                .entrance(97, TAG)
                .room(256)
                .tag(TAG)
                .thing(14, 4480, 0, 90));
        List<Pose> shown = new ArrayList<>();
        predictor(ann).showEffectsWith(new PlayerPredictor.Effects() {
            @Override
            public void teleported(Pose from, Pose to) {
                shown.add(to);
            }
        });
        Testbed.Guest bob = bed.join("Bob", Faults.NONE);
        bed.run(2);
        ann.events().clear();
        bob.events().clear();
        correctionsAtStart = ann.client().stats().corrections();

        play(ann, "60 50 0 0");
        List<Double> path = watch(ann, 4);

        assertThat(IntStream.range(1, path.size()).filter(step -> Math.abs(path.get(step) - path.get(step - 1)) > 100))
                .as("jumps")
                .hasSize(1);
        assertThat(shown).extracting(Pose::x).containsExactly(Fixed.of(4480));
        assertThat(ann.events())
                .as("the server repeats neither flash nor sound")
                .isEmpty();
        assertThat(bob.events()).as("but shows them to others").anyMatch(event -> event.is(EffectEvent.LAYOUT));
        assertThat(corrections()).isZero();
    }

    @Test
    void silentAndLineTeleportersNeedNoCorrection() {
        start(new TestMap()
                .room(512)
                .start(64, 0)
                .line(200, 128, 200, -128, 208, TAG)
                .room(1024)
                .tag(TAG)
                .thing(14, 600, 0, 0)
                .line(900, 128, 900, -128, 244, 2)
                .room(4096)
                .floor(8)
                .line(3000, -128, 3000, 128, 0, 2));
        int jumps = serverBody().jumps();

        play(ann, "90 50 0 0");
        bed.run(4);

        assertThat(serverBody().jumps() - jumps).isEqualTo(2);
        assertThat(corrections()).isZero();
    }

    @Test
    void aConveyorCarriesAtTheSameSpeedOnBothSides() {
        start(new TestMap().room(4096).tag(TAG).start(64, 0).line(100, -200, 164, -200, 253, TAG));
        int onServer = serverBody().x();
        int onClient = predictor(ann).current().x();

        bed.run(10);

        assertThat(List.of(serverBody().x() - onServer, predictor(ann).current().x() - onClient))
                .as("2 units a tic")
                .allMatch(distance -> Math.abs(Fixed.toDouble(distance) - 700) < 5);
        assertThat(corrections()).isZero();
    }

    @Test
    void iceAndWindNeedNoCorrection() {
        start(new TestMap()
                .room(4096)
                .special(0x300)
                .tag(TAG)
                .start(64, 0)
                .line(100, -200, 280, -200, 223, TAG)
                .line(100, 200, 120, 210, 224, TAG));

        play(ann, "70 50 0 1\n70 -50 24 0");
        bed.run(6);

        assertThat(serverBody().x()).isGreaterThan(Fixed.of(300));
        assertThat(corrections()).isZero();
    }

    @Test
    void aLiftThatIsMovingAlreadyNeedsNoCorrectionAtEitherEnd() {
        start(new TestMap()
                .room(128)
                .floor(-48)
                .ceiling(256)
                .room(512)
                .ceiling(256)
                .tag(TAG)
                .start(200, 0)
                .line(220, 64, 220, -64, 162, TAG)
                .room(128)
                .floor(48)
                .ceiling(256));
        play(ann, "1 0 0 0 use");
        bed.run(1);
        correctionsAtStart = ann.client().stats().corrections();
        Set<Integer> heights = new HashSet<>();

        ann.client().steerWith(InputScript.parse("circles", "1 25 0 6").repeated());
        for (int second = 0; second < 24; second++) {
            bed.run(1);
            heights.add(Fixed.floor(predictor(ann).current().z()));
        }

        assertThat(heights).contains(-48, 48).hasSizeGreaterThan(4);
        assertThat(corrections()).isZero();
    }

    @Test
    void aClientFiresNoLineAndTakesNoItemHoweverOftenItReplays() {
        start(new TestMap()
                .room(512)
                .start(64, 0)
                .thing(2018, 120, 0, 0)
                .line(140, 64, 140, -64, 35, TAG)
                .room(64)
                .tag(TAG));
        DoomWorld mirror = new DoomWorld(ann.world());
        long hash = ann.world().hash();
        int[] run = Controls.none();
        run[Controls.FORWARD] = 50;

        for (int replay = 0; replay < 3; replay++) {
            predictor(ann).reset();
            for (int number = 1; number <= 20; number++) {
                predictor(ann).step(new Command(number, ann.world().tic() + number, 0, run), replay > 0);
            }
            assertThat(predictor(ann).current().x()).isGreaterThan(Fixed.of(160));
            assertThat(ann.world().hash()).isEqualTo(hash);
        }

        predictor(ann).reset();
        play(ann, "20 50 0 0");
        bed.run(3);
        assertThat(mirror.level().sector(1).light()).isEqualTo(35);
        assertThat(mirror.playerIn(ann.seat()).armor()).isEqualTo(100);
        assertThat(ann.events())
                .filteredOn(event -> event.is(MessageEvent.LAYOUT))
                .hasSize(1);
    }

    @Test
    void aPlayerRunningAtAnothersHeelsIsNeverThrownBack() {
        start(new TestMap().room(8192).start(400, 0).thing(2, 460, 0, 0));
        Testbed.Guest bob = bed.join("Bob", FAR);
        bed.run(3);

        play(ann, "700 50 0 0");
        play(bob, "700 50 0 0");
        List<Double> path = watch(ann, 5);

        assertThat(path).isSorted().last().matches(x -> x > 3000);
        assertThat(corrections()).isZero();
    }

    @Test
    void twoPlayersPushingAgainstEachOtherSeeNoShaking() {
        start(new TestMap().room(1024).start(400, 0).thing(2, 600, 0, 180));
        Testbed.Guest bob = bed.join("Bob", FAR);
        bed.run(3);

        play(ann, "700 50 0 0");
        play(bob, "700 50 0 0");
        List<Double> annSees = new ArrayList<>();
        List<Double> bobSees = new ArrayList<>();
        for (int step = 0; step < 500; step++) {
            annSees.addAll(watch(ann, 0.01));
            bobSees.add(Fixed.toDouble(predictor(bob).current().x()));
        }

        assertThat(annSees).as("never thrown back").isSorted();
        assertThat(bobSees).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(bobSees.get(499) - annSees.get(499)).as("face to face").isBetween(32.0, 48.0);
    }
}
