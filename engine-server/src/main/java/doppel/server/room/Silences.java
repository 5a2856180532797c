package doppel.server.room;

import doppel.common.DoppelException;
import doppel.common.state.Seat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Who is muted in a room, and who ignores whom. It goes by key, so that leaving and coming back changes nothing. */
final class Silences {
    private static final String EVERYONE = "*";
    private static final int MOST_IGNORED = 32;

    /** Beyond this the oldest are forgotten, but never a mute. */
    private static final int MOST_LINES = 2048;

    /** Each is a listener, a tab and a speaker. */
    private final Set<String> lines = new LinkedHashSet<>();

    List<String> lines() {
        return List.copyOf(lines);
    }

    /** Takes over what {@link #lines} gave at another host. */
    void restore(List<String> others) {
        lines.clear();
        lines.addAll(others);
    }

    boolean isMuted(Seat speaker) {
        return lines.contains(line(EVERYONE, speaker));
    }

    void setMuted(Seat speaker, boolean muted) {
        set(line(EVERYONE, speaker), muted);
    }

    boolean ignores(Seat listener, Seat speaker) {
        return lines.contains(line(identity(listener), speaker));
    }

    void setIgnored(Seat listener, Seat speaker, boolean ignored) {
        String own = identity(listener) + "\t";
        if (ignored && lines.stream().filter(line -> line.startsWith(own)).count() >= MOST_IGNORED) {
            throw new DoppelException("you are at the limit of " + MOST_IGNORED + " people ignored");
        }
        set(line(identity(listener), speaker), ignored);
    }

    private void set(String line, boolean on) {
        lines.remove(line);
        if (on) {
            lines.add(line);
        }
        if (lines.size() > MOST_LINES) {
            lines.stream().filter(old -> !old.startsWith(EVERYONE)).findFirst().ifPresent(lines::remove);
        }
    }

    private static String line(String listener, Seat speaker) {
        return listener + "\t" + identity(speaker);
    }

    /** A guest has only a name. */
    static String identity(Seat seat) {
        return seat.key().equals(Roster.GUEST_KEY) ? Roster.GUEST_KEY + seat.name() : seat.key();
    }
}
