package doppel.server.admin;

import doppel.common.identity.PlayerKey;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.Service;

/**
 * The server that a dedicated standby or a relay is fed by.
 *
 * @param key one of its admins'
 */
public record Upstream(Migration.Contact contact, Dialer dialer, PlayerKey key) {
    public Link dial() {
        return dialer.dial(contact);
    }

    /** The answer that its {@link AdminCheck} waits for. */
    public Packet.Proof prove(Service.Order order, Packet.Challenge challenge, Link link) {
        return new Packet.Proof(key.sign(order.toSign(challenge.nonce(), link.pin())), new byte[0]);
    }
}
