package doppel.server.succession;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;

/**
 * What a standby shows its primary to bring a game back. A dedicated standby's has a second half, after a dot, which
 * players are never told: anyone may volunteer, and must not gain an admin's say by it.
 */
public final class Tickets {
    private Tickets() {}

    public static String of(HostProfile host, String lineage) {
        return host.secret("return " + lineage) + "." + host.secret("admin " + lineage);
    }

    public static String forPlayers(String ticket) {
        return ticket.split("\\.", 2)[0];
    }

    public static boolean isSame(String own, String shown) {
        return MessageDigest.isEqual(own.getBytes(UTF_8), shown.getBytes(UTF_8));
    }
}
