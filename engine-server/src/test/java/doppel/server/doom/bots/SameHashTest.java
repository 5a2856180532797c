package doppel.server.doom.bots;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.world.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SameHashTest {
    @Test
    void aBusyMinuteEndsTheSameOnAnotherJdk(@TempDir Path folder) throws IOException, InterruptedException {
        Path iwad = Needs.iwad("freedoom2.wad");
        Path output = folder.resolve("hash.txt");
        Path errors = folder.resolve("errors.txt");
        Process other = new ProcessBuilder(
                        otherJava().toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        BusyMinute.class.getName(),
                        iwad.toString())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            Arena here = BusyMinute.play(iwad);
            assertThat(here.total(Player.Score.KILLS)).isGreaterThan(10);
            assertThat(here.total(Player.Score.DEATHS)).isPositive();
            assertThat(other.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(other.exitValue()).as(Files.readString(errors)).isZero();
            assertThat(Files.readString(output).strip())
                    .isEqualTo(Long.toString(here.doom.world().hash()));
        } finally {
            other.destroyForcibly();
        }
    }

    /** The newest JDK of another release, from 17 on, that is installed beside this one. */
    private static Path otherJava() throws IOException {
        try (Stream<Path> homes =
                Files.list(Path.of(System.getProperty("java.home")).getParent())) {
            Optional<Path> found = homes.filter(home -> release(home) >= 17
                            && release(home) != Runtime.version().feature())
                    .max(Comparator.comparingInt(SameHashTest::release));
            Needs.that(found.isPresent(), "no JDK of another release is installed beside this one");
            return found.orElseThrow().resolve("bin").resolve("java");
        }
    }

    private static int release(Path home) {
        try {
            Matcher version =
                    Pattern.compile("JAVA_VERSION=\"(\\d+)").matcher(Files.readString(home.resolve("release")));
            return version.find() ? Integer.parseInt(version.group(1)) : 0;
        } catch (IOException notAJdk) {
            return 0;
        }
    }
}
