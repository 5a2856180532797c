package doppel.common.socket;

import static doppel.common.socket.Links.LOOPBACK;
import static doppel.common.socket.Links.end;
import static doppel.common.socket.Links.next;
import static doppel.common.socket.Links.send;
import static doppel.common.socket.Links.take;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.Limits;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;
import doppel.common.wire.WireOut;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    private static final byte[] SECRET = "what only the server may read".getBytes(UTF_8);

    private final Network network = new Network();
    private final Queue<Link> accepted = new ConcurrentLinkedQueue<>();
    private final List<Link> used = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        used.forEach(Link::close);
        accepted.forEach(Link::close);
        network.close();
    }

    private Address listen(ConnectionGate gate) {
        return network.listen(LOOPBACK, gate, accepted::add).address();
    }

    private Certificate certificate(String name) {
        return Certificate.own(folder.resolve(name));
    }

    private Link connect(Address address, ServerTrust trust) {
        Link link = network.connect(address, trust);
        used.add(link);
        send(link, SECRET);
        return link;
    }

    private Link takeServersEnd() {
        Link link = take(accepted);
        used.add(link);
        return link;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void clientFindsOutWhetherTheServerWantsTls(boolean tls) {
        ConnectionGate gate = tls ? ConnectionGate.tls(certificate("a.pem")) : ConnectionGate.plain();
        Link client = connect(listen(gate), ServerTrust.ANYONE);
        Link server = take(accepted);
        assertThat(next(server)).isEqualTo(SECRET);

        byte[] large = new byte[Limits.PACKET_BYTES];
        new Random(1).nextBytes(large);
        server.send(large);
        server.close();

        assertThat(next(client)).isEqualTo(large);
        assertThat(end(client)).contains("lost");
        assertThat(client.pin()).isEqualTo(server.pin()).hasSize(tls ? 64 : 0);
    }

    @Test
    void worksOverIpv6() {
        Address bound = network.listen(Address.parse("[::1]:0"), ConnectionGate.plain(), accepted::add)
                .address();
        connect(Address.parse(bound.toString()), ServerTrust.ANYONE);
        Link server = takeServersEnd();
        assertThat(bound.toString()).startsWith("[::1]:");
        assertThat(server.peer()).isEqualTo("::1");
        assertThat(next(server)).isEqualTo(SECRET);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingIsSentToAServerWithoutTheExpectedPin(boolean tls) {
        Address impostor = listen(tls ? ConnectionGate.tls(certificate("b.pem")) : ConnectionGate.plain());
        assertThat(end(connect(impostor, ServerTrust.pinned(certificate("a.pem").pin()))))
                .contains("does not have the certificate");
        for (Link server : accepted) {
            end(server);
            assertThat(server.poll()).isNull();
        }
    }

    @Test
    void changedCertificateIsWarnedOfUntilAccepted() {
        Address address = Address.parse("Example.org");
        Path file = folder.resolve("known.txt");
        List<KnownServers.Mismatch> warnings = new ArrayList<>();
        new KnownServers(file).trust(address, warnings::add).check("aa");
        ServerTrust later = new KnownServers(file).trust(Address.parse("example.org:13666"), warnings::add);

        later.check("aa");
        assertThatThrownBy(() -> later.check("bb")).hasMessageContaining("has changed, from aa to bb");
        assertThatThrownBy(() -> later.check("")).hasMessageContaining("used TLS before");
        assertThat(warnings).extracting(KnownServers.Mismatch::presented).containsExactly("bb", "");

        new KnownServers(file).accept(address, "bb");
        later.check("bb");
        assertThatThrownBy(() -> later.check("aa")).hasMessageContaining("has changed");
    }

    @Test
    void plainPacketsAreTurnedAwayByATlsServer() throws IOException {
        Address address = listen(ConnectionGate.tls(certificate("a.pem")));
        try (Socket socket = new Socket(address.host(), address.port())) {
            socket.getOutputStream().write(new WireOut().counted(SECRET).toBytes());
            assertThat(Packet.decode(new WireIn(socket.getInputStream().readAllBytes()).counted()))
                    .isEqualTo(new Packet.Goodbye(Packet.Goodbye.Cause.DENIED, "this server takes only TLS"));
        }
        assertThat(accepted).isEmpty();
    }

    @Test
    void addressOverItsLimitIsToldSoAndGetsInOnceAnotherHasLeft() {
        AddressLimits limits =
                new AddressLimits(new AddressLimits.Limit(1, true), AddressLimits.Limit.remote(1), System::nanoTime);
        Address address = listen(new ConnectionGate(Optional.empty(), limits));
        Link first = connect(address, ServerTrust.ANYONE);
        take(accepted);

        assertThat(Packet.decode(next(connect(address, ServerTrust.ANYONE))))
                .isEqualTo(new Packet.Goodbye(
                        Packet.Goodbye.Cause.DENIED, "your address is at the limit of 1 connections"));

        first.close();
        Links.await().until(() -> limits.openConnections() == 0);
        connect(address, ServerTrust.ANYONE);
        assertThat(next(takeServersEnd())).isEqualTo(SECRET);
    }

    @Test
    void strangerMayNotSendALargePacket() {
        Link client = connect(listen(ConnectionGate.plain()), ServerTrust.ANYONE);
        send(client, new byte[Limits.PACKET_BYTES_BEFORE_ADMISSION + 1]);
        Link server = take(accepted);
        next(server);
        assertThat(end(server)).isEqualTo("a packet is over the limit of 4096 bytes");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void peerThatIsNotPolledIsLeftWaiting(boolean tls) {
        Link client = connect(
                listen(tls ? ConnectionGate.tls(certificate("a.pem")) : ConnectionGate.plain()), ServerTrust.ANYONE);
        takeServersEnd();
        for (int packet = 0; packet < 8000; packet++) {
            send(client, new byte[4000]);
        }
        Links.await().during(Duration.ofSeconds(1)).until(client::isBacklogged);
    }

    @Test
    void anotherProtocolIsNamedAsSuch() throws IOException {
        try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getByName(LOOPBACK.host()))) {
            Link client = connect(new Address(LOOPBACK.host(), other.getLocalPort()), ServerTrust.ANYONE);
            try (Socket socket = other.accept()) {
                socket.getOutputStream().write("SSH-2.0-OpenSSH\r\n".getBytes(UTF_8));
                assertThat(end(client)).contains("not a Doppel server");
            }
        }
    }
}
