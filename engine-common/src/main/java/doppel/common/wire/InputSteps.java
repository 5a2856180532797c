package doppel.common.wire;

import doppel.common.state.Command;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes or reads an {@link Packet.Input} as its difference from the one before. Each end of a connection has one, and
 * shows it every input in order.
 */
public final class InputSteps {
    /** A command can take one byte, so the size of a packet is too loose a bound. */
    private static final int MAX_COMMANDS = 128;

    /** The bit of a command's mask for its lag. Those for its values follow. */
    private static final long LAG = 1;

    private static final int MAX_VALUES = Long.SIZE - 1;

    private int epoch;
    private int receivedBytes;
    private @Nullable Command last;

    /** The input as a step, or whole if it does not simply go on from the last. */
    public Packet shorten(Packet.Input input) {
        Packet.InputStep step = input.epoch() == epoch && input.commands().size() <= MAX_COMMANDS ? step(input) : null;
        remember(input);
        return step == null ? input : step;
    }

    private Packet.@Nullable InputStep step(Packet.Input input) {
        WireOut out = new WireOut().unsigned(input.receivedBytes() - receivedBytes);
        if (input.receivedBytes() != receivedBytes) {
            out.unsigned(input.heldMillis());
        }
        Command before = last;
        for (Command command : input.commands()) {
            if (before == null || !follows(command, before)) {
                return null;
            }
            write(command, before, out);
            before = command;
        }
        return new Packet.InputStep(out.toBytes());
    }

    private static boolean follows(Command command, Command before) {
        return command.number() == before.number() + 1
                && command.tic() == before.tic() + 1
                && command.values().length == before.values().length
                && command.values().length <= MAX_VALUES;
    }

    private static void write(Command command, Command before, WireOut out) {
        long mask = command.lag() == before.lag() ? 0 : LAG;
        for (int control = 0; control < command.values().length; control++) {
            mask |= command.value(control) == before.value(control) ? 0 : bit(control);
        }
        out.unsignedLong(mask);
        if ((mask & LAG) != 0) {
            out.signed(command.lag() - before.lag());
        }
        for (int control = 0; control < command.values().length; control++) {
            if ((mask & bit(control)) != 0) {
                out.signed(command.value(control) - before.value(control));
            }
        }
    }

    /** The whole input that a step stands for. */
    public Packet.Input expand(Packet.InputStep step) {
        WireIn in = new WireIn(step.body());
        int newBytes = in.unsigned();
        int heldMillis = newBytes == 0 ? 0 : in.unsigned();
        List<Command> commands = new ArrayList<>();
        Command before = last;
        while (in.hasMore()) {
            if (before == null || before.values().length > MAX_VALUES) {
                throw new MalformedException("a command's step has no command to start from");
            }
            if (commands.size() == MAX_COMMANDS) {
                throw new MalformedException("a step has over " + MAX_COMMANDS + " commands");
            }
            before = read(before, in);
            commands.add(before);
        }
        return remember(new Packet.Input(epoch, receivedBytes + newBytes, heldMillis, commands));
    }

    private static Command read(Command before, WireIn in) {
        long mask = in.unsignedLong();
        int[] values = before.values().clone();
        if (mask >>> values.length >>> 1 != 0) {
            throw new MalformedException("a command's step names a value that it does not have");
        }
        int lag = before.lag() + ((mask & LAG) == 0 ? 0 : in.signed());
        for (int control = 0; control < values.length; control++) {
            values[control] += (mask & bit(control)) == 0 ? 0 : in.signed();
        }
        return new Command(before.number() + 1, before.tic() + 1, lag, values);
    }

    private static long bit(int control) {
        return LAG << (control + 1);
    }

    /** Makes an input the one that the next step starts from, and returns it. */
    public Packet.Input remember(Packet.Input input) {
        epoch = input.epoch();
        receivedBytes = input.receivedBytes();
        if (!input.commands().isEmpty()) {
            Command newest = input.commands().get(input.commands().size() - 1);
            // The server clamps values in place, and both ends must step from what was sent.
            last = new Command(
                    newest.number(), newest.tic(), newest.lag(), newest.values().clone());
        }
        return input;
    }
}
