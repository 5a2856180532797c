package doppel.cli.process;

import doppel.common.identity.KeyRing;
import doppel.common.identity.PlayerKey;
import doppel.common.socket.KnownServers;
import java.nio.file.Path;

/** Where a user's certificate, admin key and pins are kept. Each is made when it is first needed. */
public record Credentials(Home home) {
    /** With its private key. */
    public Path certificateFile() {
        return home.data().resolve("certificate.pem");
    }

    /** Kept apart from the players' keys, which sign whatever any server asks. */
    public PlayerKey adminKey() {
        return new KeyRing(home.data().resolve("admin")).keyOf("admin");
    }

    public KnownServers knownServers() {
        return new KnownServers(home.config().resolve("known-servers.txt"));
    }
}
