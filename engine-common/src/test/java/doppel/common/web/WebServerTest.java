package doppel.common.web;

import static doppel.common.socket.Links.next;
import static doppel.common.socket.Links.take;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.socket.AddressLimits;
import doppel.common.socket.ConnectionGate;
import doppel.common.socket.Links;
import doppel.common.socket.Network;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The other end is the JDK's own WebSocket client, or bytes written by hand. */
class WebServerTest {
    private final Network network = new Network();
    private final Queue<Link> accepted = new ConcurrentLinkedQueue<>();
    private final ConnectionGate gate = new ConnectionGate(
            Optional.empty(),
            new AddressLimits(AddressLimits.Limit.remote(100), AddressLimits.Limit.remote(2), System::nanoTime));
    private final Address address = WebServer.listen(
                    network,
                    Links.LOOPBACK,
                    gate,
                    new Routes()
                            .get(
                                    "/echo/*",
                                    request -> WebResponse.text(
                                            200, request.rest() + request.parameter("q") + " " + request.peer()))
                            .getLater(
                                    "/stopped",
                                    request -> CompletableFuture.failedFuture(new DoppelException("it has stopped")))
                            .allowOrigin("https://Friend.example/")
                            .links("/ws", gate, accepted::add))
            .address();

    private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();

    @AfterEach
    void close() {
        accepted.forEach(Link::close);
        network.close();
    }

    private String ask(String requestLine, String... headers) throws IOException {
        try (Socket socket = new Socket(address.host(), address.port())) {
            String head = Arrays.stream(headers).map(header -> header + "\r\n").collect(Collectors.joining());
            socket.getOutputStream().write((requestLine + " HTTP/1.1\r\n" + head + "\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private WebSocket open(String origin) {
        WebSocket.Listener listener = new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
                heard.add(UTF_8.decode(data).toString());
                socket.request(1);
                return null;
            }

            @Override
            public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
                heard.add(status);
                return null;
            }
        };
        return HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create("ws://" + address + "/ws"), listener)
                .join();
    }

    @Test
    void answersItsRoutesAndNamesWhatIsWrongWithOtherRequests() throws IOException {
        assertThat(ask("GET /echo/a%20b?q=c")).startsWith("HTTP/1.1 200").endsWith("\r\n\r\na bc 127.0.0.1\n");
        assertThat(ask("HEAD /echo/a")).startsWith("HTTP/1.1 200").endsWith("\r\n\r\n");
        assertThat(ask("GET /stopped")).startsWith("HTTP/1.1 503").endsWith("it has stopped\n");
        assertThat(ask("GET /other")).startsWith("HTTP/1.1 404");
        assertThat(ask("POST /echo/a")).startsWith("HTTP/1.1 405");
        assertThat(ask("GET /echo/%zz")).startsWith("HTTP/1.1 400");
        assertThat(ask("GET /ws")).startsWith("HTTP/1.1 400");
        assertThat(ask("GET /ws", "Sec-WebSocket-Version: 13")).startsWith("HTTP/1.1 400");
    }

    @Test
    void limitsTheAddressThatALocalProxyNames() throws IOException {
        String header = "X-Forwarded-For: 127.0.0.1, 192.0.2.7";
        assertThat(ask("GET /echo/", header)).endsWith(" 192.0.2.7\n");
        ask("GET /echo/", header);
        assertThat(ask("GET /echo/", header)).startsWith("HTTP/1.1 429").contains("2 attempts a minute");
    }

    @Test
    void eachPacketIsOneBinaryMessage() {
        WebSocket browser = open("http://" + address);
        browser.sendBinary(UTF_8.encode("hel"), false).join();
        browser.sendBinary(UTF_8.encode("lo"), true).join();
        Link link = take(accepted);
        assertThat(next(link)).asString(UTF_8).isEqualTo("hello");

        link.send("one".getBytes(UTF_8));
        link.send("two".getBytes(UTF_8));
        link.close();

        Links.await().until(() -> heard.size() == 3);
        assertThat(heard).containsExactly("one", "two", WebSocket.NORMAL_CLOSURE);
    }

    @Test
    void onlyItsOwnPagesAndAllowedOnesMayConnect() {
        open("https://friend.example").abort();
        assertThatThrownBy(() -> open("https://other.example")).rootCause().hasMessageContaining("403");
    }

    @Test
    void largePacketsWaitForAdmission() {
        URI uri = URI.create("http://" + address + "/ws");
        byte[] large = new byte[100_000];
        try (Link stranger = WebSockets.link(network, uri)) {
            Links.send(stranger, large);
            assertThat(Links.end(take(accepted))).contains("lost");
        }
        try (Link player = WebSockets.link(network, uri);
                Link link = take(accepted)) {
            link.admit();
            Links.send(link, new byte[] {1});
            next(player);
            Links.send(player, large);
            assertThat(next(link)).isEqualTo(large);
        }
    }
}
