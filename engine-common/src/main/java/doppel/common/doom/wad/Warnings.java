package doppel.common.doom.wad;

import doppel.common.text.PlainText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Gathers what is wrong with one file or map, as one line for each kind of fault however often it occurs. */
public final class Warnings {
    private static final int ITEMS_SHOWN = 6;
    private static final int CAUSES_SHOWN = 20;

    private final String subject;
    private final Map<String, String> firsts = new LinkedHashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Map<String, Integer> causeCounts = new HashMap<>();

    public Warnings(String subject) {
        this.subject = subject;
    }

    /** Adds a message that is a kind by itself. */
    public void add(String message) {
        firsts.putIfAbsent(message, message);
    }

    public void add(String kind, String message) {
        firsts.putIfAbsent(kind, message);
        counts.merge(kind, 1, Integer::sum);
    }

    /**
     * For a kind whose causes are mended one by one, such as unknown flags. Each cause has a line, so that "and 20 more"
     * hides no other; past a screenful, the rest share one.
     */
    public void add(String kind, String cause, String message) {
        String own = kind + " " + cause;
        boolean hasLine = firsts.containsKey(own) || causeCounts.merge(kind, 1, Integer::sum) <= CAUSES_SHOWN;
        add(hasLine ? own : kind, hasLine ? message : "among others of its kind, " + message);
    }

    /** One warning that names the first few of some items; none if there are none. */
    public static Optional<String> listing(String heading, Collection<?> items) {
        String shown = items.stream().limit(ITEMS_SHOWN).map(String::valueOf).collect(Collectors.joining(", "));
        int more = items.size() - ITEMS_SHOWN;
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of(heading + " " + shown + (more > 0 ? " and " + more + " more" : ""));
    }

    public List<String> list() {
        List<String> lines = new ArrayList<>();
        firsts.forEach((kind, message) -> {
            int more = counts.getOrDefault(kind, 1) - 1;
            lines.add(PlainText.line(subject + ": " + message + (more > 0 ? " (and " + more + " more)" : "")));
        });
        return List.copyOf(lines);
    }
}
