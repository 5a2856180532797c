package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import doppel.common.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import net.lingala.zip4j.ZipFile;

/** A checkout of release 1.0 with its jar: the one that {@code DOPPEL_1_0} names, or one built once from the history. */
record FirstRelease(Path checkout) {
    private static final String COMMIT = "cdb9fc7590536d72a28e6eb69f81ee10a8c02c3c";

    /** Tests run in their module's folder. */
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    static FirstRelease find() throws IOException {
        String named = System.getenv("DOPPEL_1_0");
        if (named != null) {
            return new FirstRelease(Path.of(named));
        }
        Path checkout = ROOT.resolve("target/release-1.0");
        Path stamp = checkout.resolve("built");
        if (!Files.exists(stamp)) {
            build(Files.createDirectories(checkout));
            Files.createFile(stamp);
        }
        return new FirstRelease(checkout);
    }

    private static void build(Path checkout) throws IOException {
        Path log = checkout.resolve("build.log");
        Path source = checkout.resolve("source.zip");
        // A CI job may run as another user than the checkout's owner.
        Needs.that(
                succeeds(ROOT, log, "git", "-c", "safe.directory=" + ROOT, "archive", "--output=" + source, COMMIT),
                "the history does not have release 1.0: "
                        + Files.readString(log).strip());
        try (ZipFile zip = new ZipFile(source.toFile())) {
            zip.extractAll(checkout.toString());
        }
        assertThat(succeeds(
                        checkout,
                        log,
                        "mvn",
                        "--batch-mode",
                        "--quiet",
                        "-Dquick",
                        "-DjarOnly",
                        "-DskipTests",
                        "package"))
                .as("the build of release 1.0: %s", Files.readString(log))
                .isTrue();
    }

    private static boolean succeeds(Path folder, Path log, String program, String... arguments) throws IOException {
        List<String> command = Stream.concat(Stream.of(Needs.program(program).toString()), Stream.of(arguments))
                .toList();
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            return process.onExit().orTimeout(10, TimeUnit.MINUTES).join().exitValue() == 0;
        } finally {
            process.destroyForcibly();
        }
    }

    String jar() {
        return checkout.resolve("launcher/target/doppel.jar").toString();
    }

    Doppel.Running start(Path home, Object... arguments) throws IOException {
        return new Doppel(home).startClass(jar(), "doppel.cli.Main", arguments);
    }

    /** Compiles a class against 1.0 alone. */
    void compile(String name, String source, Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", jar(), file.toString()))
                .isZero();
    }

    /** The whole game that its embedding guide lists. */
    String guidesGame() throws IOException {
        return Files.readString(checkout.resolve("docs/embedding.md"))
                .split("```java\\R", 2)[1]
                .split("```", 2)[0];
    }
}
