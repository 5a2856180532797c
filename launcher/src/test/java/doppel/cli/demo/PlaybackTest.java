package doppel.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.cli.files.Shell;
import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.client.doom.DoomClient;
import doppel.client.playback.CameraTrack;
import doppel.client.playback.DemoPlayer;
import doppel.common.archive.Meta;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.link.Faults;
import doppel.common.math.Fixed;
import doppel.common.mirror.Differences;
import doppel.common.mirror.Mirror;
import doppel.common.state.World;
import doppel.server.doom.DoomGame;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.running.SoloRun;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaybackTest {
    private static final int IMP_BALL = 32;
    private static final long MILLISECOND = 1_000_000;

    @TempDir
    Path folder;

    private Testbed bed;
    private Testbed.Guest ann;

    private static Game game(int skill) {
        return new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP).withSkill(skill));
    }

    @BeforeEach
    void play() {
        bed = new Testbed(
                game(3),
                new DoomClient(Library.of(null, List.of())),
                RoomSettings.DEFAULT,
                Optional.empty(),
                folder,
                1);
        ann = bed.join("Ann", Faults.lag(40, 10));
        ann.client().steerWith(Bots.fight(1));
        bed.run(2);
    }

    private static DemoPlayer open(Path file) {
        return DemoPlayer.open(file, DoomSchema.SCHEMA);
    }

    private Path recordServer(Runnable match) {
        Path file = folder.resolve("server.demo.zip");
        bed.room.broadcast().startRecording(file);
        match.run();
        bed.room.broadcast().finishRecording().join();
        return file;
    }

    @Test
    void demosThatStartInMidMatchHaveEverythingInTheirFirstFrame() {
        Testbed.Guest bob = bed.join("Bob", Faults.NONE);
        bed.assertConverges(List.of(ann, bob));
        World then = bed.room.world().copy();
        Path client = folder.resolve("client.demo.zip");
        bob.client().startRecording(client);
        Path server = recordServer(() -> {
            bed.room.controls().setPaused(false);
            bed.run(1);
        });
        bob.client().finishRecording().join();

        try (DemoPlayer whole = open(server);
                DemoPlayer bobs = open(client)) {
            assertThat(whole.mirror().world().hash()).isEqualTo(then.hash());
            assertThat(Differences.between(then, bobs.mirror().world(), bob.seat()))
                    .isEmpty();
            assertThat(bobs.meta().players()).containsExactly("Ann", "Bob");
            assertThat(bobs.mirror().seat()).isEqualTo(bob.seat());
        }
    }

    /** The load brings the same map under other rules, which a viewer derives once for each world. */
    @Test
    void scrubbingAcrossMapsPausesAndRuleChangesGivesWhatWasPlayed() {
        Map<Integer, Long> hashes = new HashMap<>();
        // In the frame of a change the room has the world both before and after it.
        Set<Integer> changes = new HashSet<>();
        Runnable stint = () -> bed.network.runUntil(
                () -> {
                    hashes.computeIfAbsent(
                            bed.room.status().frame(), frame -> bed.room.world().hash());
                    return false;
                },
                Duration.ofSeconds(1));
        Path file = recordServer(() -> Stream.<Runnable>of(
                        () -> {},
                        () -> bed.room
                                .controls()
                                .load(game(5), new SoloRun(game(5), Optional.empty(), Bots.idle()).save()),
                        () -> bed.room.controls().setPaused(true),
                        () -> bed.room.controls().setPaused(false),
                        () -> bed.room.controls().travel("MAP02"))
                .forEach(change -> {
                    change.run();
                    changes.add(bed.room.status().frame());
                    stint.run();
                }));

        try (DemoPlayer demo = open(file)) {
            AtomicReference<DoomWorld> viewed =
                    new AtomicReference<>(new DoomWorld(demo.mirror().world()));
            demo.mirror().addListener(new Mirror.Listener() {
                @Override
                public void baseline(World world) {
                    viewed.set(new DoomWorld(world));
                }
            });
            Random random = new Random(5);
            for (int move = 0; move < 100; move++) {
                int frame = random.nextInt(demo.meta().firstTic(), demo.meta().lastTic() + 1);
                demo.seek(frame);
                demo.step(random.nextInt(-1, 2));
                DoomWorld doom = viewed.get();
                if (!changes.contains((int) demo.time())) {
                    assertThat(doom.world().hash()).isEqualTo(hashes.get((int) demo.time()));
                }
                // Doom's imp throws at 10 units a tic, and at 20 in a nightmare.
                assertThat(doom.definitions().thing(IMP_BALL).speed())
                        .isEqualTo(Fixed.of(doom.match().isNightmare() ? 20 : 10));
            }
        }
    }

    @Test
    void timeRunsAtTheChosenSpeedAndStopsAtTheEnd() {
        try (DemoPlayer demo = open(recordServer(() -> bed.run(3)))) {
            int first = demo.meta().firstTic();
            demo.update(0);
            demo.update(200 * MILLISECOND);
            assertThat(demo.time()).isCloseTo(first + 7, within(1e-6));

            demo.setPaused(true);
            demo.update(400 * MILLISECOND);
            demo.setPaused(false);
            demo.setSpeed(0);
            demo.update(600 * MILLISECOND);
            assertThat(demo.time()).isCloseTo(first + 7.7, within(1e-6));

            demo.setSpeed(100);
            demo.update(1000 * MILLISECOND);
            assertThat(demo.speed()).isEqualTo(16);
            assertThat(demo.isAtEnd()).isTrue();
        }
    }

    @Test
    void theCameraIsKeptForEachPictureAlsoInACut() {
        Client client = ann.client();
        Path file = folder.resolve("client.demo.zip");
        client.startRecording(file);
        // Each picture's one value is its time in hundredths of a tic. Here tics and frames differ by a constant.
        int lead = client.mirror().moment().frame() - client.mirror().moment().tic();
        bed.network.start(
                nanos -> client.recordViewpoint(new int[] {(int) ((client.viewTic() + lead) * 100)}),
                Duration.ofMillis(7));
        bed.run(3);
        client.finishRecording().join();
        Path part = folder.resolve("part.demo.zip");
        new Shell(folder).run("demo", "cut", file, "--from", "1", "--to", "2", "--out", part);

        for (Path recorded : List.of(file, part)) {
            try (DemoPlayer demo = open(recorded)) {
                double time = Meta.of(part).firstTic() + 10.5;
                demo.playTo(time);
                CameraTrack.Span span = demo.camera().orElseThrow();

                assertThat((double) span.before()[0]).isBetween(time * 100 - 30, time * 100 + 1);
                assertThat((double) span.after()[0]).isBetween(time * 100 - 1, time * 100 + 30);
            }
        }
    }
}
