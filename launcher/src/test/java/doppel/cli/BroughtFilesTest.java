package doppel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.common.archive.SaveFile;
import doppel.common.doom.map.MapLumps;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens on the command line to the files that people bring. */
class BroughtFilesTest {
    private static final String TOUGH_IMPS = "Thing 12 (Imp)\r\nHit points = 777\r\n";

    @TempDir
    Path folder;

    private String out = "";
    private String err = "";

    /** The log goes to the process's standard error, so that is where to listen for warnings. */
    private int run(String... arguments) {
        ByteArrayOutputStream outBytes = new ByteArrayOutputStream();
        ByteArrayOutputStream errBytes = new ByteArrayOutputStream();
        PrintStream usual = System.err;
        System.setErr(new PrintStream(errBytes, true, UTF_8));
        try {
            Home home = Home.at(folder.resolve("home"));
            return Main.run(new Terminal(InputStream.nullInputStream(), outBytes, errBytes, home), arguments);
        } finally {
            System.setErr(usual);
            out = outBytes.toString(UTF_8);
            err = errBytes.toString(UTF_8);
        }
    }

    private String write(String name, byte[] bytes) {
        return WadBuilder.write(folder.resolve(name), bytes).toString();
    }

    private static byte[] wadOf(TestMap map) {
        return new WadBuilder().map("MAP03", MapLumps.binary(map.build())).bytes();
    }

    @Test
    void aDownloadRunsFromALaunchersFlagsAndItsSaveNeedsNoPatch() throws IOException {
        byte[] wad = wadOf(new TestMap().room(512).start(64, 0).thing(3001, 400, 0, 0));
        String zip = write("My Maps.zip", WadBuilder.zip(Map.of("A.WAD", wad, "A.DEH", TOUGH_IMPS.getBytes(UTF_8))));
        Path save = folder.resolve("a.save.zip");

        assertThat(run("sim", "-iwad", "builtin", "-file", zip, "-warp", "3", "--tics", "5", "--save", save.toString()))
                .as(() -> err)
                .isZero();
        Files.delete(Path.of(zip));

        assertThat(new DoomWorld(SaveFile.read(save, DoomSchema.SCHEMA).world())
                        .definitions()
                        .thing(12)
                        .health())
                .isEqualTo(777);
        assertThat(run("sim", "--load", save.toString(), "--tics", "5"))
                .as(() -> err)
                .isZero();
        assertThat(err).contains("My Maps.zip is not on this machine");
    }

    @Test
    void unknownThingsAndSpecialsAndIdleTagsAreIgnoredWithOneWarningEach() {
        TestMap map = new TestMap().room(256).start(64, 0).thing(9999, 32, 0, 0).thing(9999, 96, 0, 0);
        map.room(64)
                .entrance(999, 0)
                .room(64)
                .entrance(999, 0)
                .room(64)
                .entrance(88, 4321)
                .room(64)
                .entrance(88, 4321);

        assertThat(run("sim", "--iwad", "builtin", "--file", write("odd.wad", wadOf(map)), "--tics", "5"))
                .isZero();
        for (String word : List.of("9999", "999", "tag")) {
            assertThat(err.lines().filter(line -> line.matches(".*\\b" + word + "\\b.*")))
                    .as(err)
                    .hasSize(1);
        }
    }

    @Test
    void aPatchIsDescribedAsOne() {
        String patch =
                write("tough.deh", "Patch File for DeHackEd v3.0\n\nThing 2\nHit points = 500\n".getBytes(UTF_8));

        assertThat(run("info", patch)).isZero();
        assertThat(out).startsWith("DEHACKED patch");
    }

    @ParameterizedTest
    @ValueSource(strings = {"info", "sim --tics 1 --file", "sim --tics 1 --iwad"})
    void aWebPageIsRefusedInOneLine(String command) {
        List<String> arguments = new ArrayList<>(List.of(command.split(" ", -1)));
        arguments.add(write("page.wad", "<html>".getBytes(UTF_8)));

        assertThat(run(arguments.toArray(String[]::new))).isEqualTo(1);
        assertThat(err).hasLineCount(1).contains("page.wad is a web page");
        assertThat(out).isEmpty();
    }
}
