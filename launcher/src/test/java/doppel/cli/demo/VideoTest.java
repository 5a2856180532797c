package doppel.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import doppel.cli.files.Shell;
import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.client.doom.DoomClient;
import doppel.client.platform.desktop.OffscreenContext;
import doppel.client.playback.DemoPlayer;
import doppel.common.DoppelException;
import doppel.common.Needs;
import doppel.common.archive.Progress;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Library;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.Mode;
import doppel.common.link.Faults;
import doppel.server.doom.DoomGame;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.tools.doom.VideoExport;
import doppel.tools.export.Ffmpeg;
import doppel.tools.export.PictureFolder;
import doppel.tools.export.Video;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VideoTest {
    private static Duel duel;

    @TempDir
    Path folder;

    @BeforeAll
    static void record(@TempDir Path recordings) {
        try {
            OffscreenContext.open().close();
        } catch (DoppelException none) {
            Needs.that(false, none.getMessage());
        }
        duel = Duel.in(recordings);
    }

    private Doppel.Result film(Path out, Object... options) {
        return new Shell(folder)
                .run(Stream.concat(
                                Stream.of(
                                        "demo",
                                        "video",
                                        duel.server(),
                                        "--size",
                                        "160x100",
                                        "--no-music",
                                        "--out",
                                        out),
                                Stream.of(options))
                        .toArray());
    }

    private static long colours(Path png) throws IOException {
        BufferedImage picture = ImageIO.read(png.toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(160, 100);
        return IntStream.of(picture.getRGB(0, 0, 160, 100, null, 0, 160))
                .distinct()
                .count();
    }

    @Test
    void picturesAndSoundRunForTheSameTimeAndReplaceALongerExport() throws Exception {
        Path out = Files.createDirectory(folder.resolve("my film"));
        Files.writeString(out.resolve("frame-000099.png"), "of an earlier export");
        Files.writeString(out.resolve("notes.txt"), "mine");

        Doppel.Result result = film(out, "--from", "1", "--to", "3", "--fps", "11");

        assertThat(out.toFile().list()).hasSize(22 + 2).contains("frame-000001.png", "frame-000022.png", "notes.txt");
        assertThat(colours(out.resolve("frame-000022.png"))).isGreaterThan(20);
        assertThat(result.err()).contains("filming: 100%");
        try (AudioInputStream wav =
                AudioSystem.getAudioInputStream(out.resolve("sound.wav").toFile())) {
            assertThat(wav.getFrameLength()).isEqualTo(2 * 44_100);
            ShortBuffer samples = ByteBuffer.wrap(wav.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            assertThat(IntStream.range(0, samples.limit())
                            .map(samples::get)
                            .max()
                            .orElseThrow())
                    .as("shots")
                    .isGreaterThan(2000);
        }
    }

    @Test
    void eachPlayerHasTheirOwnEyes() throws IOException {
        Set<String> pictures = new HashSet<>();
        for (String player : List.of("Ann", "ann", Duel.VICTIM)) {
            film(folder.resolve("eyes"), "--from", "2", "--to", "2", "--player", player);
            pictures.add(HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("eyes/frame-000001.png"))));
        }
        assertThat(pictures).hasSize(2);
    }

    @Test
    void aRivalWhomFogHidFromTheRecorderIsSaidToBeMissing() {
        MapData twoRooms = new TestMap()
                .room(1024)
                .wall(0, 1024, 0, -1024)
                .start(-900, 0)
                .thing(11, -900, 0, 0)
                .thing(11, 900, 0, 180)
                .build();
        Path wad = new WadBuilder().map("MAP01", MapLumps.binary(twoRooms)).writeTo(folder.resolve("apart.wad"));
        Library library = Library.of(null, List.of());
        DoomOptions fog = DoomOptions.of(Mode.DEATHMATCH).withMap("MAP01").with(DoomOptions.FOG, true);
        Testbed bed = new Testbed(
                new DoomGame(library.open(Library.BUILTIN, List.of(wad)), fog),
                new DoomClient(library),
                RoomSettings.DEFAULT,
                Optional.empty(),
                folder,
                1);
        Client ann = bed.join("Ann", Faults.NONE).client();
        bed.join("Bob", Faults.NONE);
        bed.run(1);
        Path demo = folder.resolve("ann.demo.zip");
        ann.startRecording(demo);
        bed.run(2);
        ann.finishRecording().join();

        Function<String, String> warnings = player -> new Shell(folder)
                .run(
                        "demo",
                        "video",
                        demo,
                        "--size",
                        "160x100",
                        "--no-music",
                        "--png",
                        "--fps",
                        "2",
                        "--to",
                        "1",
                        "--player",
                        player,
                        "--out",
                        folder.resolve(player))
                .err();

        assertThat(warnings.apply("Bob")).contains("2 of the pictures show another player's view: Bob");
        assertThat(warnings.apply("Ann")).doesNotContain("another player's view");
    }

    @Test
    void anMp4IsMadeWithFfmpegAndPicturesWithout() throws IOException {
        Doppel.Result result = film(folder.resolve("-my %d film.mp4"), "--to", "1", "--fps", "5", "--json");

        Path written = Path.of(result.json().get("file").asText());
        if (Ffmpeg.installed().isPresent()) {
            assertThat(Files.readString(written, StandardCharsets.ISO_8859_1))
                    .containsSubsequence("ftyp", "vide", "soun");
        } else {
            assertThat(result.err()).contains("ffmpeg is not installed");
            assertThat(written.toFile().list()).hasSize(5 + 1);
        }
        assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith(".doppel"));
    }

    @Test
    @SuppressWarnings("try")
    void aClientsDemoPlaysWhereFreedoomIsMissing() throws IOException {
        Library bare = Library.of(null, List.of());
        Game game = new DoomGame(Library.openExactly(Needs.iwad("freedoom2.wad")), DoomOptions.of(Mode.COOP));
        Testbed bed = new Testbed(game, new DoomClient(bare), RoomSettings.DEFAULT, Optional.empty(), folder, 1);
        Client ann = bed.join("Ann", Faults.NONE).client();
        Path file = folder.resolve("ann.demo.zip");
        ann.startRecording(file);
        ann.steerWith(Bots.roam(1));
        bed.run(1.5);
        ann.finishRecording().join();

        List<String> notes = new ArrayList<>();
        Video.Format format = new Video.Format(160, 100, 2, VideoExport.SAMPLE_RATE);
        try (OffscreenContext context = OffscreenContext.open();
                DemoPlayer demo = DemoPlayer.open(file, DoomSchema.SCHEMA);
                Video video = new PictureFolder(folder.resolve("out"), format)) {
            new VideoExport(
                            demo,
                            new VideoExport.Script(
                                    demo.meta().firstTic(), demo.meta().lastTic(), "", false, false, false),
                            format)
                    .shoot(
                            setting -> {
                                Library.Found found = bare.find(setting.content(), setting.map());
                                notes.addAll(found.notes());
                                return found.content();
                            },
                            video,
                            Progress.NONE);
        }

        assertThat(notes).singleElement().asString().contains("freedoom2.wad", "stand-ins");
        assertThat(colours(folder.resolve("out/frame-000002.png"))).isGreaterThan(20);
    }
}
