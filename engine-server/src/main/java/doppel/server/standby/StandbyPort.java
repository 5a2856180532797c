package doppel.server.standby;

import doppel.common.Limits;
import doppel.common.game.Setting;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.socket.AddressLimits;
import doppel.common.socket.Certificate;
import doppel.common.socket.ConnectionGate;
import doppel.common.wire.Migration;
import doppel.server.admission.Bans;
import doppel.server.assembly.Endpoints;
import doppel.server.assembly.LocalServer;
import doppel.server.assembly.ReachSettings;
import doppel.server.game.Game;
import doppel.server.host.Server;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A willing player's server on a real port. The port stays shut until the host asks for a standby. */
public final class StandbyPort implements StandbyHost.Site {
    private static final Logger LOG = LoggerFactory.getLogger(StandbyPort.class);

    /** Everyone who looks for a lost game asks several times a second, and many may share an address. */
    private static final int ATTEMPTS_PER_MINUTE = 6000;

    /**
     * @param reach the most that it offers: it is no easier to find than the last host. With no address, it listens on
     *     the one by which it reaches the host. The gate is not used
     * @param certificateFile holds this machine's certificate, and is made when it is first needed
     */
    public record Means(ReachSettings reach, Path certificateFile, DemoPlan demos) {}

    private final Link toHost;
    private final Means means;
    private final LocalServer local;
    private Migration.Ask ask = Migration.Ask.PRIVATE;
    private boolean whole;
    private volatile boolean hosting;

    /**
     * @param toHost the port has TLS if this link has
     * @param games for the saves that its console loads
     */
    public StandbyPort(Link toHost, Means means, Function<Setting, Game> games) {
        this.toHost = toHost;
        this.means = means;
        this.local = new LocalServer(new Bans(null), games);
    }

    /** The server, if the game has come here and has not left again. */
    public Optional<LocalServer> hosting() {
        return hosting ? Optional.of(local) : Optional.empty();
    }

    @Override
    public Server server() {
        return local.server();
    }

    @Override
    public Migration.Volunteer open(Migration.Ask asked) {
        Endpoints endpoints = local.endpoints();
        Address wanted = means.reach().address();
        if (endpoints.address().isEmpty()) {
            ask = asked;
            endpoints.setGate(new ConnectionGate(
                    toHost.pin().isEmpty() ? Optional.empty() : Optional.of(Certificate.own(means.certificateFile())),
                    new AddressLimits(
                            AddressLimits.Limit.remote(Limits.PLAYERS),
                            AddressLimits.Limit.remote(ATTEMPTS_PER_MINUTE),
                            System::nanoTime)));
            endpoints.listen(wanted.host().isEmpty() ? new Address(toHost.ownAddress(), wanted.port()) : wanted);
            means.reach().listing().filter(listing -> ask.lobby()).ifPresent(endpoints::advertise);
        }
        return endpoints.volunteer(wanted.host());
    }

    @Override
    public void startHosting() {
        hosting = true;
        local.endpoints().address().ifPresent(address -> LOG.info("hosting on {}", address));
        if (!whole) {
            whole = true;
            Endpoints endpoints = local.endpoints();
            ReachSettings reach = means.reach();
            server().execute(() -> server().rooms().onClosed(room -> hosting = false));
            endpoints.obey(reach.admins());
            endpoints.offer(ask.downloads() ? reach.downloads() : ReachSettings.Downloads.NONE);
            reach.lanPort().filter(port -> ask.lan()).ifPresent(endpoints::tryToAnswerLan);
        }
    }

    @Override
    public DemoPlan demos() {
        return means.demos();
    }

    @Override
    public Link connect() {
        return local.connect();
    }

    @Override
    public void close() {
        local.close();
    }
}
