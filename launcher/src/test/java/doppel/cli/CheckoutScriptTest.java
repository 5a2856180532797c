package doppel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code ./doppel} in an empty checkout, with a Maven that only says what it was asked. */
@DisabledOnOs(OS.WINDOWS)
class CheckoutScriptTest {
    @TempDir
    Path checkout;

    @ParameterizedTest
    @ValueSource(strings = {"", "host", "join localhost", "maps.wad", "demo play a", "serve --http 8080", "lobby"})
    void whatMayLetBrowsersJoinBuildsTheirClient(String command) throws Exception {
        assertThat(buildFor(command)).contains("package").doesNotContain("-DnoBrowser");
    }

    @ParameterizedTest
    @ValueSource(strings = {"serve", "--help", "host --help", "--version", "sim --tics 1", "demo cut a"})
    void otherCommandsDoNotWaitForIt(String command) throws Exception {
        assertThat(buildFor(command)).contains("package", "-DnoBrowser");
    }

    private String buildFor(String command) throws IOException, InterruptedException {
        Path bin = Files.createDirectories(checkout.resolve("bin"));
        program(bin.resolve("mvn"), "mkdir -p launcher/target; echo \"$@\" > asked");
        program(bin.resolve("java"), "echo 'openjdk full version \"17\"'");
        Files.createFile(checkout.resolve("pom.xml"));
        Path script = Files.copy(Path.of("../doppel"), checkout.resolve("doppel"));

        List<String> line = new ArrayList<>(List.of("sh", script.toString()));
        if (!command.isEmpty()) {
            line.addAll(List.of(command.split(" ", -1)));
        }
        ProcessBuilder builder = new ProcessBuilder(line);
        builder.environment().keySet().removeIf(name -> name.matches("JAVA_HOME|DOPPEL_.*"));
        builder.environment().put("PATH", bin + ":" + System.getenv("PATH"));
        assertThat(builder.start().waitFor()).isZero();
        return Files.readString(checkout.resolve("asked"));
    }

    private static void program(Path file, String body) throws IOException {
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
}
