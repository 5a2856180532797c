package doppel.server.succession;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.migration.Dialer;
import doppel.common.wire.Bytes;
import doppel.common.wire.Migration;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a server's rooms must know of it in order to migrate. Any thread may use it. */
public final class HostProfile {
    private final Supplier<List<String>> bans;
    private volatile Dialer dialer = contact -> Dialer.nowhere();
    private volatile Migration.Contact self = new Migration.Contact("", 0, "");
    private volatile Migration.Ask offers = Migration.Ask.PRIVATE;
    private Supplier<String> seed = () -> UUID.randomUUID().toString();
    private @Nullable String root;

    /** @param bans those in force, one a line, for the standbys to keep up */
    public HostProfile(Supplier<List<String>> bans) {
        this.bans = bans;
    }

    public List<String> bans() {
        return bans.get();
    }

    /** Reaches standbys and other hosts. */
    public Dialer dialer() {
        return dialer;
    }

    public void setDialer(Dialer dialer) {
        this.dialer = dialer;
    }

    /** Its pin and its id at the lobby. Others know its address better than it does. */
    public Migration.Contact self() {
        return self;
    }

    public Migration.Ask offers() {
        return offers;
    }

    public void setReach(String pin, String relay, Migration.Ask offered) {
        self = new Migration.Contact("", 0, pin, relay);
        offers = offered;
    }

    /** Makes the secrets the same at each start, so that a restarted server is known again. It is asked at the first need. */
    public synchronized void deriveSecretsFrom(Supplier<String> lasting) {
        seed = lasting;
    }

    /** A secret for one purpose, which tells nothing of the others. */
    public synchronized String secret(String purpose) {
        if (root == null) {
            root = seed.get();
        }
        return HexFormat.of().formatHex(Bytes.sha256((purpose + "\n" + root).getBytes(UTF_8)));
    }
}
