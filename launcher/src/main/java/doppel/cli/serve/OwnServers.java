package doppel.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.cli.game.ExistingWorlds;
import doppel.cli.process.Home;
import doppel.cli.process.Terminal;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.migration.Dialer;
import doppel.common.socket.ServerTrust;
import doppel.common.wire.Migration;
import doppel.server.admin.Upstream;
import doppel.server.admission.Bans;
import doppel.server.assembly.Endpoints;
import doppel.server.assembly.LocalServer;
import java.util.HexFormat;
import java.util.UUID;

/** Makes servers that have this user's bans, files and keys. */
public final class OwnServers {
    private OwnServers() {}

    /** One that stops when its last room has gone. */
    public static LocalServer forRooms(Terminal terminal) {
        LocalServer server = lasting(terminal);
        server.thread().stopWhenEmpty();
        return server;
    }

    /** One that may have no room, as a standby and a relay do. */
    static LocalServer lasting(Terminal terminal) {
        Bans bans = new Bans(terminal.home().config().resolve("bans.txt"));
        LocalServer server =
                new LocalServer(bans, setting -> ExistingWorlds.resuming(setting, terminal.home(), terminal::warn));
        server.server().profile().deriveSecretsFrom(() -> lastingSecret(terminal));
        return server;
    }

    /** The admin's key always signs one text the same way. A home that cannot hold one does not stop the game. */
    private static String lastingSecret(Terminal terminal) {
        try {
            return HexFormat.of().formatHex(terminal.home().adminKey().sign("migration".getBytes(UTF_8)));
        } catch (DoppelException e) {
            terminal.warn("standbys will not know this server after a restart: " + e.getMessage());
            return UUID.randomUUID().toString();
        }
    }

    /** Another server, as one that holds an admin's key reaches it and its standbys. */
    static Upstream upstream(Address primary, Endpoints endpoints, Home home) {
        Migration.Contact contact = new Migration.Contact(primary.host(), primary.port(), "");
        // A relay or a standby has no --accept-certificate, which would stay in its service file for good.
        ServerTrust trust = home.knownServers().trust(primary, mismatch -> {
            throw new DoppelException(
                    mismatch.warning() + ". If its operator confirms the change, run here: doppel admin " + primary
                            + " status --accept-certificate");
        });
        Dialer others = endpoints.dialer();
        Dialer dialer =
                to -> to.relay().isEmpty() && to.isSame(contact) ? endpoints.connect(primary, trust) : others.dial(to);
        return new Upstream(contact, dialer, home.adminKey());
    }
}
