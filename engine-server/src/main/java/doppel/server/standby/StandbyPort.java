package doppel.server.standby;

import doppel.common.Limits;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.socket.AddressLimits;
import doppel.common.socket.Certificate;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.Network;
import doppel.common.wire.Migration;
import doppel.server.admission.Bans;
import doppel.server.host.Server;
import doppel.server.host.ServerThread;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A standby's server on a real port. Neither the port nor a thread exists until the host asks for a standby. */
public final class StandbyPort implements StandbyHost.Site {
    /** Everyone who looks for a lost game asks several times a second, and many may share an address. */
    private static final int ATTEMPTS_PER_MINUTE = 6000;

    private final Network network;
    private final Link toHost;
    private final int port;
    private final Path certificateFile;
    private @Nullable ServerThread running;
    private Network.@Nullable Listener listener;
    private String pin = "";
    private volatile boolean hosting;

    /**
     * @param toHost the port is opened on this link's own address, with TLS if the link has it
     * @param port 0 takes a free one
     * @param certificateFile holds this machine's certificate, and is made when it is first needed
     */
    public StandbyPort(Network network, Link toHost, int port, Path certificateFile) {
        this.network = network;
        this.toHost = toHost;
        this.port = port;
        this.certificateFile = certificateFile;
    }

    public synchronized ServerThread running() {
        if (running == null) {
            running = new ServerThread(new Bans(null));
        }
        return running;
    }

    /** Whether the game has come here, and has not left again. */
    public boolean isHosting() {
        return hosting;
    }

    /** Where it takes connections, once it does. */
    public synchronized Optional<Address> address() {
        return Optional.ofNullable(listener).map(Network.Listener::address);
    }

    @Override
    public Server server() {
        return running().server();
    }

    @Override
    public synchronized Migration.Volunteer open() {
        if (listener == null) {
            ConnectionGate gate = new ConnectionGate(
                    toHost.pin().isEmpty() ? Optional.empty() : Optional.of(Certificate.own(certificateFile)),
                    new AddressLimits(
                            AddressLimits.Limit.remote(Limits.PLAYERS),
                            AddressLimits.Limit.remote(ATTEMPTS_PER_MINUTE),
                            System::nanoTime));
            pin = gate.pin();
            listener = network.listen(new Address(toHost.ownAddress(), port), gate, server()::accept);
        }
        return new Migration.Volunteer(listener.address().port(), pin);
    }

    @Override
    public Link connect() {
        hosting = true;
        server().execute(() -> server().rooms().onClosed(room -> hosting = false));
        return running().connect();
    }

    /** It must not hold the lock while it waits: the server's thread takes that to reach the worker for its autosave. */
    @Override
    public void close() {
        synchronized (this) {
            if (listener != null) {
                listener.close();
            }
        }
        running().close();
    }
}
