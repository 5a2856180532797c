package doppel.cli.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.common.archive.SaveFile;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.socket.Links;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The questions on the way into a stranger's game, answered by keys in a real window. */
class JoiningIT {
    @TempDir
    Path folder;

    @Test
    void aChangedCertificateAndADownloadAreAskedAboutAndTheGuestThenInheritsTheGame() throws Exception {
        Path served = Files.createDirectories(folder.resolve("server"));
        Path wad = new WadBuilder().lump("FILLER", new byte[500_000]).writeTo(served.resolve("party.wad"));
        Path home = Files.createDirectories(folder.resolve("guest"));
        try (Doppel.Running server = new Doppel(served)
                .start(
                        "serve",
                        "--iwad",
                        "builtin",
                        "--file",
                        wad,
                        "--no-monsters",
                        "--tls",
                        "--migration",
                        "--no-lan",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        0)) {
            JsonNode greeting = server.next();
            String address = greeting.path("listening").asText();
            Path pins = Files.writeString(home.resolve("known-servers.txt"), address + " " + "0".repeat(64));

            try (GameWindow window = new GameWindow(home)) {
                window.awaitTitle("Main menu").press("Down Down Return").awaitTitle("Join a game");
                assertThat(window.errors().lines()).singleElement().asString().endsWith("there is no sound device");
                window.type(address).press("Down Down Down Down Right Down Return");
                window.awaitTitle("Warning").press("Up Return");
                window.awaitTitle("Download?");
                assertThat(pins).content().contains(greeting.path("pin").asText());
                assertThat(window.files("wads/downloads", "")).isEmpty();

                window.press("Return").awaitTitle("MAP01");
                assertThat(window.files("wads/downloads", ""))
                        .singleElement()
                        .satisfies(kept -> assertThat(kept).hasSameBinaryContentAs(wad));

                // A second login ends the first, and must outlive that.
                window.eventually("the first login").until(() -> logins(served) == 1);
                window.press("grave").type("join " + address).press("Return");
                window.eventually("the second login").until(() -> logins(served) == 2);
                window.awaitTitle("MAP01");

                window.eventually("a standby")
                        .until(() -> server.ask("handover").has("handedOver"));
                window.eventually("the guest to host")
                        .until(() -> window.title().contains("hosting on"));
                window.press("F6")
                        .eventually("the new host's save")
                        .until(() -> !window.files("saves", "quicksave" + SaveFile.ENDING)
                                .isEmpty());
                window.assertLoadedNoAwt();
                assertThat(server.status()).isZero();
            }
        }
    }

    @Test
    void joiningAFullRoomOffersToQueueAndThePlaceComesWhenItIsFree() throws Exception {
        Doppel doppel = new Doppel(Files.createDirectories(folder.resolve("server")));
        try (Doppel.Running server = doppel.start(
                "serve",
                "--iwad",
                "builtin",
                "--no-monsters",
                "--max-players",
                1,
                "--no-lan",
                "--bind",
                "127.0.0.1",
                "--port",
                0)) {
            String address = server.next().path("listening").asText();
            try (Doppel.Running bot = doppel.start("bots", address, "--behaviour", "idle")) {
                Links.await().until(() -> playing(server).equals(List.of("bot1")));
                try (GameWindow window =
                        new GameWindow(Files.createDirectories(folder.resolve("guest")), "join", address)) {
                    window.awaitTitle("The room is full").press("Return").awaitTitle("MAP01");
                    assertThat(playing(server)).containsExactly("bot1");

                    server.ask("kick bot1");
                    window.eventually("a place").until(() -> playing(server).equals(List.of("Player")));
                    assertThat(bot.status()).isOne();
                }
            }
        }
    }

    @Test
    void aViewerWhoIsDroppedFromABroadcastReconnects() throws Exception {
        Doppel doppel = new Doppel(Files.createDirectories(folder.resolve("server")));
        try (Doppel.Running server =
                        doppel.start("serve", "--iwad=builtin", "--no-lan", "--bind=127.0.0.1", "--port=0");
                Doppel.Running relay = doppel.start(
                        "tv", server.next().path("listening").asText(), "--no-lan", "--bind=127.0.0.1", "--port=0");
                GameWindow window = new GameWindow(
                        Files.createDirectories(folder.resolve("viewer")),
                        "join",
                        relay.next().path("listening").asText(),
                        "--name=Vic")) {
            window.awaitTitle("Broadcast of MAP01");

            relay.ask("kick Vic");

            window.awaitTitle("Disconnected").press("Down Return").awaitTitle("Broadcast of MAP01");
            assertThat(relay.ask("status").path("viewers").asInt()).isOne();
        }
    }

    private static List<String> playing(Doppel.Running server) throws IOException {
        return server.ask("status").path("scores").properties().stream()
                .map(Map.Entry::getKey)
                .toList();
    }

    private static long logins(Path serverHome) throws IOException {
        try (DirectoryStream<Path> logs = Files.newDirectoryStream(serverHome, "*.log")) {
            return Files.readAllLines(logs.iterator().next()).stream()
                    .filter(line -> line.contains("Player joined"))
                    .count();
        }
    }
}
