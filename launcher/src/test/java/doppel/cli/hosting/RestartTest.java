package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.Meta;
import doppel.common.archive.RoomNote;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.world.DoomSchema;
import doppel.common.state.World;
import doppel.server.room.BotSeats;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Servers that are stopped and started again in one home, by their command lines. */
class RestartTest {
    @TempDir
    Path home;

    private Daemon serve(Object... flags) throws IOException {
        return Daemon.of(home, "serve --iwad builtin --no-monsters --no-lan", flags);
    }

    private void play(Daemon server, Object... flags) {
        Object[] arguments = Stream.concat(
                        Stream.of("bots", server.address, "--count", 1, "--seconds", 0.3, "--json"), Stream.of(flags))
                .toArray();
        new Doppel(home.resolve("guest")).run(arguments).json();
    }

    private static String map(Daemon server, String room) {
        return server.ask("in " + room + " status").path("map").asText();
    }

    private Meta saved(Daemon server, String name) {
        return Meta.of(Path.of(server.ask("save " + name).path("file").asText()));
    }

    @Test
    void oneConfigServesTheFirstStartAndLaterOnesAndEachRoomKeepsItsGameAndCode() throws IOException {
        Path config = Files.writeString(
                home.resolve("server.toml"), "resume = true\n[rooms.coop]\n[rooms.duel]\nmode = 'deathmatch'\n");
        JsonNode codes;
        try (Daemon first = serve("--config", config)) {
            codes = first.greeting.path("codes");
            first.ask("in coop map MAP02");
            play(first, "--room", "coop");
            play(first, "--room", "duel");
        }
        Path latest = Files.writeString(
                home.resolve("latest.toml"), "[rooms.coop]\nload = 'latest'\n[rooms.duel]\nload = 'latest'\n");
        for (Path file : List.of(config, latest)) {
            try (Daemon again = serve("--config", file)) {
                assertThat(again.greeting.path("codes")).isEqualTo(codes);
                assertThat(List.of(map(again, "coop"), map(again, "duel"))).containsExactly("MAP02", "MAP01");
                assertThat(again.ask("in duel status").path("mode").asText()).isEqualTo("deathmatch");
            }
        }
    }

    @Test
    void twoServersWithRoomsOfOneNameEachResumeTheirOwnInAnyOrder() throws IOException {
        try (Daemon coop = serve("--resume", "--map", "MAP02")) {
            play(coop);
            try (Daemon match = serve("--resume", "--mode", "deathmatch")) {
                assertThat(map(match, "main")).isEqualTo("MAP01");
                assertThat(match.code("main")).isNotEqualTo(coop.code("main"));
                play(match);
            }
        }
        try (Daemon match = serve("--resume", "--mode", "deathmatch");
                Daemon coop = serve("--resume")) {
            assertThat(List.of(map(match, "main"), map(coop, "main"))).containsExactly("MAP01", "MAP02");
            assertThat(match.ask("status").path("tic").asInt()).isPositive();
        }
    }

    @Test
    void aSaveRestoresItsRoomUnderTheFlagsAndRemembersThatItHadAPassword() throws IOException {
        try (Daemon first = serve(
                "--room",
                "night",
                "--server-name",
                "Cellar",
                "--max-players",
                5,
                "--bots",
                2,
                "--password",
                "hunter2")) {
            assertThat(saved(first, "night").toString()).doesNotContain("hunter2");
        }
        try (Daemon again = serve("--load", "night", "--bots", 1)) {
            RoomNote room = saved(again, "again").room();

            assertThat(List.of(room.name(), room.serverName())).containsExactly("night", "Cellar");
            assertThat(room.options().given()).containsEntry("max-players", "5").containsEntry("bots", "1");
            assertThat(room.hadPassword()).isTrue();
            assertThat(again.errors()).contains("room night had a password");
        }
        try (Daemon open = serve("--load", "night", "--password", "")) {
            assertThat(saved(open, "open").room().hadPassword()).isFalse();
            assertThat(open.errors()).doesNotContain("password");
        }
    }

