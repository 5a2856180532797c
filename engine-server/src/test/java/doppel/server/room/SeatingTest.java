package doppel.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Limits;
import doppel.common.state.Command;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import doppel.server.running.RunningGame;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeatingTest {
    private static final class Nothing implements Game, Rules {
        @Override
        public Schema schema() {
            return Schema.of("nothing", 1, List.of(), List.of(), List.of());
        }

        @Override
        public void start(World world) {}

        @Override
        public Rules open(World world, Stage stage) {
            return this;
        }

        @Override
        public void command(Seat seat, Command command) {}

        @Override
        public void tic() {}
    }

    @Test
    void whenAllSeatsAreGivenOutThoseAwayLongestLoseTheirs() {
        RunningGame running = new RunningGame(new Nothing(), Optional.empty(), () -> 1);
        Seating seating = new Seating(running, seat -> false);
        List<String> keys = IntStream.range(0, Limits.PLAYERS + 3)
                .mapToObj(number -> "key" + number)
                .toList();

        keys.forEach(key -> seating.release(seating.claim("Ann", key, false)));

        assertThat(running.seats().stream().map(Seat::key).collect(Collectors.toSet()))
                .isEqualTo(Set.copyOf(keys.subList(3, keys.size())));
    }
}
