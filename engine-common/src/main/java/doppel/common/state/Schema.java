package doppel.common.state;

import doppel.common.DoppelException;
import doppel.common.Limits;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that a reader must know to decode a game's stream. A client, save or demo is matched to it by name, so
 * tables, events and fields may be added, removed and reordered between releases.
 *
 * @param game the game's id
 * @param command the values of one player's input for one tic
 */
public record Schema(String game, int ticsPerSecond, List<Layout> tables, List<Layout> events, List<Control> command) {
    /** One value of a command. The server clamps it to this range, and zero means no input. */
    public record Control(String name, int min, int max) {
        public int clamp(int value) {
            return Math.max(min, Math.min(max, value));
        }
    }

    public Schema {
        tables = List.copyOf(tables);
        events = List.copyOf(events);
        command = List.copyOf(command);
        if (tables.size() > Limits.TABLES) {
            throw new DoppelException(game + " has more than " + Limits.TABLES + " tables");
        }
    }

    /** A game's own tables and events, together with those that every game has: seats, their values, the gathering and chat. */
    public static Schema of(
            String game, int ticsPerSecond, List<Layout> tables, List<Layout> events, List<Control> command) {
        return new Schema(
                game,
                ticsPerSecond,
                Stream.concat(tables.stream(), Stream.of(Seat.LAYOUT, SeatValue.LAYOUT, Gathering.LAYOUT))
                        .toList(),
                Stream.concat(events.stream(), Stream.of(Chat.LAYOUT)).toList(),
                command);
    }
}
