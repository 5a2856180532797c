package doppel.common.state;

import doppel.common.DoppelException;
import doppel.common.Internal;
import doppel.common.Limits;
import doppel.common.Release;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that a reader must know to decode a game's stream. A client, save or demo is matched to it by name, so
 * tables, events and fields may be added, removed and reordered between releases.
 *
 * @param game the game's id
 * @param command the values of one player's input for one tic
 * @param release that of the Doppel which the schema comes from: this one, a server's or a file's
 */
public record Schema(
        String game,
        int ticsPerSecond,
        List<Layout> tables,
        List<Layout> events,
        List<Control> command,
        Release release) {
    /** One value of a command. The server clamps it to this range, and zero means no input. */
    public record Control(String name, int min, int max) {
        public Control {
            Names.require(name);
        }

        public int clamp(int value) {
            return Math.max(min, Math.min(max, value));
        }
    }

    private static final int MAX_TICS_PER_SECOND = 1000;

    /** Games use {@link #of}. */
    @Internal
    public Schema {
        Names.require(game);
        tables = List.copyOf(tables);
        events = List.copyOf(events);
        command = List.copyOf(command);
        if (tables.size() > Limits.TABLES) {
            throw new DoppelException(game + " has more than " + Limits.TABLES + " tables");
        }
        if (ticsPerSecond < 1 || ticsPerSecond > MAX_TICS_PER_SECOND) {
            throw new DoppelException("the tic rate is from 1 to " + MAX_TICS_PER_SECOND + ", not " + ticsPerSecond);
        }
        Names.requireDistinct(game, "tables", tables.stream().map(Layout::name));
        Names.requireDistinct(game, "events", events.stream().map(Layout::name));
        Names.requireDistinct(game, "controls", command.stream().map(Control::name));
        // A save has an entry for each table, beside its own, which have dots.
        tables.stream()
                .map(Layout::name)
                .filter(name -> name.contains("."))
                .findFirst()
                .ifPresent(name -> {
                    throw new DoppelException("a table's name has no dot, as " + name + " has");
                });
    }

    /**
     * A game's own tables and events, together with those that every game has: the tables {@code seats}, {@code values} and
     * {@code gathering}, and the event {@code chat}.
     *
     * @throws DoppelException if a name is used twice or is not a plain word, or the rate is not from 1 to 1,000
     */
    public static Schema of(
            String game, int ticsPerSecond, List<Layout> tables, List<Layout> events, List<Control> command) {
        return new Schema(
                game,
                ticsPerSecond,
                Stream.concat(tables.stream(), Stream.of(Seat.LAYOUT, SeatValue.LAYOUT, Gathering.LAYOUT))
                        .toList(),
                Stream.concat(events.stream(), Stream.of(Chat.LAYOUT)).toList(),
                command,
                Release.CURRENT);
    }
}
