package doppel.server.admin;

import doppel.common.DoppelException;
import doppel.common.identity.PasswordVerifier;
import doppel.common.wire.RoomInfo;
import doppel.server.host.Hosted;
import doppel.server.host.RoomPlan;
import doppel.server.host.Server;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** The commands that list, open and close rooms. */
record RoomVerbs(Server server) {
    private static final String OPEN = "open NAME [KEY=VALUE]...";

    List<Verb> all() {
        return List.of(
                Verb.inServer(server, "rooms", "list the rooms, with their codes", none -> list()),
                new Verb(OPEN, "open a room, as in: open duel map=MAP07 max-players=2", (room, words) -> open(words)),
                Verb.inServer(server, "close NAME", "save a room and end it for everyone", this::close),
                new Verb(
                        "handover",
                        "leave a room's game to a standby",
                        (room, none) -> server.call(() -> handOver(room))));
    }

    private Reply list() {
        List<RoomInfo> rooms = server.listing().rooms();
        return Reply.of(rooms.stream().map(RoomVerbs::describe).collect(Collectors.joining("\n")), "rooms", rooms);
    }

    private static String describe(RoomInfo room) {
        return String.format(
                Locale.ROOT,
                "%-20s %s  %s, %s, %d/%d players%s",
                room.name(),
                room.code(),
                room.map(),
                room.mode(),
                room.players(),
                room.maxPlayers(),
                room.password() ? ", password" : "");
    }

    private CompletableFuture<Reply> open(String words) {
        return server.call(() -> plan(List.of(words.split("\\s+"))))
                .thenComposeAsync(server.opener()::make, server::execute)
                .thenCompose(room -> server.call(() -> server.rooms().add(room).info(server.nanos())))
                .thenApply(room -> new Reply(
                        "opened " + room.name() + ", with the code " + room.code(),
                        Map.of("opened", room.name(), "code", room.code())));
    }

    private static RoomPlan plan(List<String> words) {
        Map<String, String> options = new LinkedHashMap<>();
        for (String word : words.subList(1, words.size())) {
            String[] pair = word.split("=", 2);
            if (pair.length != 2) {
                throw new DoppelException("write it as: " + OPEN);
            }
            options.put(pair[0].toLowerCase(Locale.ROOT), pair[1]);
        }
        Optional<PasswordVerifier> password = Optional.ofNullable(options.remove("password"))
                .filter(text -> !text.isEmpty())
                .map(PasswordVerifier::of);
        return new RoomPlan(words.get(0), password, options, false);
    }

    private Reply handOver(String name) {
        Hosted hosted = Verb.find(server, name);
        if (!hosted.room().hasStandby()) {
            throw new DoppelException(
                    "nobody stands by to host; that takes --migration here, and a player with --will-host");
        }
        server.rooms().handOver(hosted, "the host has left the game");
        return Reply.of("handed " + hosted.name() + " over", "handedOver", hosted.name());
    }

    private Reply close(String name) {
        Hosted hosted = Verb.find(server, name);
        if (server.rooms().all().stream().noneMatch(other -> other != hosted && !other.isTemporary())) {
            throw new DoppelException(hosted.name() + " is the last room; quit stops the server");
        }
        server.rooms().close(hosted, "the room has been closed", true);
        return Reply.of("closed " + hosted.name(), "closed", hosted.name());
    }
}
