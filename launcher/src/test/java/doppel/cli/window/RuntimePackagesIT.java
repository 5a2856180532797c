package doppel.cli.window;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.common.Needs;
import doppel.common.archive.SaveFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import net.lingala.zip4j.ZipFile;
import net.lingala.zip4j.model.FileHeader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Makes the ZIPs that have their own Java, and uses them where there is no other. */
@EnabledOnOs(OS.LINUX)
class RuntimePackagesIT {
    private static final String[] SIM = {"sim", "--iwad=builtin", "--wake", "--tics=700", "--json"};

    @TempDir
    Path folder;

    @Test
    void theWindowsGameJoinsALinuxServerByLinkThenSavesLoadsAndShowsItsDemo() throws Exception {
        Needs.program("wine");
        Path game = unpackFor(Needs.folder("DOPPEL_WINDOWS_JDK"));
        assertThat(nativesOf(game)).isNotEmpty().allMatch(name -> name.startsWith("windows/x64/"));
        Path home = folder.resolve("wine/drive_c/users/" + System.getProperty("user.name") + "/AppData/Roaming/Doppel");
        Doppel linux = new Doppel(Files.createDirectories(folder.resolve("linux")));
        Path exe = game.resolve("Doppel.exe");
        try (Doppel.Running server =
                linux.start("serve", "--iwad=builtin", "--no-monsters", "--no-lan", "--bind=127.0.0.1", "--port=0")) {
            String address = server.next().path("listening").asText();
            assertThat(output(wine(Stream.concat(Stream.of("cmd", "/c", "bin\\doppel.cmd"), Stream.of(SIM))
                                    .toArray())
                            .directory(game.toFile())))
                    .contains(linux.run((Object[]) SIM).json().path("hash").asText());

            try (GameWindow window = window(home, exe, "doppel://" + address + "/")) {
                window.awaitTitle("MAP01");
                JsonNode before = player(linux, server);
                window.eventually("a walk that the server sees").until(() -> {
                    window.hold("w", 0.3);
                    return !player(linux, server).path("y").equals(before.path("y"));
                });
                server.ask("save walked");
                window.eventually("a copy of the save").until(() -> saves(home).contains("walked" + SaveFile.ENDING));
                assertThat(output(wine("reg", "query", "HKCU\\Software\\Classes\\doppel\\shell\\open\\command")))
                        .contains("Doppel.exe\" \"%1\"");
            }

            assertFindsAGameFromGog(game);

            Path demo = folder.resolve("alone.demo.zip");
            try (GameWindow window = window(home, exe, "play", "--load", "walked", "--record", "Z:" + demo)) {
                window.awaitTitle("MAP01").press("F6");
                window.eventually("a quicksave").until(() -> saves(home).contains("quicksave" + SaveFile.ENDING));
                window.hold("w", 1);
                window.press("grave").type("quit").press("Return");
                assertThat(window.awaitExit()).isZero();
            }
            assertThat(linux.run("verify", demo).status()).isZero();
            try (GameWindow window = window(home, exe, "Z:" + demo)) {
                window.awaitTitle("Demo of MAP01");
                assertThat(window.screenshot().width()).isEqualTo(GameWindow.WIDTH);
            }
        } finally {
            endWine();
        }
    }

    private void assertFindsAGameFromGog(Path game) throws IOException {
        ProcessBuilder sim = wine("cmd", "/c", "bin\\doppel.cmd", "sim", "--map=MAP32", "--tics=1")
                .directory(game.toFile());
        assertThat(sim.start().onExit().join().exitValue())
                .as("with no such map")
                .isEqualTo(1);
        Path bought = Files.createDirectories(folder.resolve("Jeux achetés/DOOM 2"));
        Files.copy(Needs.iwad("freedm.wad"), bought.resolve("freedm.wad"));
        String windowsPath = "Z:" + bought.toString().replace('/', '\\');
        output(wine("reg", "add", "HKLM\\SOFTWARE\\WOW6432Node\\GOG.com\\Games\\1", "/v", "path", "/d", windowsPath));
        assertThat(output(sim)).contains("MAP32");
    }

