package doppel.server.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.state.Command;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.MalformedException;
import doppel.server.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CommandQueueTest {
    private static final Schema SCHEMA =
            Schema.of("test", 35, List.of(), List.of(), List.of(new Schema.Control("push", -5, 5)));

    private final CommandQueue queue = new CommandQueue(SCHEMA);
    private final Seat seat = Seat.in(new World(SCHEMA)).create();
    private int tic;

    private void send(int number, int meantFor, int push) {
        queue.add(new Command(number, meantFor, 0, new int[] {push}));
    }

    private List<Command> runTic() {
        List<Command> ran = new ArrayList<>();
        queue.run(++tic, seat, new Rules() {
            @Override
            public void join(Seat joining) {}

            @Override
            public void forget(Seat gone) {}

            @Override
            public void command(Seat sender, Command command) {
                ran.add(command);
            }

            @Override
            public void tic() {}
        });
        return ran;
    }

    private List<Integer> numbersInNextTic() {
        return runTic().stream().map(Command::number).toList();
    }

    @Test
    void sendingFasterThanTimeGainsNothing() {
        int ran = 0;
        for (int number = 0; tic < 100; ran += runTic().size()) {
            for (int copy = 0; copy < 3; copy++) {
                send(++number, tic, 1);
            }
        }
        assertThat(ran).isEqualTo(100);
    }

    @Test
    void valuesOutOfRangeAreClamped() {
        send(1, 1, 1_000_000);

        assertThat(runTic().get(0).value(0)).isEqualTo(5);
    }

    @Test
    void anEarlyCommandWaitsForItsTic() {
        send(1, 2, 1);

        assertThat(numbersInNextTic()).isEmpty();
        assertThat(numbersInNextTic()).containsExactly(1);
    }

    @Test
    void theBodyWaitsEightTicsAndLateCommandsCatchUpAtTwoATic() {
        IntStream.range(0, 8).forEach(unused -> assertThat(runTic()).isEmpty());
        IntStream.rangeClosed(1, 9).forEach(number -> send(number, number, 1));

        assertThat(numbersInNextTic()).containsExactly(1, 2);
        assertThat(numbersInNextTic()).containsExactly(3, 4);
    }

    @Test
    void pastEightTicsEmptyCommandsReplaceTheMissingOnes() {
        IntStream.range(0, 8).forEach(unused -> runTic());
        assertThat(numbersInNextTic()).containsExactly(0);
        assertThat(numbersInNextTic()).containsExactly(0);
        IntStream.rangeClosed(1, 11).forEach(number -> send(number, number, 1));

        assertThat(numbersInNextTic()).containsExactly(3, 4);
        assertThat(queue.acknowledged()).isEqualTo(4);
    }

    @Test
    void aCommandRunsAtMostOnce() {
        send(1, 1, 1);

        assertThatThrownBy(() -> send(1, 2, 1)).isInstanceOf(MalformedException.class);
    }
}
