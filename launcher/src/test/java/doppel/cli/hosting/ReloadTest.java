package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.socket.Links;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server follows its config file, and its clients follow its files. */
class ReloadTest {
    @TempDir
    Path folder;

    @Test
    void reloadAppliesWhatHasChangedAndAMistakeChangesNothing() throws IOException {
        Path config = Files.writeString(
                folder.resolve("server.toml"), "mode = 'duel'\nfrag-limit = 5\nbots = 1\n[rooms.a]\n");
        try (Daemon server = Daemon.serve(folder, "--config", config)) {
            server.ask("set time-limit 9");
            Files.writeString(config, "mode = 'duel'\nbots = 2\nskill = 9\n[rooms.a]\n");
            assertThat(server.ask("reload").path("error").asText()).contains("line 3");
            assertThat(server.ask("options").path("options").path("bots").asInt())
                    .isEqualTo(1);

            Files.writeString(
                    config, "mode = 'duel'\nbots = 2\nserver-name = 'x'\n[rooms.a]\n[rooms.b]\nmode = 'team'\n");
            assertThat(server.ask("reload").path("needRestart").toString()).isEqualTo("[\"server-name\"]");
            JsonNode options = server.ask("options").path("options");
            assertThat(Stream.of("bots", "frag-limit", "time-limit")
                            .map(key -> options.path(key).asInt()))
                    .containsExactly(2, 20, 9);
            assertThat(server.ask("in b status").path("mode").asText()).isEqualTo("team");
        }
    }

    @Test
    void aClientFetchesTheFileOfARotationsEntryWithoutLeaving() throws IOException {
        Path home = Files.createDirectories(folder.resolve("server"));
        Path wad = new WadBuilder().lump("FILLER", new byte[30_000]).writeTo(home.resolve("late, one.wad"));
        Path config = Files.writeString(
                home.resolve("server.toml"),
                "rotation = ['MAP01', { map = 'MAP02', file = ['late, one.wad'], skill = 1 }]");
        try (Daemon server = Daemon.serve(home, "--config", config);
                Background bot = new Doppel(folder.resolve("player"))
                        .startHere("bots", server.address, "--download", "--seconds", 60)) {
            Links.await().until(() -> !server.players("main").isEmpty());
            assertThat(server.ask("nextmap").path("map").asText()).isEqualTo("MAP02");
            Links.await().until(() -> bot.errors().contains("kept as"));
            assertThat(Path.of(bot.errors().replaceFirst("(?s).*kept as ", "").strip()))
                    .hasSameBinaryContentAs(wad);
            assertThat(server.players("main")).hasSize(1);
        }
    }

    @Test
    void aPluginsModeIsTakenOnlyWithThePlugin() throws IOException {
        Path config = Files.writeString(folder.resolve("server.toml"), "mode = 'instagib'");
        assertThat(new Doppel(folder)
                        .run("sim", "--iwad", "builtin", "--tics", 1, "--mode", "instagib")
                        .status())
                .isEqualTo(2);
        try (Daemon server =
                Daemon.serve(folder, "--config", config, "--plugin", "../examples/instagib/target/classes")) {
            server.ask("save one");
            server.ask("load one");
            assertThat(server.ask("status").path("mode").asText()).isEqualTo("instagib");
            assertThat(server.ask("help").path("commands").toString()).contains("streaks");
        }
    }
}
