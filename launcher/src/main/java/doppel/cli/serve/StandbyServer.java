package doppel.cli.serve;

import doppel.cli.game.AutomaticDemos;
import doppel.cli.game.ExistingWorlds;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.common.doom.world.DoomSchema;
import doppel.common.game.Setting;
import doppel.common.link.Address;
import doppel.common.state.Schema;
import doppel.common.wire.Migration;
import doppel.server.assembly.Endpoints;
import doppel.server.assembly.LocalServer;
import doppel.server.doom.plugins.Plugins;
import doppel.server.game.Game;
import doppel.server.host.OpenRoom;
import doppel.server.standby.DedicatedSite;
import doppel.server.standby.DedicatedStandby;
import doppel.server.standby.DemoPlan;
import java.util.List;
import java.util.function.Consumer;

/** Makes a dedicated server the standby of another. */
final class StandbyServer {
    private StandbyServer() {}

    /** Starts to stand by, on a server whose ports are open. */
    static void start(
            Address primary,
            int port,
            LocalServer local,
            RoomMaker pattern,
            List<DedicatedRoomOptions> rooms,
            Terminal terminal) {
        Home home = terminal.home();
        Endpoints endpoints = local.endpoints();
        DemoPlan demos = (room, wasRecorded) -> {
            String name = room.settings().name();
            DedicatedRoomOptions options = rooms.stream()
                    .filter(table -> table.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElse(rooms.get(0));
            options.demoOf(name)
                    .ifPresentOrElse(
                            room.broadcast()::startRecording,
                            () -> new AutomaticDemos(home.demos()).carryOn(room, wasRecorded));
            options.keepMatches(room);
        };
        Consumer<OpenRoom> keepCode = room -> {
            String name = room.name();
            String code = room.code();
            local.worker()
                    .execute(() -> rooms.forEach(options ->
                            options.keepCode(name, code, pattern.storage().saves(), port)));
        };
        Migration.Volunteer offer =
                endpoints.volunteer(endpoints.address().orElseThrow().host());
        DedicatedStandby standby = new DedicatedStandby(
                OwnServers.upstream(primary, endpoints, home),
                new DedicatedSite(local.server(), offer, demos, keepCode),
                new KnownGames(pattern.games(), pattern.plugins(), terminal),
                pattern.storage());
        local.server().poll(standby::update);
    }

    private record KnownGames(Games games, Plugins plugins, Terminal terminal) implements DedicatedStandby.Repertoire {
        @Override
        public Schema schema(String game) {
            return game.equals(Games.DOOM)
                    ? DoomSchema.SCHEMA
                    : games.named(game).schema();
        }

        @Override
        public Game open(String game, Setting setting) {
            return game.equals(Games.DOOM)
                    ? ExistingWorlds.resuming(setting, terminal.home(), terminal::warn)
                            .withPlugins(plugins)
                    : games.named(game);
        }
    }
}
