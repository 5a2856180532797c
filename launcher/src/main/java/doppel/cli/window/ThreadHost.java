package doppel.cli.window;

import doppel.client.doom.launch.ListenServer;
import doppel.server.admin.Console;
import doppel.server.admin.Reply;
import doppel.server.host.OpenRoom;
import doppel.server.host.ServerThread;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** What is the same for any server behind a window, whether it began the game or has taken it over. */
interface ThreadHost extends ListenServer {
    ServerThread thread();

    Console console();

    @Override
    default CompletableFuture<String> command(String line) {
        return console().run(line).thenApply(Reply::text);
    }

    @Override
    default List<String> commands() {
        return console().usages();
    }

    @Override
    default String code() {
        return ofRoom(OpenRoom::code).orElse("");
    }

    @Override
    default boolean hasStandby() {
        return ofRoom(hosted -> hosted.room().hasStandby()).orElse(false);
    }

    /** Empty once the game has left this server. */
    private <T> Optional<T> ofRoom(Function<OpenRoom, T> question) {
        return thread().server()
                .call(() -> thread().server().rooms().find("").map(question))
                .exceptionally(stopped -> Optional.empty())
                .join();
    }

    @Override
    default void endForEveryone() {
        thread().end("the host has ended the game");
    }
}
