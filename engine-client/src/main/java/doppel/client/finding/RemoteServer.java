package doppel.client.finding;

import doppel.common.Versions;
import doppel.common.identity.PasswordVerifier;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Link;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Service;
import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;

/** A server, as the requests that can be run at it. Each takes a connection of its own. */
public record RemoteServer(Supplier<Link> dialer) {
    /** A save of a large world takes its time. */
    private static final Duration COMMAND_PATIENCE = Duration.ofMinutes(5);

    /** A new link, such as a client needs. */
    public Link dial() {
        return dialer.get();
    }

    public Service.RoomList rooms() {
        try (ServiceCall call = new ServiceCall(dial())) {
            return call.ask(new Service.ListRooms(Versions.PROTOCOL), Service.RoomList.class);
        }
    }

    /**
     * Opens a temporary room.
     *
     * @param password empty for none
     */
    public RoomInfo create(String name, String password, Map<String, String> options) {
        PasswordVerifier verifier =
                password.isEmpty() ? new PasswordVerifier(new byte[0], new byte[0]) : PasswordVerifier.of(password);
        Service.CreateRoom request =
                new Service.CreateRoom(Versions.PROTOCOL, name, verifier.salt(), verifier.secret(), options);
        try (ServiceCall call = new ServiceCall(dial())) {
            return call.ask(request, Service.RoomList.class).rooms().stream()
                    .findFirst()
                    .orElseThrow(() -> new MalformedException("the server has not said which room it opened"));
        }
    }

    /** The files that a room uses, and which of them the server hands out. */
    public Service.FileList files(String room, String password) {
        try (ServiceCall call = new ServiceCall(dial())) {
            return files(call, room, password);
        }
    }

    static Service.FileList files(ServiceCall call, String room, String password) {
        Packet.Challenge challenge = call.ask(new Service.ListFiles(Versions.PROTOCOL, room), Packet.Challenge.class);
        byte[] proof = PasswordVerifier.answer(password, challenge.passwordSalt(), challenge.nonce());
        return call.ask(new Packet.Proof(new byte[0], proof), Service.FileList.class);
    }

    /** Runs one command at the server's console. */
    public Service.Answer order(PlayerKey key, String line) {
        try (ServiceCall call = new ServiceCall(dial())) {
            Service.Order order = new Service.Order(Versions.PROTOCOL, key.publicKey(), line);
            Packet.Challenge challenge = call.ask(order, Packet.Challenge.class);
            byte[] signature =
                    key.sign(order.toSign(challenge.nonce(), call.link().pin()));
            call.send(new Packet.Proof(signature, new byte[0]));
            return call.await(Service.Answer.class, COMMAND_PATIENCE);
        }
    }
}
