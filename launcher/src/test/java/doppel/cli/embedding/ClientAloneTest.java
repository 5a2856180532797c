package doppel.cli.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Doppel;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.link.Address;
import doppel.server.doom.DoomGame;
import doppel.server.embed.GameHost;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ClientAloneTest {
    /** What Maven gives a project that depends on engine-client, as jars or as a checkout's folders. */
    private static final Pattern CLIENTS_OWN = Pattern.compile(
            "(engine-(client|common).target.classes|(engine-(client|common)|netty|jackson|zip4j|slf4j-api|commons-io)-[^/\\\\]*(?<!-tests)\\.jar)$");

    private static final String PROGRAM = """
            import doppel.client.connection.*;
            import doppel.client.doom.DoomClient;
            import doppel.client.embed.GameGuest;
            import doppel.common.doom.content.Library;
            import doppel.common.link.Address;

            class Join {
                public static void main(String[] args) {
                    DoomClient doom = new DoomClient(Library.of(null, java.util.List.of()));
                    try (GameGuest guest = new GameGuest(Address.parse(args[0]), Login.of("Ann", null), doom)) {
                        Client client = guest.client();
                        client.steerWith((world, seat) -> () -> new int[doom.schema().command().size()]);
                        guest.runUntil(() -> client.state() == ConnectionState.IN_PLAY && client.predictor() != null);
                        System.out.println(client.state() + " on " + client.mirror().setting().map());
                    }
                }
            }
            """;

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void itJoinsDoomWithNoServerLauncherOrGraphicsLibrary(@TempDir Path folder) throws Exception {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(CLIENTS_OWN.asPredicate())
                .collect(Collectors.joining(File.pathSeparator));
        Path source = Files.writeString(folder.resolve("Join.java"), PROGRAM);
        try (GameHost host = new GameHost(new DoomGame(Content.builtin(), DoomOptions.of(Mode.COOP)), folder)) {
            Process guest = new ProcessBuilder(
                            Doppel.JAVA,
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            classPath,
                            source.toString(),
                            host.listen(new Address("127.0.0.1", 0)).toString())
                    .redirectErrorStream(true)
                    .start();
            try {
                assertThat(guest.inputReader().lines()).contains("IN_PLAY on MAP01");
                assertThat(guest.waitFor()).isZero();
            } finally {
                guest.destroyForcibly();
            }
        }
    }
}
