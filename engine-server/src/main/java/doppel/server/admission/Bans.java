package doppel.server.admission;

import doppel.common.DoppelException;
import doppel.common.socket.IpAddresses;
import doppel.common.socket.WordFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The keys and addresses that are refused, kept in a text file of one ban a line. Its operator and other servers may change that at any time. */
public final class Bans {
    private static final Logger LOG = LoggerFactory.getLogger(Bans.class);
    private static final String KEY = "key";
    private static final String ADDRESS = "address";

    /**
     * @param kind {@code key} or {@code address}
     * @param value a public key, an address, or a network such as {@code 192.0.2.0/24}
     * @param note whom it was meant for
     */
    public record Ban(String kind, String value, String note) {
        @Override
        public String toString() {
            return (kind + " " + value + " " + note).strip();
        }

        /** Reads what {@link #toString} wrote. */
        public static Ban parse(String line) {
            String[] words = (line + "  ").split(" ", 3);
            return new Ban(words[0], words[1], words[2].strip());
        }

        private boolean covers(String key, String peer) {
            if (kind.equals(KEY)) {
                return value.equals(key);
            }
            return value.equals(peer) || IpAddresses.isIn(value, peer);
        }
    }

    private final @Nullable Path file;
    private List<Ban> bans = List.of();
    private String readVersion = "";

    /** @param file null to keep them in memory only */
    public Bans(@Nullable Path file) {
        this.file = file;
        if (file != null) {
            read(file);
        }
    }

    private void read(Path from) {
        String version = from.toFile().lastModified() + " " + from.toFile().length();
        if (!version.equals(readVersion)) {
            readVersion = version;
            bans = WordFile.read(from).stream().map(Bans::banOf).toList();
        }
    }

    private static Ban banOf(WordFile.Line line) {
        String kind = line.words().get(0).toLowerCase(Locale.ROOT);
        if (line.words().size() < 2
                || !(kind.equals(KEY)
                        || (kind.equals(ADDRESS)
                                && IpAddresses.isNetwork(line.words().get(1))))) {
            throw line.wrong("a ban is \"key KEY\", \"address 192.0.2.7\" or \"address 192.0.2.0/24\"");
        }
        return new Ban(kind, line.words().get(1), line.from(2));
    }

    public void banKey(String key, String note) {
        add(new Ban(KEY, key, note));
    }

    public void banAddress(String address, String note) {
        add(new Ban(ADDRESS, address, note));
    }

    /** Lifts the bans with this value or note, and says whether there were any. */
    public synchronized boolean lift(String valueOrNote) {
        Predicate<Ban> lifted =
                ban -> ban.value().equals(valueOrNote) || ban.note().equalsIgnoreCase(valueOrNote);
        boolean any = all().stream().anyMatch(lifted);
        if (any) {
            change(lifted, List.of());
        }
        return any;
    }

    /** As the file has them now. While that has a mistake in it, they stay as they were. */
    public synchronized List<Ban> all() {
        try {
            if (file != null) {
                read(file);
            }
        } catch (DoppelException e) {
            LOG.warn("{}; the earlier bans stay in force", e.getMessage());
        }
        return bans;
    }

    /** One ban a line, as in the file. */
    public List<String> lines() {
        return all().stream().map(Ban::toString).toList();
    }

    /** @param key empty where only the address is known */
    public boolean covers(String key, String peer) {
        return all().stream().anyMatch(ban -> ban.covers(key, peer));
    }

    /** @throws DoppelException if the file cannot be written; the ban is then not made */
    public synchronized void add(Ban ban) {
        if (!all().contains(ban)) {
            change(other -> false, List.of(ban));
        }
    }

    private void change(Predicate<Ban> lifted, List<Ban> added) {
        if (file != null) {
            WordFile.edit(
                    file,
                    line -> lifted.test(banOf(line)),
                    added.stream().map(Ban::toString).toList());
            readVersion = "";
        }
        bans = Stream.concat(bans.stream().filter(lifted.negate()), added.stream())
                .toList();
    }
}
