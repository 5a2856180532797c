package doppel.bench;

import doppel.common.DoppelException;
import doppel.common.InstalledPrograms;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays a walk as a timed demo in dsda-doom's OpenGL renderer, which draws one frame for each tic. */
public final class DsdaDoom {
    private static final String PROGRAM = "dsda-doom";
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final long POLL_MILLIS = 250;
    private static final Pattern MAP_NAME = Pattern.compile("E(\\d)M(\\d)|MAP(\\d\\d)");
    private static final Pattern RATE = Pattern.compile("= ([\\d.]+) frames per second");
    private static final String SETTINGS = """
            render_vsync 0
            render_wipescreen 0
            screenblocks 11
            hud_displayed 0
            show_messages 0
            """;

    private static final int DEMO_VERSION = 109;
    private static final int DEMO_END = 0x80;
    private static final int GHOST_HEADER_BYTES = 8;
    private static final int GHOST_FRAME_BYTES = 36;

    /** Where the player's feet were after a tic, in fixed point, and their binary angle. */
    record Footstep(int x, int y, int z, int angle) {}

    /** The processor time is for each frame, on all threads, and includes its start. */
    record Run(double framesPerSecond, double cpuMillis, List<Footstep> trace) {}

    private final Path program;

    private DsdaDoom(Path program) {
        this.program = program;
    }

    public static Optional<DsdaDoom> installed() {
        return InstalledPrograms.find(PROGRAM).map(DsdaDoom::new);
    }

    /** The files are the IWAD and then the others. Fails, saying why, where it cannot play them. */
    Run play(List<Path> files, DoomOptions options, List<int[]> commands, int width, int height) {
        return timeDemo(files, options, commands, drawing(width, height));
    }

    /** Its tics a second with nothing drawn. */
    double simulate(List<Path> files, DoomOptions options, List<int[]> commands) {
        return timeDemo(files, options, commands, List.of(program.toString(), "-nodraw"))
                .framesPerSecond();
    }

    private Run timeDemo(List<Path> files, DoomOptions options, List<int[]> commands, List<String> start) {
        if (files.isEmpty()) {
            throw new DoppelException("it cannot play the built-in world");
        }
        try (ScratchFolder scratch = ScratchFolder.create()) {
            Path home = scratch.path();
            Files.writeString(home.resolve("settings"), SETTINGS);
            Files.write(home.resolve("walk.lmp"), demo(options, commands));
            Duration cpu = run(commandLine(start, files), home);
            String log = Files.readString(home.resolve("log"), StandardCharsets.ISO_8859_1);
            Matcher rate = RATE.matcher(log);
            if (!rate.find()) {
                throw new DoppelException(
                        "it said: " + log.strip().lines().reduce("nothing", (earlier, later) -> later));
            }
            Path ghost = home.resolve("walk.gst");
            return new Run(
                    Double.parseDouble(rate.group(1)),
                    cpu.toNanos() / 1e6 / commands.size(),
                    Files.exists(ghost) ? trace(Files.readAllBytes(ghost)) : List.of());

        } catch (IOException e) {
            throw DoppelException.ofFile("cannot run", program, e);
        }
    }

    /** A demo as Doom 1.9 records them. One more tic ends it, since the last leaves no trace. */
    static byte[] demo(DoomOptions options, List<int[]> commands) {
        Matcher map = MAP_NAME.matcher(options.get(DoomOptions.MAP));
        if (!map.matches()) {
            throw new DoppelException("a demo cannot name the map " + options.get(DoomOptions.MAP));
        }
        boolean episodic = map.group(1) != null;
        ByteArrayOutputStream demo = new ByteArrayOutputStream();
        IntStream.of(DEMO_VERSION, options.get(DoomOptions.SKILL) - 1).forEach(demo::write);
        demo.write(episodic ? Integer.parseInt(map.group(1)) : 1);
        demo.write(Integer.parseInt(map.group(episodic ? 2 : 3)));
        int noMonsters = options.get(DoomOptions.NO_MONSTERS) ? 1 : 0;
        // Deathmatch, respawn, fast, no monsters, whose view, and which of four players take part.
        IntStream.of(0, 0, 0, noMonsters, 0, 1, 0, 0, 0).forEach(demo::write);
        for (int[] values : commands) {
            IntStream.of(
                            values[Controls.FORWARD],
                            values[Controls.SIDE],
                            values[Controls.TURN] >> 8,
                            values[Controls.BUTTONS])
                    .forEach(demo::write);
        }
        IntStream.of(0, 0, 0, 0, DEMO_END).forEach(demo::write);
        return demo.toByteArray();
    }

    private List<String> drawing(int width, int height) {
        List<String> line = new ArrayList<>();
        if (Stream.of("DISPLAY", "WAYLAND_DISPLAY").map(System::getenv).allMatch(Objects::isNull)) {
            InstalledPrograms.find("xvfb-run")
                    .ifPresent(xvfb -> line.addAll(
                            List.of(xvfb.toString(), "-a", "-s", "-screen 0 " + width + "x" + height + "x24")));
        }
        line.addAll(List.of(
                program.toString(), "-vidmode", "gl", "-geom", width + "x" + height + "w", "-export_ghost", "walk"));
        return line;
    }

    private static List<String> commandLine(List<String> start, List<Path> files) {
        List<String> line = new ArrayList<>(start);
        line.addAll(List.of("-config", "settings", "-nosound", "-timedemo", "walk.lmp"));
        line.addAll(List.of("-iwad", files.get(0).toAbsolutePath().toString()));
        if (files.size() > 1) {
            line.add("-file");
            files.stream()
                    .skip(1)
                    .forEach(file -> line.add(file.toAbsolutePath().toString()));
        }
        return line;
    }

    /** Returns the processor time that it took. */
    private static Duration run(List<String> line, Path home) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(line)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("log").toFile());
        // A home of its own keeps it from the user's settings and records.
        builder.environment()
                .putAll(Map.of("HOME", home.toString(), "XDG_DATA_HOME", home.toString(), "SDL_AUDIODRIVER", "dummy"));
        if (line.contains("-nodraw")) {
            builder.environment().put("SDL_VIDEODRIVER", "dummy");
        }
        Process process = builder.start();
        try {
            Duration cpu = Duration.ZERO;
            for (long waited = 0; !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS); waited += POLL_MILLIS) {
                if (waited > PATIENCE.toMillis()) {
                    throw new DoppelException("it had not finished after " + PATIENCE.toMinutes() + " minutes");
                }
                cpu = busiest(process, cpu);
            }
            return cpu;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new DoppelException("it was interrupted", e);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    /** A process's time can be read only while it lives, and the game may be the child of a wrapper. */
    private static Duration busiest(Process process, Duration soFar) {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .flatMap(handle -> handle.info().totalCpuDuration().stream())
                .reduce(soFar, BinaryOperator.maxBy(Comparator.naturalOrder()));
    }

    private static List<Footstep> trace(byte[] ghost) {
        ByteBuffer bytes = ByteBuffer.wrap(ghost).order(ByteOrder.LITTLE_ENDIAN);
        return IntStream.range(0, (ghost.length - GHOST_HEADER_BYTES) / GHOST_FRAME_BYTES)
                .map(frame -> GHOST_HEADER_BYTES + frame * GHOST_FRAME_BYTES)
                .mapToObj(at -> new Footstep(
                        bytes.getInt(at), bytes.getInt(at + 4), bytes.getInt(at + 8), bytes.getInt(at + 12)))
                .toList();
    }
}
