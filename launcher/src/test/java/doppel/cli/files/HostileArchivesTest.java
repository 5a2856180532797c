package doppel.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import doppel.common.archive.Zips;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each file gets one line that names it and the cause, in a process with little memory. */
class HostileArchivesTest {
    private static final int MEBIBYTE = 1 << 20;

    @TempDir
    Path folder;

    private final Map<Path, String> causes = new LinkedHashMap<>();

    /** Verifies each file given, and prints the exit status with what was said. */
    public static void main(String[] files) {
        for (String file : files) {
            Doppel.Result result = new Doppel(Path.of(file).resolveSibling("home")).run("verify", file);
            System.out.print(result.status() + " " + result.err().replaceAll("verifying.*\\R", ""));
        }
    }

    private Path edited(Path honest, String name, String cause, Consumer<Map<String, byte[]>> edit) throws IOException {
        Path file = Files.copy(honest, folder.resolve(name + "-" + honest.getFileName()));
        Zips.edit(file, edit);
        causes.put(file, cause);
        return file;
    }

    private void spoil(Path honest, String meta, String bulk) throws IOException {
        edited(honest, "colon", "notes:hidden leads out", entries -> entries.put("notes:hidden", new byte[1]));
        edited(honest, "escape", "../../.profile leads out", entries -> entries.put("../../.profile", new byte[1]));
        edited(
                honest,
                "deep",
                "nested more than 16 deep",
                entries -> entries.put(meta, "[".repeat(100_000).getBytes(UTF_8)));
        edited(
                honest,
                "wide",
                "JSON is too large",
                entries -> entries.put(meta, ("[" + "0,".repeat(3_000_000)).getBytes(UTF_8)));
        edited(
                honest,
                "many",
                "inflates past the limit",
                entries -> IntStream.range(0, 50).forEach(n -> entries.put("x" + n, new byte[MEBIBYTE])));
        Path bomb = edited(
                honest, "bomb", "inflates past the limit", entries -> entries.put(bulk, new byte[60 * MEBIBYTE]));

        // The same, with a directory that claims it is small. The size stands 22 bytes before the name.
        byte[] bytes = Files.readAllBytes(bomb);
        int name = new String(bytes, StandardCharsets.ISO_8859_1).lastIndexOf(bulk);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(name - 22, 100);
        causes.put(Files.write(folder.resolve("liar-" + honest.getFileName()), bytes), "inflates past its stated size");
        causes.put(Files.writeString(folder.resolve("page-" + honest.getFileName()), "<html>404"), "not a ZIP file");
    }

    @Test
    void savesAndDemos() throws Exception {
        Path save = folder.resolve("a.save.zip");
        Path demo = folder.resolve("a.demo.zip");
        new Doppel(folder).run("sim", "--iwad", "builtin", "--tics", 5, "--save", save, "--record", demo);
        spoil(save, "meta.json", "things");
        spoil(demo, "index.json", "baselines/00000");
        Path killed = edited(
                demo,
                "killed",
                "inflates past the limit",
                entries -> entries.put("baselines/00000", new byte[60 * MEBIBYTE]));
        Files.write(killed, Arrays.copyOf(Files.readAllBytes(killed), (int) Files.size(killed) - 5000));

        List<String> command = new ArrayList<>(List.of(
                Doppel.JAVA,
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                HostileArchivesTest.class.getName()));
        causes.keySet().forEach(file -> command.add(file.toString()));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Iterator<String> lines = new String(process.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .iterator();

        causes.forEach((file, cause) ->
                assertThat(lines.next()).startsWith("1 doppel: " + file).contains(cause));
        assertThat(lines).isExhausted();
    }
}
