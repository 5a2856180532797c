package doppel.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.common.Needs;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs the command as a user would, with its own home folder: in this process, unless a test needs real signals. */
public record Doppel(Path home, Map<String, String> variables) {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private static final ObjectMapper JSON = new ObjectMapper();

    public Doppel(Path home) {
        this(home, Map.of());
    }

    /** This process's, with the test's own variables over it. */
    Map<String, String> environment() {
        Map<String, String> all = new HashMap<>(System.getenv());
        all.putAll(variables);
        return all;
    }

    public record Result(int status, String out, String err) {
        public JsonNode json() {
            assertThat(status).as(err).isZero();
            return parse(out);
        }
    }

    /** A process that prints JSON, and takes console commands. */
    public record Running(Process process, BufferedReader out, Path log) implements AutoCloseable {
        public String errors() {
            return contentOf(log.toFile(), UTF_8);
        }

        public JsonNode next() {
            return parse(
                    CompletableFuture.supplyAsync(() -> out.lines().findFirst().orElseThrow())
                            .orTimeout(120, TimeUnit.SECONDS)
                            .join());
        }

        public JsonNode ask(String line) throws IOException {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
            return next();
        }

        /** Sends SIGTERM, leaving the streams open. */
        public void terminate() {
            process.toHandle().destroy();
        }

        public void signal(String name) throws IOException {
            new ProcessBuilder(Needs.program("sh").toString(), "-c", "kill -" + name + " " + process.pid())
                    .start()
                    .onExit()
                    .join();
        }

        public int status() {
            return process.onExit().orTimeout(120, TimeUnit.SECONDS).join().exitValue();
        }

        @Override
        public void close() {
            process.destroyForcibly();
        }
    }

    public Result run(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                new Terminal(InputStream.nullInputStream(), out, err, Home.at(home)).withEnvironment(environment()),
                words(arguments).toArray(String[]::new));
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Like {@link #start}, but on a thread of this process, which saves the seconds that a cold JVM takes. */
    public Background startHere(Object... arguments) throws IOException {
        return new Background(Home.at(home), environment(), words(arguments));
    }

    public Running start(Object... arguments) throws IOException {
        return startClass(System.getProperty("java.class.path"), Main.class.getName(), arguments);
    }

    /** Starts it by way of another program, such as {@code ip netns exec NAME}. */
    public Running startUnder(List<String> wrapper, Object... arguments) throws IOException {
        return launch(wrapper, System.getProperty("java.class.path"), Main.class.getName(), arguments);
    }

    public Running startClass(String classPath, String mainClass, Object... arguments) throws IOException {
        return launch(List.of(), classPath, mainClass, arguments);
    }

    /** The same as {@link #start}, for a test that sets the streams itself. */
    public ProcessBuilder process(Object... arguments) {
        return process(List.of(), System.getProperty("java.class.path"), Main.class.getName(), arguments);
    }

    private Running launch(List<String> wrapper, String classPath, String mainClass, Object... arguments)
            throws IOException {
        Files.createDirectories(home);
        Path log = Files.createTempFile(home, "process", ".log");
        Process process = process(wrapper, classPath, mainClass, arguments)
                .redirectError(log.toFile())
                .start();
        return new Running(process, process.inputReader(UTF_8), log);
    }

    private ProcessBuilder process(List<String> wrapper, String classPath, String mainClass, Object[] arguments) {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath, mainClass));
        command.addAll(words(arguments));
        command.add("--json");
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(variables);
        builder.environment().put("DOPPEL_HOME", home.toString());
        return builder;
    }

    private static List<String> words(Object... arguments) {
        return Arrays.stream(arguments).map(String::valueOf).toList();
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new AssertionError("not JSON: " + json, e);
        }
    }
}