    @Test
    void theLinuxGameNeedsNoJavaAndClaimsLinks() throws Exception {
        Needs.program("xdg-mime");
        Path jdk = Path.of(System.getProperty("java.home"));
        Needs.that(Files.isDirectory(jdk.resolve("jmods")), "this JDK has no jmods");
        Path game = unpackFor(jdk);
        assertThat(nativesOf(game)).isNotEmpty().noneMatch(name -> name.matches("(windows|macos)/.*"));
        Path user = Files.createDirectories(folder.resolve("user/.config")).getParent();
        ProcessBuilder start = GameWindow.command(user.resolve(".config/doppel"))
                .command(game.resolve("Doppel").toString());
        start.environment().keySet().removeIf(name -> name.matches("DOPPEL_HOME|XDG_.*"));
        start.environment().putAll(Map.of("HOME", user.toString(), "JAVA_HOME", "/nowhere"));
        try (GameWindow window = new GameWindow(user.resolve(".config/doppel"), start)) {
            window.awaitTitle("Main menu")
                    .eventually("the desktop to know of links")
                    .untilAsserted(() -> assertThat(user.resolve(".config/mimeapps.list"))
                            .content()
                            .contains("x-scheme-handler/doppel=doppel.desktop"));
        }
        assertThat(user.resolve(".local/share/applications/doppel.desktop"))
                .content(UTF_8)
                .contains("Exec=\"" + game.toRealPath().resolve("Doppel") + "\" %u");
    }

    private Path unpackFor(Path jdk) throws IOException {
        Needs.program("zip");
        Needs.program("unzip");
        ProcessBuilder release = new ProcessBuilder("../release", jdk.toString());
        release.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Path zip = Path.of(output(release).strip());
        Path parent = folder.resolve("Jeux vidéo");
        try (ZipFile file = new ZipFile(zip.toFile())) {
            file.extractAll(parent.toString());
        }
        return parent.resolve(zip.getFileName().toString().replace(".zip", ""));
    }

    private static List<String> nativesOf(Path game) throws IOException {
        try (ZipFile jar = new ZipFile(game.resolve("lib/doppel.jar").toFile())) {
            return jar.getFileHeaders().stream()
                    .map(FileHeader::getFileName)
                    .filter(name -> name.matches(".*\\.(dll|so|dylib)"))
                    .toList();
        }
    }

    private ProcessBuilder wine(Object... words) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of("wine"), Stream.of(words).map(String::valueOf))
                        .toList());
        builder.environment().keySet().removeIf(name -> name.matches("JAVA_.*|DOPPEL_HOME|DISPLAY"));
        builder.environment()
                .putAll(Map.of(
                        "WINEPREFIX",
                        folder.resolve("wine").toString(),
                        "WINEDLLOVERRIDES",
                        "mscoree,mshtml,winemenubuilder.exe=",
                        "WINEDEBUG",
                        "-all",
                        "XDG_DATA_DIRS",
                        "nowhere",
                        "LC_ALL",
                        "C.UTF-8"));
        return builder;
    }

    /** Wine's own processes keep the first display that they see, so each window gets new ones. */
    private GameWindow window(Path home, Object... words) throws IOException {
        endWine();
        return new GameWindow(
                home,
                wine(words)
                        .redirectOutput(home.resolve("out.txt").toFile())
                        .redirectError(home.resolve("err.txt").toFile()));
    }

    /** Ends the processes of this test's own prefix. Left to end by themselves, they do not always. */
    private void endWine() throws IOException {
        String server = Needs.program("wineserver").toString();
        // Its status only says whether there were any.
        wine().command(server, "--kill").start().onExit().join();
        output(wine().command(server, "--wait"));
    }

    private static JsonNode player(Doppel linux, Doppel.Running server) throws IOException {
        return linux.run("dump", server.ask("save look").path("file").asText())
                .json()
                .at("/tables/players/0");
    }

    private static List<String> saves(Path home) throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }

    private String output(ProcessBuilder builder) throws IOException {
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.onExit().orTimeout(5, TimeUnit.MINUTES).join().exitValue())
                    .as(new String(Files.readAllBytes(err), UTF_8))
                    .isZero();
            return new String(Files.readAllBytes(out), UTF_8);
        } finally {
            process.destroyForcibly();
        }
    }
}
