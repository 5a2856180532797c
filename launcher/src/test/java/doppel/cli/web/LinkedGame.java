package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.doom.DoomClient;
import doppel.common.Needs;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.link.Address;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.Link;
import doppel.common.socket.Links;
import doppel.common.socket.Network;
import doppel.server.page.ClientPages;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** A server with a web port, and a desktop player's client on it, who sees what a browser's player does. */
final class LinkedGame implements AutoCloseable {
    final Doppel doppel;
    private final Background server;
    final Address address;
    private final int httpPort;
    private final Network network = new Network();
    private Client desktop;

    LinkedGame(Path home, Object... flags) throws IOException {
        Needs.that(ClientPages.areBuilt(), "the browser client was not built");
        doppel = new Doppel(home);
        server = doppel.startHere(Stream.concat(
                        Stream.of("serve --bind 127.0.0.1 --port 0 --http 0 --no-lan --autosave 0 --god".split(" ")),
                        Stream.of(flags))
                .toArray());
        JsonNode greeting = server.next();
        address = Address.parse(greeting.path("listening").asText());
        httpPort = Address.parse(greeting.path("http").asText()).port();
    }

    String url(String path) {
        return "http://127.0.0.1:" + httpPort + path;
    }

    JsonNode ask(String command) {
        return server.ask(command);
    }

    Client joinFromTheDesktop(Login login, Faults faults) {
        Link link = new FaultyLink(network.connect(address), faults, System::nanoTime, 0);
        desktop = new Client(link, login, new DoomClient(Library.of(null, List.of())));
        Links.await().until(() -> {
            desktop.update(System.nanoTime());
            return desktop.state() == ConnectionState.IN_PLAY;
        });
        return desktop;
    }

    /** As the desktop's player sees it. */
    DoomWorld doom() {
        return new DoomWorld(desktop.mirror().world());
    }

    Optional<Player> player(String name) {
        return doom().players().stream()
                .filter(player -> player.name().equals(name) && player.isPlaying())
                .findFirst();
    }

    Thing body(String name) {
        return player(name).orElseThrow().body();
    }

    /** Keeps the desktop's client going, and fails at once if the page gives up. */
    void until(GamePage page, String what, BooleanSupplier condition) {
        Awaitility.await(what)
                .atMost(Chromium.PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(15))
                .until(() -> {
                    if (desktop != null) {
                        desktop.update(System.nanoTime());
                    }
                    String ending = page.ending();
                    boolean met = condition.getAsBoolean();
                    assertThat(met ? "" : ending).as(what).isEmpty();
                    return met;
                });
    }

    /** Waits until the page's player has sent so many more commands, which is as many tics. */
    void play(GamePage page, int tics) {
        int end = page.netStats().path("commands").asInt() + tics;
        until(page, "play", () -> page.netStats().path("commands").asInt() >= end);
    }

    /** Says yes to the question about downloads. */
    void agreeToDownload(GamePage page) {
        until(page, "the question", () -> page.title().startsWith("Download?"));
        page.tap("Enter");
    }

    @Override
    public void close() throws IOException {
        if (desktop != null) {
            desktop.close();
        }
        network.close();
        server.close();
    }
}
