package doppel.common.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.common.state.Command;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputStepsTest {
    private static final Packet.Input FIRST = new Packet.Input(1, 500, 3, List.of(new Command(1, 70, 16, new int[2])));

    private final InputSteps client = new InputSteps();
    private final InputSteps server = new InputSteps();

    @Test
    void aStepIsWrittenAsTheProtocolSays() {
        client.shorten(FIRST);
        Packet step = client.shorten(new Packet.Input(
                1, 509, 4, List.of(new Command(2, 71, 15, new int[] {0, 3}), new Command(3, 72, 15, new int[] {0, 3
                }))));
        assertThat(step.encode()).containsExactly(33, 9, 4, 0b101, 1, 6, 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 8, 63, 64})
    void anyRunOfInputsArrivesAsItWasThoughTheServerClampsInPlace(int controls) {
        SplittableRandom random = new SplittableRandom(controls);
        int number = 0;
        int tic = 0;
        int received = 0;
        for (int sent = 0; sent < 2000; sent++) {
            List<Command> commands = new ArrayList<>();
            for (int left = random.nextInt(3); left > 0; left--) {
                int[] values = new int[controls];
                Arrays.setAll(values, control -> random.nextInt(4) == 0 ? random.nextInt() : 7);
                tic += random.nextInt(20) == 0 ? -5 : 1;
                commands.add(new Command(++number, tic, random.nextInt(3), values));
            }
            int newBytes = random.nextBoolean() ? 0 : random.nextInt();
            received += newBytes;
            Packet.Input input = new Packet.Input(sent / 100, received, newBytes & 0xFF, commands);
            Packet came = Packet.decode(client.shorten(input).encode());
            Packet.Input read =
                    came instanceof Packet.InputStep step ? server.expand(step) : server.remember((Packet.Input) came);
            assertThat(read.encode()).isEqualTo(input.encode());
            read.commands().forEach(command -> Arrays.fill(command.values(), 0));
        }
    }

    @Test
    void aStepThatMakesNoSenseIsRefusedWithItsCause() {
        assertThatThrownBy(() -> server.expand(new Packet.InputStep(new byte[2])))
                .hasMessageContaining("no command to start from");
        server.remember(FIRST);
        assertThatThrownBy(() -> server.expand(new Packet.InputStep(new byte[] {0, 0b1000, 1})))
                .hasMessageContaining("a value that it does not have");
        assertThatThrownBy(() -> server.expand(new Packet.InputStep(new byte[130])))
                .hasMessageContaining("over 128 commands");
    }
}