    @Test
    void aRoomResumesTheAutosaveThatVersionOneLeft() throws IOException {
        Path old = Files.createDirectories(home.resolve("saves")).resolve("auto-2.save.zip");
        Files.copy(Path.of("../savegames/format-1/sample.save.zip"), old);
        try (Daemon other = serve("--resume", "--room", "duel");
                Daemon main = serve("--resume")) {
            assertThat(saved(other, "duel").players()).isEmpty();
            assertThat(saved(main, "main").players()).containsExactly("Ann", "Bob");
        }
    }

    @Test
    void aVisitToAPublicServerIsNotWhatLatestMeans() throws IOException {
        Doppel guest = new Doppel(home.resolve("guest"));
        Path saves = guest.home().resolve("saves");
        guest.run(
                        "sim",
                        "--iwad",
                        "builtin",
                        "--map",
                        "MAP02",
                        "--tics",
                        5,
                        "--save",
                        saves.resolve("mine.save.zip"),
                        "--json")
                .json();
        try (Daemon match = serve("--mode", "deathmatch", "--autosave", 1)) {
            guest.run("bots", match.address, "--count", 1, "--seconds", 2, "--saves", saves, "--json")
                    .json();
        }

        assertThat(new SaveFolder(saves).list().get(0).meta().setting().mode()).isEqualTo("deathmatch");
        assertThat(guest.run("sim", "--load", "latest", "--json")
                        .json()
                        .path("map")
                        .asText())
                .isEqualTo("MAP02");
    }

    @Test
    void aStopWhoseAutosaveFailedIsAFailure() throws IOException {
        Path blocked = Files.writeString(home.resolve("blocked"), "a file where the folder should be");
        Daemon server = serve("--saves", blocked);
        play(server);

        assertThatThrownBy(server::close).hasMessageContaining("room main was not saved");
        assertThat(server.awaitExit()).isEqualTo(1);
    }

    @Test
    void aStartRemovesWhatAKillLeftButNotWhatAnotherProcessIsWriting() throws IOException {
        Path saves = Files.createDirectories(home.resolve("saves"));
        Path left = Files.writeString(saves.resolve(".doppel-1.tmp"), "half a save");
        Path live = Files.writeString(saves.resolve(".doppel-2.tmp"), "half a save");
        try (FileChannel writer = FileChannel.open(live, StandardOpenOption.WRITE)) {
            writer.lock();
            try (Daemon server = serve()) {
                saved(server, "any");
            }
        }

        assertThat(left).doesNotExist();
        assertThat(live).exists();
    }

    @Test
    void twoServersShareTheirBansAndKeepTheOperatorsComments() throws IOException {
        Path file = Files.writeString(
                home.resolve("bans.txt"), "# from the forum\naddress 192.0.2.1 spammer\n\n# the end\n");
        try (Daemon one = serve();
                Daemon other = serve()) {
            one.ask("ban-address 192.0.2.2");
            other.ask("ban-address 192.0.2.3");
            one.ask("unban spammer");

            assertThat(other.ask("bans").findValuesAsText("value")).containsExactly("192.0.2.2", "192.0.2.3");
        }
        assertThat(file).hasContent("# from the forum\n\n# the end\naddress 192.0.2.2\naddress 192.0.2.3\n");
    }

    @Test
    void aBanThatCannotBeWrittenIsNeverReportedAsMade() throws IOException {
        try (Daemon server = serve()) {
            Files.createDirectory(home.resolve("bans.txt"));
            for (int attempt = 0; attempt < 2; attempt++) {
                assertThat(server.ask("ban-address 192.0.2.2").path("error").asText())
                        .contains("bans.txt");
            }
            assertThat(server.ask("bans").path("bans")).isEmpty();
        }
    }

    @Test
    void recordingsUnderOneNameAreAllKeptEvenWhileTheEarlierOneRuns() throws IOException {
        Path demo = home.resolve("match.demo.zip");
        try (Daemon first = serve("--record", demo)) {
            play(first);
            try (Daemon second = serve("--record", demo, "--map", "MAP02")) {
                play(second);
            }
        }

        assertThat(Meta.of(demo).setting().map()).isEqualTo("MAP02");
        assertThat(Meta.of(home.resolve("match-2.demo.zip")).setting().map()).isEqualTo("MAP01");
        assertThat(new Doppel(home)
                        .run("verify", home.resolve("match-2.demo.zip"))
                        .status())
                .isZero();
    }

