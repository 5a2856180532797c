package doppel.cli.serve;

import doppel.cli.process.Terminal;
import doppel.server.admin.Console;
import doppel.server.admin.Reply;
import doppel.server.assembly.Endpoints;
import doppel.server.assembly.LocalServer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes a server's console commands from standard input, one at a time, and prints one reply for each. */
record StandardConsole(Console console, Terminal terminal, Runnable afterQuit) {
    private static final Logger LOG = LoggerFactory.getLogger(StandardConsole.class);

    /** Says where the server listens, and starts reading. The server goes on when the input ends. */
    static StandardConsole start(LocalServer local, Terminal terminal, Runnable afterQuit) {
        announce(local, terminal);
        StandardConsole started = new StandardConsole(local.console(), terminal, afterQuit);
        Console.readLines(terminal.in(), started::answer);
        return started;
    }

    /** Prints the one line that scripts wait for. What else people need goes to the log. */
    private static void announce(LocalServer local, Terminal terminal) {
        Endpoints endpoints = local.endpoints();
        String game = endpoints.address().orElseThrow().toString();
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("listening", game));
        endpoints.httpAddress().ifPresent(address -> {
            fields.put("http", address.toString());
            LOG.info("HTTP and WebSocket on {}", address);
        });
        if (!endpoints.pin().isEmpty()) {
            fields.put("pin", endpoints.pin());
            LOG.info("TLS is on; the certificate's pin is {}", endpoints.pin());
        }
        Map<String, String> codes = new LinkedHashMap<>();
        local.run(() -> local.server().listing().rooms().forEach(room -> codes.put(room.name(), room.code())));
        fields.put("codes", codes);
        codes.forEach((room, code) -> LOG.info("room {} has the code {}", room, code));
        terminal.result("listening on " + game, fields);
    }

    private synchronized void answer(String line) {
        try {
            Reply reply = console.run(line).join();
            terminal.result(reply.text(), reply.fields());
            if (reply.fields().containsKey("quit")) {
                afterQuit.run();
            }
        } catch (CompletionException e) {
            String cause = Terminal.explain(e.getCause() == null ? e : e.getCause());
            terminal.result("error: " + cause, Map.of("error", cause));
        }
    }

    /** Waits for a reply that is being made, such as the one to {@code quit}. */
    synchronized void finish() {
        terminal.out().flush();
    }
}
