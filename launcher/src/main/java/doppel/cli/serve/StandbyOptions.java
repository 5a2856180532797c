package doppel.cli.serve;

import doppel.cli.config.HeadedOptions;
import doppel.cli.config.HelpHeading;
import doppel.cli.game.AutomaticDemos;
import doppel.cli.game.OpenedGame;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.common.doom.world.DoomSchema;
import doppel.common.game.Setting;
import doppel.common.link.Address;
import doppel.common.migration.Dialer;
import doppel.common.socket.ServerTrust;
import doppel.common.state.Schema;
import doppel.common.wire.Migration;
import doppel.server.admin.Upstream;
import doppel.server.assembly.Endpoints;
import doppel.server.assembly.LocalServer;
import doppel.server.doom.plugins.Plugins;
import doppel.server.game.Game;
import doppel.server.host.OpenRoom;
import doppel.server.standby.DedicatedSite;
import doppel.server.standby.DedicatedStandby;
import doppel.server.standby.DemoPlan;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that makes a dedicated server the standby of another. */
@HelpHeading("Network")
final class StandbyOptions extends HeadedOptions {
    @Option(
            names = "--standby-for",
            paramLabel = "HOST[:PORT]",
            description =
                    "Open no room, but take over those of that server when it stops. It must obey this user's admin key.")
    private @Nullable String primary;

    Optional<Address> primary() {
        return Optional.ofNullable(primary).map(Address::parse);
    }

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
                upstream(primary, endpoints, home),
                new DedicatedSite(local.server(), offer, demos, keepCode),
                new KnownGames(pattern.games(), pattern.plugins(), terminal),
                pattern.storage());
        local.server().poll(standby::update);
    }

    /** Another server, as one that holds an admin's key reaches it and its standbys. */
    static Upstream upstream(Address primary, Endpoints endpoints, Home home) {
        Migration.Contact contact = new Migration.Contact(primary.host(), primary.port(), "");
        ServerTrust trust = home.knownServers().trust(primary, mismatch -> {});
        Dialer others = endpoints.dialer();
        Dialer dialer =
                to -> to.relay().isEmpty() && to.isSame(contact) ? endpoints.connect(primary, trust) : others.dial(to);
        return new Upstream(contact, dialer, home.adminKey());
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
                    ? OpenedGame.resuming(setting, terminal.home(), terminal::warn)
                            .withPlugins(plugins)
                    : games.named(game);
        }
    }
}