    @Test
    void noCommandWritesOverAFileOfAnotherKind() throws IOException {
        Doppel doppel = new Doppel(home);
        Path demo = home.resolve("a.demo.zip");
        doppel.run("sim", "--iwad", "builtin", "--tics", 5, "--record", demo, "--json")
                .json();
        Path wad = Files.writeString(home.resolve("mymap.wad"), "PWAD and a year of work");

        for (String line : List.of(
                "sim --iwad builtin --record",
                "sim --iwad builtin --save",
                "demo fork DEMO --out",
                "demo cut DEMO --out",
                "demo repair DEMO --out",
                "demo stats DEMO --heatmap")) {
            Stream<Object> words = Stream.of(line.split(" ")).map(word -> word.equals("DEMO") ? demo : word);
            Doppel.Result result =
                    doppel.run(Stream.concat(words, Stream.of(wad)).toArray());

            assertThat(result.err()).as(line).contains("mymap.wad exists and is not");
            assertThat(result.status()).isEqualTo(1);
            assertThat(wad).hasContent("PWAD and a year of work");
        }
    }

    @Test
    void botsThatWereClientsBecomeTheRoomsOwnInATakeOver() throws IOException {
        Path demo = home.resolve("bots.demo.zip");
        try (Daemon first = serve("--mode", "deathmatch", "--record", demo)) {
            new Doppel(home)
                    .run("bots", first.address, "--count", 2, "--seconds", 1, "--json")
                    .json();
        }
        try (Demo recorded = Demo.open(demo)) {
            DemoCursor cursor = new DemoCursor(recorded, DoomSchema.SCHEMA);
            cursor.seek(recorded.meta().lastTic() - 10);
            World world = cursor.fork().world();
            BotSeats.adoptClientBots(world);

            assertThat(BotSeats.count(world)).isEqualTo(2);
        }
    }

    @Test
    void aMomentOfABotMatchIsANewGameWhoseBotsPlayOn() throws IOException {
        Path demo = home.resolve("bots.demo.zip");
        try (Daemon first = serve("--mode", "deathmatch", "--bots", 2, "--record", demo)) {
            play(first, "--name", "Ann");
        }
        Path fork = home.resolve("fork.save.zip");
        new Doppel(home).run("demo", "fork", demo, "--out", fork, "--json").json();

        assertThat(Meta.of(fork).identity().isSameGame(Meta.of(demo).identity()))
                .isFalse();
        try (Daemon again = serve("--load", fork)) {
            play(again, "--name", "Ann");
            assertThat(again.players("main")).contains("Bot 1", "Bot 2");
        }
    }

    @Test
    void aResumedRoomTakesTheRulesThatAreGivenNowAndSaysThatItKeepsItsFiles() throws IOException {
        try (Daemon first = serve("--resume", "--map", "MAP02", "--frag-limit", 5, "--time-limit", 7)) {
            saved(first, "night");
        }
        try (Daemon again = serve("--resume", "--frag-limit", 9)) {
            JsonNode options = again.ask("options").path("options");
            assertThat(Stream.of("map", "frag-limit", "time-limit")
                            .map(key -> options.path(key).asText()))
                    .containsExactly("MAP02", "9", "7");
            assertThat(again.errors()).doesNotContain("keeps the");
        }
        Path patch =
                Files.writeString(home.resolve("new.deh"), "Patch File for DeHackEd v3.0\nMisc 0\nMax Armor = 150\n");
        try (Daemon other = serve("--resume", "--file", patch)) {
            assertThat(other.errors()).contains("room main keeps the files of its save");
        }
        try (Daemon loaded = serve("--load", "night", "--frag-limit", 9)) {
            assertThat(loaded.ask("options").path("options").path("frag-limit").asText())
                    .isEqualTo("5");
        }
    }
}
