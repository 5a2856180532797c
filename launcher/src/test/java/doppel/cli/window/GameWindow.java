package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import doppel.cli.Doppel;
import doppel.client.platform.gl.Image;
import doppel.common.link.Address;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;

/** The real program in a process and on a display of its own, known only as its user knows it. */
final class GameWindow implements AutoCloseable {
    static final int WIDTH = 320;
    static final int HEIGHT = 240;

    /** Only a failing test waits this long. */
    static final Duration PATIENCE = Duration.ofSeconds(90);

    /** GLFW takes a key that goes down again sooner than 20 ms after it came up for one that is being held. */
    private static final String KEY_MILLIS = "60";

    private static final Pattern AWT = Pattern.compile(" (java\\.awt|sun\\.awt|javax\\.imageio|javax\\.swing)\\.");

    private final VirtualDisplay display;
    private final Path home;
    private final Process process;
    private Runnable chore = () -> {};

    /** Without sound, whose synthesiser would take a good part of a core. */
    GameWindow(Path home, String... arguments) throws IOException {
        this(home, logged(home, arguments));
    }

    /** With a sound device that plays to nobody. */
    static GameWindow withSound(Path home, String... arguments) throws IOException {
        ProcessBuilder builder = logged(home, arguments);
        builder.environment().put("ALSOFT_DRIVERS", "null");
        return new GameWindow(home, builder);
    }

    private static ProcessBuilder logged(Path home, String... arguments) {
        ProcessBuilder builder = command(home, arguments);
        builder.command().add(1, "-Xlog:class+load:file=\"" + home.resolve("classes.txt") + "\"::filecount=0");
        return builder;
    }

    /** Any build of the program that keeps its files in that home. */
    GameWindow(Path home, ProcessBuilder builder) throws IOException {
        this(home, builder, new VirtualDisplay(WIDTH, HEIGHT));
    }

    /** Takes over the display. */
    GameWindow(Path home, ProcessBuilder builder, VirtualDisplay display) throws IOException {
        this.display = display;
        this.home = home;
        Path settings = Files.createDirectories(home).resolve("settings.txt");
        if (!Files.exists(settings)) {
            Files.writeString(settings, """
                    window-size = %dx%d
                    frame-cap = 20
                    host-bind = 127.0.0.1
                    host-port = 0
                    iwad = builtin
                    always-run = off
                    """.formatted(WIDTH, HEIGHT));
        }
        builder.environment().put("DISPLAY", display.name());
        process = builder.start();
    }

    /** With no display and no sound card, and its output going to files in its home. */
    static ProcessBuilder command(Path home, String... arguments) {
        List<String> line = new ArrayList<>(List.of(Doppel.JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        line.addAll(List.of("-cp", System.getProperty("java.class.path"), "doppel.cli.Main"));
        line.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(line)
                .redirectOutput(home.resolve("out.txt").toFile())
                .redirectError(home.resolve("err.txt").toFile());
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));

        builder.environment().put("DOPPEL_HOME", home.toString());
        // ALSA with nothing configured has no device, whatever the machine has.
        builder.environment().put("ALSOFT_DRIVERS", "alsa");
        builder.environment().put("ALSA_CONFIG_PATH", "/dev/null");
        return builder;
    }

    /** Something that must go on being done while the test waits for this window. */
    void whileWaiting(Runnable chore) {
        this.chore = chore;
    }

    /** Waits, but not for a program that has died. */
    ConditionFactory eventually(String what) {

        return await(what)
                .atMost(PATIENCE)
                .pollInSameThread()
                .conditionEvaluationListener(poll -> chore.run())
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .failFast(() -> assertThat(process.isAlive())
                        .as("running; it said: %s", errors())
                        .isTrue());
    }

    String errors() throws IOException {
        return Files.readString(home.resolve("err.txt"));
    }

    /** AWT and GLFW both want the first thread on macOS, where a process with both hangs. */
    void assertLoadedNoAwt() throws IOException {
        List<String> loaded = Files.readAllLines(home.resolve("classes.txt"));
        assertThat(loaded).anyMatch(line -> line.contains(" org.lwjgl.glfw.GLFW "));
        assertThat(loaded.stream().filter(AWT.asPredicate())).isEmpty();
    }

    String title() {
        return display.xdotool("search", "--onlyvisible", "--name", "Doppel", "getwindowname");
    }

    GameWindow awaitTitle(String start) {
        eventually("the title").untilAsserted(() -> assertThat(title()).startsWith(start));
        return this;
    }

    /** Where it takes players, as its title says. */
    Address address() {
        Matcher hosting = Pattern.compile("hosting on (\\S+)").matcher(title());
        assertThat(hosting.find()).as(title()).isTrue();
        return Address.parse(hosting.group(1));
    }

    /** Taps keys, given by their X names between spaces. */
    GameWindow press(String keys) {
        display.xdotool(("key --delay " + KEY_MILLIS + " " + keys).split(" ", -1));
        return this;
    }

    GameWindow type(String text) {
        display.xdotool("type", text);
        return this;
    }

    void hold(String key, double seconds) {
        display.xdotool("keydown", key, "sleep", String.format(Locale.ROOT, "%.3f", seconds), "keyup", key);
    }

    void moveMouse(int rightwardCounts) {
        display.xdotool("mousemove_relative", "--", String.valueOf(rightwardCounts), "0");
    }

    void click() {
        display.xdotool("click", "1");
    }

    /** The files with an ending in one of its folders, by name. */
    List<Path> files(String folder, String ending) {
        try (Stream<Path> files = Files.list(Files.createDirectories(home.resolve(folder)))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Presses the screenshot key, and reads the file that it makes. */
    Image screenshot() throws IOException {
        press("F12");
        eventually("a screenshot").until(() -> !files("screenshots", ".png").isEmpty());
        Path file = files("screenshots", ".png").get(0);
        byte[] png = Files.readAllBytes(file);
        Files.delete(file);
        return Image.decode(png).orElseThrow();
    }

    int awaitExit() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as("ended")
                .isTrue();
        return process.exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        display.close();
    }
}
