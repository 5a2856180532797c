package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.Samples;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.server.admission.Bans;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens each release's samples of settings, bans and a config. Copies are opened, as reading may write. */
class SettingsSamplesTest {
    private static final String RELEASES = "doppel.cli.Samples#releases";
    private static final String KEY = "MCowBQYDK2VwAyEAGb9ECWmEzf6FQbrBZ9w7lshQhqowtrbLDFw4rXAxZuE=";

    @TempDir
    Path home;

    @BeforeAll
    static void rewriteIfAsked() throws IOException {
        for (Path folder : Samples.toWrite().stream().toList()) {
            Files.deleteIfExists(folder.resolve("settings.txt"));
            Files.deleteIfExists(folder.resolve("bans.txt"));
            Settings settings = Settings.load(folder.resolve("settings.txt"));
            settings.set("name", "Zoë #1");
            settings.set("brightness", "20");
            settings.set("bind.G", "say Good game");
            settings.save();
            Bans bans = new Bans(folder.resolve("bans.txt"));
            bans.banKey(KEY, "Bob");
            bans.banAddress("192.0.2.0/24", "");
            Files.delete(folder.resolve(".bans.txt.lock"));
        }
    }

    private Path copy(Path samples, String name) throws IOException {
        return Files.copy(samples.resolve(name), home.resolve(name));
    }

    static void assertHasEveryLine(Settings settings, Path file) throws IOException {
        assertThat(Files.readAllLines(file))
                .filteredOn(line -> line.matches("[\\w.-]+ =.*"))
                .hasSizeGreaterThan(40)
                .allSatisfy(line -> {
                    String[] parts = line.replace("\"", "").split(" = ?", 2);
                    assertThat(settings.text(Settings.find(parts[0]))).isEqualTo(parts[1]);
                });
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void everySettingKeepsItsValue(Path samples) throws IOException {
        Settings settings = Settings.load(copy(samples, "settings.txt"));

        assertThat(settings.problems()).isEmpty();
        assertThat(settings.playerName()).isEqualTo("Zoë #1");
        assertThat(settings.get(Options.BRIGHTNESS)).isEqualTo(20);
        assertThat(settings.text(Settings.find("bind.G"))).isEqualTo("say Good game");
        assertHasEveryLine(settings, samples.resolve("settings.txt"));
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void theBansHold(Path samples) throws IOException {
        Bans bans = new Bans(copy(samples, "bans.txt"));

        assertThat(bans.covers(KEY, "198.51.100.1")).isTrue();
        assertThat(bans.covers("", "192.0.2.7")).isTrue();
        assertThat(bans.covers("", "198.51.100.1")).isFalse();
    }

    @ParameterizedTest
    @MethodSource(RELEASES)
    void theConfigOpensItsRooms(Path samples) throws IOException {
        try (Daemon server = Daemon.of(home, "serve --no-lan", "--config", copy(samples, "server.toml"))) {
            assertThat(server.ask("rooms").path("rooms").findValuesAsText("mode"))
                    .containsExactly("coop", "duel", "ctf");
            assertThat(server.ask("in duel status").path("map").asText()).isEqualTo("MAP02");
            assertThat(server.ask("in duel options").findPath("frag-limit").asText())
                    .isEqualTo("15");
        }
    }
}
