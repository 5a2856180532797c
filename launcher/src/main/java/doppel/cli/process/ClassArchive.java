package doppel.cli.process;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import doppel.common.archive.AtomicFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.slf4j.LoggerFactory;

/**
 * Java's class-data archive, with which it maps a server's classes in place of loading them. The start scripts name the
 * file, and hand it to Java if its stamp gives its size: Java 17 crashes on one that is cut short. A server that finds it
 * missing or stale has another process make it, since that takes some seconds and must not hold up the server's end.
 */
public final class ClassArchive {
    private static final String PROPERTY = "doppel.classes";
    private static final int STEP_MINUTES = 5;
    private static final Path JAR = Path.of(System.getProperty("java.class.path"));

    private final Path file;

    private ClassArchive(Path file) {
        this.file = file.toAbsolutePath();
    }

    /** It only saves time, so where it cannot be made the server says nothing. */
    public static void refreshInBackground() {
        String named = System.getProperty(PROPERTY, "");
        if (named.isEmpty()
                || !Files.isRegularFile(JAR)
                || !System.getProperty("java.vm.name").contains("Server VM")) {
            return;
        }
        ClassArchive archive = new ClassArchive(Path.of(named));
        try {
            if (!archive.isCurrent() && Files.isWritable(Files.createDirectories(archive.file.getParent()))) {
                java(ClassArchive.class.getName(), archive.file.toString()).start();
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(ClassArchive.class).debug("no class-data archive is made", e);
        }
    }

    /** Makes the archive that the argument names. */
    public static void main(String[] args) throws IOException, InterruptedException {
        ClassArchive archive = new ClassArchive(Path.of(args[0]));
        try (FileChannel lock = FileChannel.open(archive.beside(".lock"), CREATE, WRITE)) {
            if (lock.tryLock() != null && !archive.isCurrent()) {
                archive.make();
            }
        }
    }

    private Path beside(String suffix) {
        return Path.of(file + suffix);
    }

    private boolean isCurrent() throws IOException {
        Path stamp = beside(".stamp");
        return Files.exists(file)
                && Files.exists(stamp)
                && FileUtils.readFileToString(stamp.toFile(), "UTF-8").equals(Files.size(file) + " " + source());
    }

    /** Java takes an archive only with the very jar and runtime that made it. */
    private static String source() throws IOException {
        return Files.size(JAR) + " " + Files.getLastModifiedTime(JAR).toMillis() + " " + JAR + " "
                + System.getProperty("java.vm.version") + " " + System.getProperty("java.home") + "\n";
    }

    /** Notes the classes that a server loads, and has Java archive those. */
    private void make() throws IOException, InterruptedException {
        String source = source();
        Path work = beside(".work");
        FileUtils.deleteQuietly(work.toFile());
        try {
            Path list = Files.createDirectories(work).resolve("classes.txt");
            Path made = work.resolve("classes.jsa");
            ProcessBuilder rehearsal = java(
                            "-XX:DumpLoadedClassList=" + list,
                            "-jar",
                            JAR.toString(),
                            "serve",
                            "--iwad=builtin",
                            "--bind=127.0.0.1",
                            "--port=0",
                            "--no-lan",
                            "--json")
                    .redirectInput(Files.writeString(work.resolve("console"), "status\nquit\n")
                            .toFile());
            rehearsal.environment().put("DOPPEL_HOME", work.toString());
            run(rehearsal);
            run(java("-Xshare:dump", "-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + made));
            // Java makes it read-only, and Windows would not let the next one replace that.
            made.toFile().setWritable(true);
            try (FileChannel written = FileChannel.open(made, WRITE)) {
                written.force(true);
            }
            AtomicFile.replace(made, file);
            Files.writeString(beside(".stamp"), Files.size(file) + " " + source);
        } finally {
            FileUtils.deleteQuietly(work.toFile());
        }
    }

    /** The user's own options stay out, as they may open ports or name a lobby. */
    private static ProcessBuilder java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                JAR.toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeIf(name -> name.matches("DOPPEL_.*|.*JAVA_(TOOL_)?OPTIONS"));
        return builder;
    }

    private static void run(ProcessBuilder step) throws IOException, InterruptedException {
        Process process = step.start();
        if (!process.waitFor(STEP_MINUTES, TimeUnit.MINUTES) || process.exitValue() != 0) {
            process.destroyForcibly();
            throw new IOException(step.command() + " has failed");
        }
    }
}
