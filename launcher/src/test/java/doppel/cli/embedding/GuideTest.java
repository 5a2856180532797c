package doppel.cli.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class GuideTest {
    /** What a project that depends on the engine has. */
    private static final String NO_GRAPHICS = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !Path.of(entry).getFileName().toString().matches("(lwjgl|joml).*"))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator));

    private final List<Process> processes = new ArrayList<>();

    @TempDir
    Path project;

    @AfterEach
    void endProcesses() {
        processes.forEach(Process::destroyForcibly);
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void itsListingIsShortAndTwoProcessesPlayItWithNoGraphicsLibrary() throws Exception {
        String listing = Guide.text().split("```java\n", 2)[1].split("```", 2)[0];
        assertThat(listing.lines()).hasSizeLessThan(100);
        Path source = Files.writeString(project.resolve("Tug.java"), listing);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", NO_GRAPHICS, source.toString()))
                .isZero();

        Process host = start("host", "127.0.0.1:0");
        Process guest = start("join", host.inputReader().readLine().replaceFirst(".* at ", ""));
        try (OutputStream keyboard = guest.getOutputStream()) {
            // More than it takes, as a busy machine drops commands that come too late.
            keyboard.write("\n".repeat(200).getBytes(UTF_8));
        }
        for (Process player : List.of(host, guest)) {
            assertThat(player.inputReader().lines()).endsWith("|----------o|", "Right wins");
            assertThat(player.waitFor()).isZero();
        }
    }

    private Process start(String verb, String address) throws IOException {
        String classPath = project + File.pathSeparator + NO_GRAPHICS;
        Process process = new ProcessBuilder(
                        Doppel.JAVA, "-XX:TieredStopAtLevel=1", "-cp", classPath, "Tug", verb, address)
                .directory(project.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        processes.add(process);
        return process;
    }
}
