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
import doppel.server.game.Game;
import doppel.server.host.Server;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** A standby's server on a real port. The port stays shut until the host asks for a standby. */
public final class StandbyPort implements StandbyHost.Site {
    /** Everyone who looks for a lost game asks several times a second, and many may share an address. */
    private static final int ATTEMPTS_PER_MINUTE = 6000;

    private final Link toHost;
    private final int port;
    private final Path certificateFile;
    private final LocalServer local;
    private volatile boolean hosting;

    /**
     * @param toHost the port is opened on this link's own address, with TLS if the link has it
     * @param port 0 takes a free one
     * @param certificateFile holds this machine's certificate, and is made when it is first needed
     * @param games for the saves that its console loads
     */
    public StandbyPort(Link toHost, int port, Path certificateFile, Function<Setting, Game> games) {
        this.toHost = toHost;
        this.port = port;
        this.certificateFile = certificateFile;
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
    public Migration.Volunteer open() {
        Endpoints endpoints = local.endpoints();
        Address address = endpoints.address().orElseGet(() -> {
            endpoints.setGate(new ConnectionGate(
                    toHost.pin().isEmpty() ? Optional.empty() : Optional.of(Certificate.own(certificateFile)),
                    new AddressLimits(
                            AddressLimits.Limit.remote(Limits.PLAYERS),
                            AddressLimits.Limit.remote(ATTEMPTS_PER_MINUTE),
                            System::nanoTime)));
            return endpoints.listen(new Address(toHost.ownAddress(), port));
        });
        return new Migration.Volunteer(address.port(), endpoints.pin());
    }

    @Override
    public Link connect() {
        hosting = true;
        server().execute(() -> server().rooms().onClosed(room -> hosting = false));
        return local.connect();
    }

    @Override
    public void close() {
        local.close();
    }
}
