package doppel.server.room;

import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.List;

/** Tells which seats of a world are its bots', by their made-up keys. */
public final class BotSeats {
    /** The key of the value by which a client says that no person plays it. */
    public static final String CLIENT_BOT = "bot";

    private static final String KEY = "bot:";

    private BotSeats() {}

    static String key(int number) {
        return KEY + number;
    }

    /** Zero for a seat that is no bot's. */
    static int number(Seat seat) {
        return seat.key().matches(KEY + "\\d{1,9}")
                ? Integer.parseInt(seat.key().substring(KEY.length()))
                : 0;
    }

    /** How many bots were in play. */
    public static int count(World world) {
        return (int) Seat.in(world).stream()
                .filter(seat -> seat.isPresent() && number(seat) > 0)
                .count();
    }

    /** Gives the room's own bots the bodies of bots that were clients, which a take-over will never see again. */
    public static void adoptClientBots(World world) {
        List<Seat> seats = Seat.in(world).stream().toList();
        int number = seats.stream().mapToInt(BotSeats::number).max().orElse(0);
        for (Seat seat : seats) {
            if (seat.isPresent()
                    && !seat.isSpectator()
                    && !seat.value(CLIENT_BOT).isEmpty()) {
                seat.setKey(key(++number));
            }
        }
    }
}
