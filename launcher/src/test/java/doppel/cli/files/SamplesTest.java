package doppel.cli.files;

import static doppel.common.state.Audience.SERVER;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Samples;
import doppel.cli.game.ExistingWorlds;
import doppel.cli.net.Testbed;
import doppel.client.doom.DoomClient;
import doppel.client.playback.DemoPlayer;
import doppel.common.archive.AtomicFile;
import doppel.common.archive.DemoIndex;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import doppel.common.doom.bots.InputScript;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.link.Faults;
import doppel.common.state.World;
import doppel.server.doom.DoomGame;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens the samples in savegames/ of every release. Each set was made by {@link #play}, so the facts follow from that. */
class SamplesTest {
    private static final String SAVE = "sample.save.zip";
    private static final String SERVER = "server.demo.zip";
    private static final String CLIENT = "client.demo.zip";

    @TempDir
    Path home;

    static Stream<Path> formats() {
        return Stream.concat(Stream.of(Samples.FIRST_FORMAT), Samples.releases());
    }

    @BeforeAll
    static void rewriteIfAsked() {
        Samples.toWrite().ifPresent(SamplesTest::play);
    }

    /** Ann greets Bob and fires her pistol once. The game is saved, and then goes on to the second map. */
    private static void play(Path folder) {
        Game game = new DoomGame(
                Content.builtin(), DoomOptions.of(Mode.COOP).with(doppel.common.doom.world.DoomOptions.GOD, true));
        Testbed bed = new Testbed(
                game, new DoomClient(Library.of(null, List.of())), RoomSettings.DEFAULT, Optional.empty(), folder, 1);
        bed.room.broadcast().startRecording(folder.resolve(SERVER));
        Testbed.Guest ann = bed.join("Ann", Faults.lag(40, 0));
        bed.join("Bob", Faults.NONE);
        ann.client().startRecording(folder.resolve(CLIENT));
        ann.client().say("Hello, Bob");
        ann.client()
                .steerWith(InputScript.parse("script", "35 0 0 0\n2 0 0 0 fire\n5 25 0 0\n")
                        .once());
        bed.run(3);
        Path save = bed.room.saves().save(SAVE).join().file();
        SavedGame saved = SaveFile.read(save);
        AtomicFile.write(save, SaveFile.encode(saved, ExistingWorlds.pictureOf(saved.world())));
        bed.run(1);
        bed.room.controls().travel("MAP02");
        bed.run(1);
        bed.room.broadcast().finishRecording().join();
        ann.client().finishRecording().join();
    }

    private static void assertAfterTheShot(World world) {
        DoomWorld doom = new DoomWorld(world);
        assertThat(doom.match().map()).isEqualTo("MAP01");
        assertThat(doom.players().stream().map(Player::name)).containsExactly("Ann", "Bob");
        assertThat(doom.players().get(0).health()).isEqualTo(100);
        assertThat(doom.players().get(0).ammo(Ammo.BULLETS)).isEqualTo(49);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void theSaveResumes(Path samples) {
        Path file = samples.resolve(SAVE);
        SavedGame save = SaveFile.read(file, DoomSchema.SCHEMA);
        Shell shell = new Shell(home);

        shell.run("verify", file);
        assertAfterTheShot(save.world());
        assertThat(shell.run("sim", "--load", file, "--tics", 70, "--json")
                        .json()
                        .get("tic")
                        .asInt())
                .isEqualTo(save.frame() + 70);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void theDemosPlayAndAgreeWithTheSave(Path samples) {
        SavedGame save = SaveFile.read(samples.resolve(SAVE), DoomSchema.SCHEMA);
        for (String name : List.of(SERVER, CLIENT)) {
            new Shell(home).run("verify", samples.resolve(name));
            try (DemoPlayer demo = DemoPlayer.open(samples.resolve(name), DoomSchema.SCHEMA)) {
                assertThat(demo.marks())
                        .extracting(DemoIndex.Mark::text)
                        .containsSubsequence("MAP01", "Ann: Hello, Bob", "MAP02");
                demo.playTo(demo.meta().lastTic());
                assertThat(new DoomWorld(demo.mirror().world()).match().map()).isEqualTo("MAP02");

                demo.seek(save.frame());
                assertAfterTheShot(demo.mirror().world());
                if (name.equals(SERVER)) {
                    assertThat(demo.fork().world().hash())
                            .isEqualTo(save.world().hash());
                }
            }
        }
    }
}
