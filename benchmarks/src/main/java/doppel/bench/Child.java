package doppel.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.DoppelException;
import doppel.common.wire.JsonText;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Another {@code doppel} process, started with this one's Java options, whose results are read as JSON. */
final class Child implements AutoCloseable {
    static final String ARCHIVE_FLAG = "-XX:SharedArchiveFile=";
    static final String ARCHIVE_PROPERTY = "-Ddoppel.classes=";

    private static final int STOP_SECONDS = 20;

    private final Process process;
    private final BufferedReader results;
    private final Path log;

    Child(Path home, String classPath, List<String> javaOptions, List<String> arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        // A class-data archive fits one jar only, and the making of one would run beside the measurement.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> !option.startsWith(ARCHIVE_FLAG) && !option.startsWith(ARCHIVE_PROPERTY))
                .forEach(command::add);
        command.addAll(javaOptions);
        command.addAll(List.of("-cp", classPath, "doppel.cli.Main"));
        command.addAll(arguments);
        command.add("--json");
        try {
            log = Files.createTempFile(home, "child", ".log");
            ProcessBuilder builder = new ProcessBuilder(command).redirectError(log.toFile());
            builder.environment().put("DOPPEL_HOME", home.toString());
            process = builder.start();
        } catch (IOException e) {
            throw new DoppelException("cannot start another doppel: " + e.getMessage(), e);
        }
        results = process.inputReader(UTF_8);
    }

    JsonNode read() {
        try {
            String line = results.readLine();
            if (line == null) {
                List<String> said = Files.readAllLines(log);
                throw new DoppelException("a process of the benchmark failed: "
                        + (said.isEmpty() ? "it said nothing" : said.get(said.size() - 1)));
            }
            return JsonText.read(line);
        } catch (IOException e) {
            throw new DoppelException("cannot read a process of the benchmark: " + e.getMessage(), e);
        }
    }

    boolean hasLogged(String text) {
        try {
            return Files.readString(log).contains(text);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", log, e);
        }
    }

    /** Gives a console command without waiting for its reply. */
    void tell(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException e) {
            throw new DoppelException("the benchmark's server has stopped", e);
        }
    }

    JsonNode ask(String line) {
        tell(line);
        return read();
    }

    /** Sends a signal by its name, such as {@code STOP}, where the system has a shell. */
    void signal(String name) {
        try {
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new DoppelException("cannot send a signal: " + e.getMessage(), e);
        }
    }

    void awaitOwnChildren() {
        process.children().forEach(child -> child.onExit().join());
    }

    /** The processor time of all its threads so far. */
    double cpuSeconds() {
        return process.info()
                .totalCpuDuration()
                .map(used -> used.toNanos() / 1e9)
                .orElse(Double.NaN);
    }

    /** Its resident memory, where the system has a /proc. */
    double residentMebibytes() {
        try (Stream<String> lines = Files.lines(Path.of("/proc", Long.toString(process.pid()), "status"))) {
            return lines.filter(line -> line.startsWith("VmRSS:"))
                    .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                    .sum();
        } catch (IOException e) {
            return Double.NaN;
        }
    }

    /** The heap that a full collection leaves, where the JDK's jcmd is at hand. */
    double liveMebibytes() {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        try (BufferedReader histogram = new ProcessBuilder(jcmd, Long.toString(process.pid()), "GC.class_histogram")
                .redirectErrorStream(true)
                .start()
                .inputReader()) {
            return histogram
                    .lines()
                    .filter(line -> line.startsWith("Total"))
                    .mapToDouble(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)) / (double) (1 << 20))
                    .findFirst()
                    .orElse(Double.NaN);
        } catch (IOException e) {
            return Double.NaN;
        }
    }

    @Override
    public void close() {
        process.destroy();
        if (process.onExit()
                .completeOnTimeout(process, STOP_SECONDS, TimeUnit.SECONDS)
                .join()
                .isAlive()) {
            process.destroyForcibly();
        }
    }
}
