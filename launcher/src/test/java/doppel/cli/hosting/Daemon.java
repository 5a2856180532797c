package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Background;
import doppel.cli.Doppel;
import doppel.common.link.Address;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code doppel serve} or {@code doppel lobby} on loopback, run by its command line on a thread of this process. */
final class Daemon implements AutoCloseable {
    final JsonNode greeting;
    final Address address;

    private final Background command;

    private Daemon(Background command) {
        this.command = command;
        greeting = command.next();
        address = Address.parse(greeting.path("listening").asText());
    }

    /** In the built-in world with no monsters, unless the flags say otherwise. */
    static Daemon serve(Path home, Object... flags) throws IOException {
        return of(home, "serve --iwad builtin --no-monsters --autosave 0 --lan-port 0", flags);
    }

    static Daemon of(Path home, String command, Object... flags) throws IOException {
        return of(new Doppel(home), command, flags);
    }

    static Daemon of(Doppel doppel, String command, Object... flags) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of((command + " --bind 127.0.0.1 --port 0").split(" ")));
        arguments.addAll(List.of(flags));
        return new Daemon(doppel.startHere(arguments.toArray()));
    }

    JsonNode ask(String line) {
        return command.ask(line);
    }

    List<String> players(String room) {
        return ask("in " + room + " status").path("players").findValuesAsText("name");
    }

    String code(String room) {
        return greeting.path("codes").path(room).asText();
    }

    String errors() {
        return command.errors();
    }

    int awaitExit() {
        return command.status();
    }

    /** As SIGTERM does. */
    @Override
    public void close() throws IOException {
        command.close();
        assertThat(awaitExit()).as(command.errors()).isZero();
    }
}
