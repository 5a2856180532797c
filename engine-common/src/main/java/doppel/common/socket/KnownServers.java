package doppel.common.socket;

import doppel.common.DoppelException;
import doppel.common.link.Address;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The pin that each server had when it was first met, in a text file of one {@code ADDRESS PIN} a line. A server that
 * comes with another, or without TLS, is not spoken to until the user has accepted that.
 */
public final class KnownServers {
    /** @param presented empty if the server has stopped using TLS */
    public record Mismatch(Address address, String known, String presented) {
        public String warning() {
            return (presented.isEmpty()
                            ? address + " used TLS before, and now does not"
                            : "the certificate of " + address + " has changed, from " + known + " to " + presented)
                    + "; someone may be posing as the server";
        }
    }

    private final Path file;

    public KnownServers(Path file) {
        this.file = file;
    }

    /** @param mismatched is told, on the network's thread, before the connection is given up */
    public ServerTrust trust(Address address, Consumer<Mismatch> mismatched) {
        return pin -> meet(address, pin).ifPresent(mismatch -> {
            mismatched.accept(mismatch);
            throw new DoppelException("warning: " + mismatch.warning()
                    + ". If its operator confirms the change, add --accept-certificate");
        });
    }

    private synchronized Optional<Mismatch> meet(Address address, String pin) {
        String known = read().get(key(address));
        if (known == null) {
            accept(address, pin);
        }
        return known == null || known.equals(pin) ? Optional.empty() : Optional.of(new Mismatch(address, known, pin));
    }

    /** Expects this pin from now on, or none if it is empty. */
    public synchronized void accept(Address address, String pin) {
        if (!pin.equals(read().getOrDefault(key(address), ""))) {
            WordFile.edit(
                    file,
                    line -> line.words().get(0).equalsIgnoreCase(key(address)),
                    pin.isEmpty() ? List.of() : List.of(key(address) + " " + pin));
        }
    }

    private Map<String, String> read() {
        Map<String, String> pins = new LinkedHashMap<>();
        for (WordFile.Line line : WordFile.read(file)) {
            if (line.words().size() != 2) {
                throw line.wrong("a line is \"ADDRESS:PORT PIN\"");
            }
            pins.put(
                    line.words().get(0).toLowerCase(Locale.ROOT),
                    line.words().get(1).toLowerCase(Locale.ROOT));
        }
        return pins;
    }

    private static String key(Address address) {
        return address.toString().toLowerCase(Locale.ROOT);
    }
}
