package doppel.cli.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import doppel.cli.Doppel;
import doppel.common.Needs;
import doppel.server.page.ClientPages;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirefoxIT {
    private static final List<String> OWN_NETWORK = List.of("unshare", "--user", "--map-root-user", "--net");

    @Test
    void aLinkLeadsToAKillAReloadAndADemo(@TempDir Path folder) throws Exception {
        Stream.of("firefox-esr", "unshare", "ip", "xvfb-run").forEach(Needs::program);
        Needs.that(ClientPages.areBuilt(), "the browser client was not built");
        Needs.that(run(folder, "true") == 0, "this user cannot make a network namespace");

        List<String> command = new ArrayList<>(List.of(
                "sh",
                "-c",
                "ip link set lo up && exec timeout 240 xvfb-run -a \"$@\"",
                "-",
                Doppel.JAVA,
                "-XX:TieredStopAtLevel=1"));
        Optional.ofNullable(System.getProperty("doppel.shots"))
                .ifPresent(shots -> command.add("-Ddoppel.shots=" + shots));
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), Firefox.class.getName(), folder.toString()));

        int status = run(folder, command.toArray(String[]::new));
        assertThat(status).as(contentOf(folder.resolve("log").toFile(), UTF_8)).isZero();
    }

    private static int run(Path folder, String... command) throws IOException, InterruptedException {
        return new ProcessBuilder(
                        Stream.concat(OWN_NETWORK.stream(), Stream.of(command)).toList())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start()
                .waitFor();
    }
}
