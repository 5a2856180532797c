package doppel.server.admin;

import doppel.common.DoppelException;
import doppel.common.wire.RoomInfo;
import doppel.server.host.OpenRoom;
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
record RoomCommands(Server server) {
    private static final String OPEN = "open NAME [KEY=VALUE]...";

    List<ConsoleCommand> all() {
        return List.of(
                ConsoleCommand.inServer(server, "rooms", "list the rooms, with their codes", none -> list()),
                new ConsoleCommand(
                        OPEN, "open a room, as in: open duel map=MAP07 max-players=2", (room, words) -> open(words)),
                ConsoleCommand.inServer(server, "close NAME", "save a room and end it for everyone", this::close),
                new ConsoleCommand(
                        "handover",
                        "leave a room's game to a standby, or every room to a dedicated one",
                        (room, none) -> server.call(() -> handOver(room))));
    }

    private Reply list() {
        List<RoomInfo> rooms = server.listing().rooms();
        return Reply.of(rooms.stream().map(RoomCommands::describe).collect(Collectors.joining("\n")), "rooms", rooms);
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
        return new RoomPlan(words.get(0), Optional.empty(), options, false);
    }

    private Reply handOver(String name) {
        OpenRoom entry = ConsoleCommand.find(server, name);
        if (!entry.room().migration().hasStandby()) {
            throw new DoppelException(
                    "nobody who can be reached stands by to host; that takes serve --standby-for, or --migration without fog here and a player with --will-host");
        }
        List<OpenRoom> moving = server.rooms().all().stream()
                .filter(other -> other == entry
                        || (name.isEmpty() && other.room().migration().hasDedicatedStandby()))
                .toList();
        List<String> names = moving.stream().map(OpenRoom::name).toList();
        server.rooms().handOver(moving, "the host has left the game");
        return new Reply(
                "handed " + String.join(", ", names) + " over", Map.of("handedOver", entry.name(), "rooms", names));
    }

    private Reply close(String name) {
        OpenRoom entry = ConsoleCommand.find(server, name);
        if (server.rooms().all().stream().noneMatch(other -> other != entry && !other.isTemporary())) {
            throw new DoppelException(entry.name() + " is the last room; quit stops the server");
        }
        server.rooms().close(entry, "the room has been closed", true);
        return Reply.of("closed " + entry.name(), "closed", entry.name());
    }
}
