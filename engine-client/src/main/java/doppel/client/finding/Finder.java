package doppel.client.finding;

import static java.util.Objects.requireNonNull;

import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.socket.Network;
import doppel.common.socket.ServerTrust;
import doppel.common.web.WebSockets;
import doppel.common.wire.RoomCode;
import doppel.common.wire.Service;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Turns what a player types into the way to a room, and looks for rooms. It contacts nothing until it is asked to. */
public final class Finder {
    private static final Duration LAN_TIME = Duration.ofMillis(900);

    private final Network network;
    private final Function<Address, ServerTrust> trusts;
    private final Supplier<List<InetSocketAddress>> lan;
    private final Optional<LobbyClient> lobby;

    /** @param lan where a search of the local network is sent */
    public Finder(
            Network network,
            Function<Address, ServerTrust> trusts,
            Supplier<List<InetSocketAddress>> lan,
            Optional<LobbyUrl> lobby) {
        this.network = network;
        this.trusts = trusts;
        this.lan = lan;
        this.lobby = lobby.map(url -> new LobbyClient(network, url));
    }

    /**
     * Takes an address, a {@link RoomLink}, or a room's code. A code is asked of the lobby;
     * with no lobby it must be in capitals, to be told from a host's name, and is looked for on the local network.
     */
    public RoomRoute find(String typed) {
        String text = typed.strip();
        String code = text.toUpperCase(Locale.ROOT);
        if (RoomCode.isCode(code) && lobby.isPresent()) {
            return lobby.get().find(code, trusts);
        }
        if (RoomCode.isCode(text)) {
            return onLan("").stream()
                    .filter(found -> found.room().code().equals(code))
                    .findFirst()
                    .map(found -> at(found.address()).inRoom(found.room().name()))
                    .orElseThrow(() -> new DoppelException("no room on the local network has the code " + code
                            + "; to ask a lobby, give its address"));
        }
        if (text.contains("://")) {
            RoomLink link = RoomLink.parse(text);
            return link.code()
                    .map(listed -> new LobbyClient(network, listed.lobby()).find(listed.code(), trusts))
                    .orElseGet(() -> serverOf(link).inRoom(link.room()));
        }
        return at(Address.parse(text));
    }

    private RoomRoute serverOf(RoomLink link) {
        return link.isWeb()
                ? RoomRoute.through(network, () -> WebSockets.link(network, link.socket()))
                        .beside(lobby.map(LobbyClient::url))
                : at(link.address());
    }

    private RoomRoute at(Address address) {
        return RoomRoute.at(network, address, trusts.apply(address)).beside(lobby.map(LobbyClient::url));
    }

    /** @param failures why a source could not be asked; the other's rooms are there all the same */
    public record Survey(List<FoundRoom> rooms, List<String> failures) {}

    /**
     * Asks the local network and the lobby, if there is one, at the same time. A room that both know is listed once, and
     * the fullest come first.
     *
     * @param game empty for any
     */
    public Survey survey(String game, boolean lanToo) {
        CompletableFuture<List<FoundRoom>> listed = CompletableFuture.supplyAsync(
                () -> lobby.map(client -> client.list(game)).orElse(List.of()),
                task -> new Thread(task, "lobby").start());
        Map<List<Object>, FoundRoom> rooms = new LinkedHashMap<>();
        List<String> failures = new ArrayList<>();
        for (Supplier<List<FoundRoom>> source :
                List.<Supplier<List<FoundRoom>>>of(() -> lanToo ? onLan(game) : List.of(), listed::join)) {
            try {
                source.get()
                        .forEach(found -> rooms.putIfAbsent(
                                List.of(found.room().code(), found.room().name()), found));
            } catch (DoppelException e) {
                failures.add(e.getMessage());
            } catch (CompletionException e) {
                failures.add(requireNonNull(e.getCause()).getMessage());
            }
        }
        return new Survey(
                rooms.values().stream()
                        .sorted(Comparator.comparingInt(found -> -found.room().players()))
                        .toList(),
                failures);
    }

    private List<FoundRoom> onLan(String game) {
        return LanSearch.run(lan.get(), game, LAN_TIME);
    }

    public List<FoundRoom> atServer(Address address) {
        Service.RoomList list = at(address).server().rooms();
        OptionalInt ping = Ping.of(address, ServiceCall.USUAL_PATIENCE);
        return list.rooms().stream()
                .map(room -> new FoundRoom(FoundRoom.Source.DIRECT, list.server(), address, room, ping))
                .toList();
    }
}
