package doppel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import doppel.cli.Doppel.Result;
import doppel.common.Needs;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.lingala.zip4j.ZipFile;
import net.lingala.zip4j.model.FileHeader;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs what {@code mvn package} has made, as its users do. */
class PackagesIT {
    private static final String VERSION = System.getProperty("doppel.version");
    private static final Path GAME = Path.of("target/doppel.jar").toAbsolutePath();
    private static final Path SERVER = Path.of("target/doppel-server.jar").toAbsolutePath();
    private static final String OWN_CLASS_ARCHIVED = "ServeCommand source: shared objects file";

    @TempDir
    private static Path folder;

    private static Path installed;

    @BeforeAll
    static void unpack() throws IOException {
        Path parent = folder.resolve("Program Files");
        try (ZipFile zip = new ZipFile("target/doppel-" + VERSION + ".zip")) {
            zip.extractAll(parent.toString());
        }
        installed = parent.resolve("doppel-" + VERSION);
    }

    @Test
    void theGameHasNativeLibrariesForEachPlatform() throws IOException {
        assertThat(entries(GAME))
                .contains(
                        "linux/x64/org/lwjgl/glfw/libglfw.so",
                        "linux/arm64/org/lwjgl/glfw/libglfw.so",
                        "windows/x64/org/lwjgl/glfw/glfw.dll",
                        "windows/arm64/org/lwjgl/glfw/glfw.dll",
                        "macos/x64/org/lwjgl/glfw/libglfw.dylib",
                        "macos/arm64/org/lwjgl/glfw/libglfw.dylib");
    }

    @Test
    void bothJarsHaveTheBrowsersClientAndNotWhatBuildsIt() throws IOException {
        for (Path jar : List.of(GAME, SERVER)) {
            assertThat(entries(jar))
                    .contains("doppel/browser/site/client.wasm.gzip")
                    .noneMatch(name -> name.matches("(org/teavm|org/bouncycastle|doppel/browser)/.*\\.class"));
        }
    }

    @Test
    void theServerHasNoGraphicsLibraryAndServesWithoutAWarning() throws IOException {
        assertThat(entries(SERVER)).noneMatch(name -> name.matches(".*org/(lwjgl|joml)/.*"));

        Result served = run(
                "save one\nquit\n",
                Doppel.JAVA,
                "-jar",
                SERVER,
                "serve",
                "--iwad=builtin",
                "--bind=127.0.0.1",
                "--port=0",
                "--no-lan");

        assertThat(served.status()).as(served.err()).isZero();
        assertThat(served.out()).startsWith("listening on 127.0.0.1:").contains("one.save.zip");
        assertThat(served.err()).doesNotContainIgnoringCase("warn");
    }

    @ParameterizedTest
    @CsvSource({"shot, --out=start.png", "play, --skill=1"})
    void theServerSaysWhichPackageCanDraw(String command, String flag) throws IOException {
        Result refused = run("", Doppel.JAVA, "-jar", SERVER, command, "--iwad=builtin", flag);

        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("use doppel.jar").hasLineCount(1);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void theScriptRunsThroughALinkFromAFolderWithASpace() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("doppel"), installed.resolve("bin/doppel"));

