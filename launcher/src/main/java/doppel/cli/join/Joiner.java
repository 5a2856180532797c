package doppel.cli.join;

import doppel.cli.game.AutomaticDemos;
import doppel.cli.game.ExistingWorlds;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.cli.serve.ReachOptions;
import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.LightClient;
import doppel.client.connection.Login;
import doppel.client.doom.launch.MissingFiles;
import doppel.client.finding.Downloads;
import doppel.client.finding.RoomRoute;
import doppel.common.DoppelException;
import doppel.common.archive.SaveFolder;
import doppel.common.game.ContentFile;
import doppel.common.link.Address;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.Link;
import doppel.common.lobby.LobbyUrl;
import doppel.common.migration.Dialer;
import doppel.common.mirror.Mirror;
import doppel.common.state.World;
import doppel.common.wire.Service;
import doppel.server.assembly.ReachSettings;
import doppel.server.doom.plugins.Plugins;
import doppel.server.running.Storage;
import doppel.server.standby.DemoPlan;
import doppel.server.standby.StandbyHost;
import doppel.server.standby.StandbyPort;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Joins a room that has been found: fetches its files, and makes clients that come back when their link is lost. */
public record Joiner(RoomRoute route, Terms terms, Terminal terminal) {

    /**
     * @param hostAt present if this machine is willing to host; with no address for the one that reaches the host
     * @param download whether the user has agreed to downloads beforehand
     * @param faults to add to the link, to try the netcode
     */
    public record Terms(
            String password,
            boolean spectate,
            Optional<Address> hostAt,
            boolean download,
            long maxDownloadBytes,
            Optional<Faults> faults,
            Plugins plugins) {}

    /** @param standbyPort where it would host, if it is willing to */
    public record Joined(Client client, Optional<StandbyPort> standbyPort) {}

    /** Asks the server which files the room uses. */
    public Service.FileList listFiles() {
        return route.server().files(route.room(), terms.password());
    }

    /**
     * Returns those of the room's files that are not here and wait for the user's consent.
     * If that was given beforehand they are fetched now, with their progress in the terminal.
     */
    public List<ContentFile> prepare(Service.FileList list) {
        List<ContentFile> fetchable = MissingFiles.among(list, terminal.home().library(), downloads(), terminal::warn);
        if (!terms.download()) {
            return fetchable;
        }
        fetchable.forEach(this::fetchShowingProgress);
        return List.of();
    }

    /** Has a client with no window fetch the files of later maps too, if that was agreed beforehand. */
    void followFiles(Client client) {
        AtomicReference<List<ContentFile>> known = new AtomicReference<>();
        client.mirror().addListener(new Mirror.Listener() {
            @Override
            public void baseline(World world) {
                List<ContentFile> now = client.mirror().setting().content();
                List<ContentFile> before = known.getAndSet(now);
                if (terms.download() && before != null && !before.equals(now)) {
                    new Thread(Joiner.this::prepareOrWarn, "download").start();
                }
            }
        });
    }

    private void prepareOrWarn() {
        try {
            prepare(listFiles());
        } catch (DoppelException e) {
            terminal.warn(String.valueOf(e.getMessage()));
        }
    }

    private Downloads downloads() {
        return new Downloads(terminal.home().downloads(), terms.maxDownloadBytes());
    }

    /** @param progress is told how many bytes have come */
    public Path fetch(ContentFile file, LongConsumer progress) {
        return downloads().fetch(route.server(), route.room(), terms.password(), file, progress);
    }

    private void fetchShowingProgress(ContentFile file) {
        AtomicLong shown = new AtomicLong();
        Path kept = fetch(file, bytes -> {
            long tenths = 10 * bytes / file.size();
            if (shown.getAndSet(tenths) < tenths) {
                terminal.err()
                        .println("downloading " + file.name() + ": " + 10 * tenths + "% of " + file.size() + " bytes");
            }
        });
        terminal.err().println("kept as " + kept);
    }

    /**
     * Starts to connect, under this machine's key for the name.
     *
     * @param mayHost false for all but one of the clients in a process, which would be lost together
     */
    public Joined connect(String name, ClientGame game, boolean mayHost) {
        Home home = terminal.home();
        Login login = new Login(name, home.keys().keyOf(name), route.room(), terms.password(), terms.spectate(), "");
        Link link = route.server().dial();
        Client client = new Client(impaired(link, name), login, game);
        Dialer dialer = route.dialer();
        client.followGame(route.home(), contact -> impaired(dialer.dial(contact), name));
        if (!mayHost || terms.hostAt().isEmpty()) {
            return new Joined(client, Optional.empty());
        }
        ReachSettings reach = ReachOptions.at(
                        terms.hostAt().get(),
                        route.lobby().map(LobbyUrl::toString).orElse(""))
                .settings(home);
        DemoPlan demos = new AutomaticDemos(home.demos())::carryOn;
        StandbyPort standbyPort = new StandbyPort(
                link,
                new StandbyPort.Means(reach, home.certificateFile(), demos),
                setting -> ExistingWorlds.resuming(setting, home, terminal::warn));
        // The player's own copy of each save brings the picture, and they know which files they lack.
        Storage storage = new Storage(new SaveFolder(home.saves()), null).asGuest();
        client.offerToHost(new StandbyHost(
                standbyPort,
                setting -> ExistingWorlds.resuming(setting, home, note -> {}).withPlugins(terms.plugins()),
                storage));
        return new Joined(client, Optional.of(standbyPort));
    }

    /** Starts to connect as a guest with no mirror. The parameters are {@link LightClient}'s. */
    LightClient connectLight(String name, Map<String, String> values, @Nullable Supplier<int[]> controls) {
        Login login = new Login(name, null, route.room(), terms.password(), terms.spectate(), "");
        return new LightClient(impaired(route.server().dial(), name), login, values, controls);
    }

    private Link impaired(Link link, String name) {
        return terms.faults()
                .<Link>map(faults -> new FaultyLink(link, faults, System::nanoTime, name.hashCode()))
                .orElse(link);
    }
}
