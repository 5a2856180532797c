package doppel.cli.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.common.doom.world.DoomOptions;
import doppel.common.option.GameOption;
import doppel.common.option.HostingOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionTableTest {
    @TempDir
    Path home;

    private JsonNode matchIn(String save) {
        return new Doppel(home).run("dump", save).json().at("/tables/match/0");
    }

    private JsonNode matchOf(Daemon server, String room) throws IOException {
        return matchIn(server.ask("in " + room + " save " + room).path("file").asText());
    }

    /** The numbers are those in the saves of 1.0. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --skill=3                                                | 48
            --mode=team                                              | 96
            --no-monsters --fast --respawn --friendly-fire           | 63
            --multiplayer-things --keep-inventory --no-shared-keys   | 416
            --free-aim --no-exit --god --wake                        | 7728
            --altdeath                                               | 80
            --altdeath --weapons-stay                                | 112
            --weapons-stay --altdeath                                | 80
            --mode=deathmatch --no-altdeath                          | 32
            """)
    void switchesKeepTheirBits(String flags, int settings) {
        String save = home.resolve("s.save.zip").toString();
        new Doppel(home)
                .run(Stream.concat(
                                Stream.of("sim", "--iwad=builtin", "--tics=1", "--save", save),
                                Stream.of(flags.split(" ")))
                        .toArray());

        assertThat(matchIn(save).path("settings").asInt()).isEqualTo(settings);
    }

    @Test
    void noTwoRowsShareAKeyOrABit() {
        assertThat(Stream.concat(DoomOptions.ALL.stream(), HostingOptions.ALL.stream())
                        .map(GameOption::key))
                .doesNotHaveDuplicates();
        assertThat(DoomOptions.ALL.stream()
                        .map(GameOption::store)
                        .filter(Objects::nonNull)
                        .map(store -> store.field() + store.mask()))
                .doesNotHaveDuplicates();
    }

    @Test
    void flagsAConfigAndTheConsoleMakeTheSameGame() throws IOException {
        Path config = Files.write(home.resolve("server.toml"), """
                [rooms.main]
                [rooms.table]
                mode = "team"
                skill = 2
                frag-limit = 7
                time-limit = 2
                rotation = ["map03", "MAP02"]
                fast = true
                weapons-stay = false
                """.getBytes(UTF_8));
        try (Daemon flags = Daemon.serve(home, (Object[])
                        "--mode=team --skill=2 --frag-limit=7 --time-limit=2 --rotation=map03 --rotation=MAP02 --fast --no-weapons-stay"
                                .split(" "));
                Daemon file = Daemon.serve(home, "--config", config)) {
            file.ask(
                    "open typed no-monsters=on mode=team skill=2 frag-limit=7 time-limit=2 rotation=map03,MAP02 fast=true weapons-stay=false");

            // The switches are 1.0's 67, and 128 for co-op's things, which a room keeps for a change of mode.
            for (JsonNode match : List.of(matchOf(flags, "main"), matchOf(file, "table"), matchOf(file, "typed"))) {
                assertThat(Stream.of("mode", "skill", "frag_limit", "time_limit_tics", "rotation", "map", "settings")
                                .map(field -> match.path(field).asText()))
                        .containsExactly("2", "2", "7", "4200", "MAP03 MAP02", "MAP03", "195");
            }
        }
    }

    @Test
    void aRoomOpenedLaterTakesTheRoomsOptionsAndNamesAWrongOne() throws IOException {
        try (Daemon server = Daemon.serve(home, "--max-players", 5)) {
            server.ask("open inherits");
            server.ask("open own max-players=9 rate=1000 migration=on");

            assertThat(server.ask("rooms").findValuesAsText("maxPlayers")).containsExactly("5", "5", "9");
            assertThat(server.ask("open x rate=1").path("error").asText())
                    .contains("rate 1 is not a whole number from 500");
            assertThat(server.ask("open x wait-for=6").path("error").asText()).contains("cannot be over the 5");
            assertThat(server.ask("open x fats=on").path("error").asText()).contains("fast", "autosave");
        }
    }

    @Test
    void aStrangerIsRefusedWhatCostsTheServer() throws IOException {
        try (Daemon server = Daemon.serve(home, "--allow-create", 1)) {
            for (String option : List.of("autosave=1", "rate=9999999", "migration=true", "wake=true")) {
                assertThat(create(server, option).err()).contains("the options of such a room are");
            }
            assertThat(create(server, "max-spectators=17").err()).contains("from 0 to 16");
            assertThat(create(server, "bots=17").err()).contains("from 0 to 16");
            assertThat(create(server, "rotation=" + "MAP01,".repeat(30)).err()).contains("limit of 128 characters");

            assertThat(create(server, "friendly-fire=true").status()).isZero();
            assertThat(matchOf(server, "ours").path("settings").asInt()).isEqualTo(184);
        }
    }

    private Doppel.Result create(Daemon server, String option) {
        return new Doppel(home)
                .run("bots", server.address, "--create", "--room", "ours", "--set", option, "--seconds", 0);
    }
}