        assertThat(run("", link, "--version"))
                .isEqualTo(new Result(0, "Doppel " + VERSION + ", protocol 1, format 1\n", ""));
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void theUsersOwnCollectorTakesThePlaceOfTheScripts() throws IOException {
        Result result =
                run("", "env", "JAVA_TOOL_OPTIONS=-XX:+UseG1GC -Xlog:gc", installed.resolve("bin/doppel"), "--version");

        assertThat(result.out()).contains("Using G1", "Doppel " + VERSION);
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aServerLeavesAClassArchiveAndADamagedOneIsMadeAgainInSilence() throws IOException {
        Path archive = folder.resolve("home/cache/classes.jsa");
        assertThat(serveThroughTheScript()).doesNotContain(OWN_CLASS_ARCHIVED);
        awaitWhole(archive);
        assertThat(serveThroughTheScript()).contains(OWN_CLASS_ARCHIVED);

        try (FileChannel file = FileChannel.open(archive, StandardOpenOption.WRITE)) {
            file.truncate(file.size() / 2);
        }
        assertThat(serveThroughTheScript()).doesNotContain(OWN_CLASS_ARCHIVED);
        awaitWhole(archive);

        Files.setLastModifiedTime(folder.resolve("plain/lib/doppel.jar"), FileTime.fromMillis(0));
        FileTime made = Files.getLastModifiedTime(archive);
        assertThat(serveThroughTheScript()).doesNotContain(OWN_CLASS_ARCHIVED);
        await().atMost(5, TimeUnit.MINUTES)
                .until(() -> !Files.getLastModifiedTime(archive).equals(made));
        awaitWhole(archive);
        assertThat(serveThroughTheScript()).contains(OWN_CLASS_ARCHIVED);
    }

    private static void awaitWhole(Path archive) {
        await().atMost(5, TimeUnit.MINUTES)
                .ignoreExceptions()
                .until(() -> Files.readString(Path.of(archive + ".stamp")).startsWith(Files.size(archive) + " ")
                        && !Files.exists(Path.of(archive + ".work")));
    }

    /** Returns where Java took each class from. Java 17 archives none from a path with a space. */
    private static String serveThroughTheScript() throws IOException {
        Path plain = folder.resolve("plain");
        if (!Files.exists(plain)) {
            FileUtils.copyDirectory(installed.toFile(), plain.toFile());
        }
        Result served = run(
                "quit\n",
                "env",
                "JAVA_TOOL_OPTIONS=-Xlog:class+load:file=loaded.txt::filecount=0",
                "sh",
                plain.resolve("bin/doppel"),
                "serve",
                "--iwad=builtin",
                "--bind=127.0.0.1",
                "--port=0",
                "--no-lan");
        assertThat(served.status()).as(served.err()).isZero();
        assertThat(served.out()).startsWith("listening on");
        assertThat(served.out() + served.err())
                .doesNotContainIgnoringCase("warn")
                .doesNotContain("[cds");
        return Files.readString(folder.resolve("loaded.txt"));
    }

    @ParameterizedTest
    @CsvSource({"11.0.24+8, Java 11", "1.8.0_422-b05, Java 8"})
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void theScriptsSayWhatToInstallInPlaceOfAnOldJava(String version, String named) throws IOException {
        Path old = Files.createTempDirectory(folder, "old java");
        Path java = Files.createDirectory(old.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"" + version + "\"' >&2\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        for (Path script :
                List.of(installed.resolve("bin/doppel"), Path.of("../doppel").toAbsolutePath())) {
            Result refused = run("", "env", "JAVA_HOME=" + old, script, "--version");
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err()).contains(named, "apt install openjdk-17").hasLineCount(1);
        }
    }

    @Test
    void bashCompletesCommandsAndFlags() throws IOException {
        String complete = """
                source "$0"
                ask() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE="$*"; _complete_doppel; echo "${COMPREPLY[*]}"; }
                ask doppel lob
                ask doppel serve --migr
                """;
        Path script = installed.resolve("share/bash-completion/completions/doppel");

        assertThat(run("", Needs.program("bash"), "-c", complete, script).out()).isEqualTo("lobby\n--migration\n");
    }

    @Test
    void theNoticesNameEveryLibraryInTheJarAndEachTextThatTheyPointToIsThere() throws IOException {
        Path notices = installed.resolve("notices");
        String index = Files.readString(notices.resolve("README.md"));

        assertThat(entries(GAME).stream()
                        .filter(name -> name.endsWith(".class") && !name.matches("(doppel|META-INF)/.*"))
                        .map(name -> name.replaceFirst("^(com/fasterxml|net/lingala|org|io)/", "")
                                .split("/", 2)[0])
                        .distinct())
                .isNotEmpty()
                .allSatisfy(library ->
                        assertThat(index.toLowerCase(Locale.ROOT)).contains("\n| " + library.toLowerCase(Locale.ROOT)));
        assertThat(Pattern.compile("\\| `([^`]+?)/?`").matcher(index).results())
                .isNotEmpty()
                .allSatisfy(text -> assertThat(notices).isDirectoryContaining("glob:**/" + text.group(1)));
    }

    /** Linux's Java is told that it is on a Mac, and to pass over the flag that only a Mac's knows. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void onAMacTheJarStartsAgainOnTheFirstThreadWithItsOptionsAndStatus() throws IOException {
        Result restarted = run(
                "",
                "env",
                "_JAVA_LAUNCHER_DEBUG=1",
                Doppel.JAVA,
                "-Dos.name=Mac OS X",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-jar",
                GAME,
                "play",
                "--no such flag");

        assertThat(restarted.out().lines().filter(line -> line.contains("option[")))
                .filteredOn(line -> line.matches(".*(os.name|FirstThread).*"))
                .extracting(line -> line.split("'", 3)[1])
                .containsExactlyInAnyOrder("-Dos.name=Mac OS X", "-Dos.name=Mac OS X", "-XstartOnFirstThread");
        assertThat(restarted.err()).contains("--no such flag");
        assertThat(restarted.status()).isEqualTo(2);
    }

    private static List<String> entries(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.getFileHeaders().stream().map(FileHeader::getFileName).toList();
        }
    }

    private static Result run(String input, Object... words) throws IOException {
        Path in = Files.writeString(folder.resolve("in"), input);
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.of(words).map(String::valueOf).toList())
                .directory(folder.toFile())
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().put("DOPPEL_HOME", folder.resolve("home").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        try {
            int status = process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
            return new Result(status, Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }
}
