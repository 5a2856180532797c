package doppel.cli.join;

import doppel.cli.process.Terminal;
import doppel.client.finding.Finder;
import doppel.client.finding.FoundRoom;
import doppel.common.link.Address;
import doppel.common.socket.Network;
import doppel.common.wire.RoomInfo;
import doppel.tools.export.Spreadsheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code doppel servers}. */
@Command(
        name = "servers",
        sortOptions = false,
        description = "List the rooms on the local network and at a lobby, or on one server.")
public final class ServersCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "HOST[:PORT]", description = "Ask this server, and nobody else.")
    private @Nullable String server;

    @Option(names = "--game", paramLabel = "NAME", description = "Only the rooms of this game. Default: all.")
    private String game = "";

    @Option(names = "--no-lan", description = "Do not search the local network.")
    private boolean noLan;

    @Mixin
    private FindOptions finding = new FindOptions();

    public ServersCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** What one source has found is shown even if the other fails. */
    @Override
    public Integer call() {
        try (Network network = new Network()) {
            Finder finder = finding.finder(network, terminal.home(), mismatch -> {});
            Finder.Survey survey = server == null
                    ? finder.survey(game, !noLan)
                    : new Finder.Survey(finder.atServer(Address.parse(server)), List.of());
            List<FoundRoom> rooms = survey.rooms().stream()
                    .filter(found -> game.isEmpty() || found.room().game().equals(game))
                    .toList();
            if (terminal.isJson()) {
                rooms.forEach(room -> terminal.result(fields(room)));
            } else if (!rooms.isEmpty()) {
                terminal.out().println(table(rooms));
            }
            survey.failures().forEach(terminal::error);
            if (rooms.isEmpty() && survey.failures().isEmpty()) {
                terminal.err().println("no room was found");
            }
            return survey.failures().isEmpty() ? 0 : 1;
        }
    }

    private static Map<String, @Nullable Object> fields(FoundRoom found) {
        RoomInfo room = found.room();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("source", found.source().name().toLowerCase(Locale.ROOT));
        fields.put("server", found.server());
        fields.put("address", found.address().toString());
        fields.put("room", room.name());
        fields.put("code", room.code());
        fields.put("game", room.game());
        fields.put("map", room.map());
        fields.put("mode", room.mode());
        fields.put("playerCount", room.players());
        fields.put("maxPlayers", room.maxPlayers());
        fields.put("password", room.password());
        fields.put("ping", found.pingMillis().isPresent() ? found.pingMillis().getAsInt() : null);
        fields.put("data", room.data());
        return fields;
    }

    private static String table(List<FoundRoom> rooms) {
        Spreadsheet sheet =
                new Spreadsheet("CODE", "SERVER", "ROOM", "ADDRESS", "MAP", "MODE", "PLAYERS", "PING", "NOTES");
        rooms.forEach(room -> sheet.add(cells(room).toArray()));
        return sheet.text();
    }

    private static List<String> cells(FoundRoom found) {
        RoomInfo room = found.room();
        List<String> notes = new ArrayList<>(List.of(room.game()));
        if (room.password()) {
            notes.add("password");
        }
        room.data().forEach((key, value) -> notes.add(key + " " + value));
        return List.of(
                room.code(),
                found.server(),
                room.name(),
                found.address().toString(),
                room.map(),
                room.mode(),
                room.players() + "/" + room.maxPlayers(),
                found.pingMillis().isPresent() ? found.pingMillis().getAsInt() + " ms" : "-",
                String.join(", ", notes));
    }
}
