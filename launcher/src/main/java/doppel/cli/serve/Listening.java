package doppel.cli.serve;

import doppel.cli.process.Terminal;
import doppel.common.link.Address;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Where a server can be reached.
 *
 * @param pin of its certificate; empty without TLS
 * @param codes of its rooms, by their names
 */
public record Listening(Address game, Optional<Address> http, String pin, Map<String, String> codes) {
    private static final Logger LOG = LoggerFactory.getLogger(Listening.class);

    /** Prints the one line that scripts wait for. What else people need goes to the log. */
    void announce(Terminal terminal) {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("listening", game.toString()));
        http.ifPresent(address -> {
            fields.put("http", address.toString());
            LOG.info("HTTP and WebSocket on {}", address);
        });
        if (!pin.isEmpty()) {
            fields.put("pin", pin);
            LOG.info("TLS is on; the certificate's pin is {}", pin);
        }
        fields.put("codes", codes);
        codes.forEach((room, code) -> LOG.info("room {} has the code {}", room, code));
        terminal.result("listening on " + game, fields);
    }
}
