package doppel.server.admin;

import doppel.common.DoppelException;
import doppel.server.game.GameCommand;
import doppel.server.host.OpenRoom;
import doppel.server.host.Server;
import doppel.server.room.Room;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;

/** One of the console's commands. Words in capitals in its usage stand for its argument. */
record ConsoleCommand(String usage, String purpose, Action action) {
    /** Starts a command. It may be called on any thread. */
    interface Action {
        /** @param room the name or code of the room that is meant; empty for the first */
        CompletableFuture<Reply> run(String room, String argument);
    }

    /** A command that is over at once, on the server's thread. */
    static ConsoleCommand inRoom(Server server, String usage, String purpose, BiFunction<Room, String, Reply> action) {
        return new ConsoleCommand(
                usage,
                purpose,
                (room, argument) ->
                        server.call(() -> action.apply(find(server, room).room(), argument)));
    }

    /** Starts something that may take long and touches one room alone. It runs on that room's thread. */
    static CompletableFuture<Reply> apart(Server server, String room, Function<Room, CompletableFuture<Reply>> action) {
        return server.call(() -> room)
                .thenComposeAsync(name -> find(server, name).start(action), server::execute);
    }

    static ConsoleCommand inServer(Server server, String usage, String purpose, Function<String, Reply> action) {
        return new ConsoleCommand(usage, purpose, (room, argument) -> server.call(() -> action.apply(argument)));
    }

    static OpenRoom find(Server server, String room) {
        return server.rooms()
                .find(room)
                .orElseThrow(() -> new DoppelException(
                        room.isEmpty()
                                ? "no room is running"
                                : "there is no room called " + room + "; rooms lists them"));
    }

    String name() {
        return usage.split(" ", 2)[0];
    }

    CompletableFuture<Reply> run(String room, String argument) {
        return GameCommand.fits(usage, argument)
                ? action.run(room, argument)
                : CompletableFuture.failedFuture(new DoppelException("write it as: " + usage));
    }
}
