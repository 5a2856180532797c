package doppel.server.admission;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The keys and addresses that are refused, kept in a text file of one ban a line so that they outlive a restart. */
public final class Bans {
    private static final String KEY = "key";
    private static final String ADDRESS = "address";

    /** @param note whom it was meant for */
    public record Ban(String kind, String value, String note) {
        @Override
        public String toString() {
            return (kind + " " + value + " " + note).strip();
        }
    }

    private final @Nullable Path file;
    private final List<Ban> bans = new CopyOnWriteArrayList<>();

    /** @param file null to keep them in memory only */
    public Bans(@Nullable Path file) {
        this.file = file;
        if (file != null && Files.exists(file)) {
            read(file);
        }
    }

    private void read(Path from) {
        try {
            List<String> lines = new String(Files.readAllBytes(from), UTF_8)
                    .replace("\uFEFF", "")
                    .lines()
                    .toList();
            for (int index = 0; index < lines.size(); index++) {
                String[] words = lines.get(index).strip().split("\\s+", 3);
                String kind = words[0].toLowerCase(Locale.ROOT);
                if (words.length >= 2 && (kind.equals(KEY) || kind.equals(ADDRESS))) {
                    bans.add(new Ban(kind, words[1], words.length > 2 ? words[2] : ""));
                } else if (!kind.isEmpty()) {
                    throw new DoppelException(
                            from + ", line " + (index + 1) + ": a ban is \"key KEY\" or \"address ADDRESS\"");
                }
            }
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", from, e);
        }
    }

    public void banKey(String key, String note) {
        add(new Ban(KEY, key, note));
    }

    public void banAddress(String address, String note) {
        add(new Ban(ADDRESS, address, note));
    }

    /** Lifts the bans with this value or note, and says whether there were any. */
    public boolean lift(String valueOrNote) {
        boolean any = bans.removeIf(
                ban -> ban.value().equals(valueOrNote) || ban.note().equalsIgnoreCase(valueOrNote));
        store();
        return any;
    }

    public List<Ban> all() {
        return List.copyOf(bans);
    }

    boolean covers(String key, String address) {
        return bans.stream().anyMatch(ban -> ban.value().equals(ban.kind().equals(KEY) ? key : address));
    }

    private void add(Ban ban) {
        bans.add(ban);
        store();
    }

    private void store() {
        if (file != null) {
            AtomicFile.write(
                    file,
                    bans.stream()
                            .map(ban -> ban + "\n")
                            .collect(Collectors.joining())
                            .getBytes(UTF_8));
        }
    }
}
