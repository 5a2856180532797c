package doppel.server.room;

import doppel.common.state.Command;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.wire.MalformedException;
import doppel.server.game.Rules;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * One player's commands on their way to the rules. Each runs at most once, in order, and never more of them than tics
 * have passed, so sending faster than time gains nothing and a stall never becomes lasting lag.
 */
final class CommandQueue {
    /** How long a body waits for a late command. After that, empty ones run in place of those that are missing. */
    static final int PATIENCE_TICS = 8;

    private static final int MAX_PER_TIC = 2;
    private static final int CAPACITY = 128;

    private final List<Schema.Control> controls;
    private final int[] noInput;
    private final Deque<Command> waiting = new ArrayDeque<>();
    private int lastNumber;
    private int acknowledged;
    private int credit;
    private int waitedTics;

    CommandQueue(Schema schema) {
        this.controls = schema.command();
        this.noInput = new int[controls.size()];
    }

    void add(Command command) {
        if (command.number() <= lastNumber || command.values().length != controls.size()) {
            throw new MalformedException("a command is out of order, or of another game");
        }
        lastNumber = command.number();
        if (waiting.size() == CAPACITY) {
            acknowledged = waiting.remove().number();
        }
        int[] values = command.values();
        Arrays.setAll(values, control -> controls.get(control).clamp(values[control]));
        waiting.add(command.lag() >= 0 ? command : new Command(command.number(), command.tic(), 0, values));
    }

    /** Runs what is due in this tic. */
    void run(int tic, Seat seat, Rules rules) {
        credit = Math.min(credit + 1, PATIENCE_TICS + 1);
        while (!waiting.isEmpty() && isBeyondUse(waiting.element(), tic)) {
            acknowledged = waiting.remove().number();
        }
        int ran = 0;
        for (;
                ran < MAX_PER_TIC
                        && credit > 0
                        && !waiting.isEmpty()
                        && waiting.element().tic() <= tic;
                ran++) {
            Command command = waiting.remove();
            acknowledged = command.number();
            credit--;
            rules.command(seat, command);
        }
        waitedTics = ran > 0 ? 0 : waitedTics + 1;
        if (waitedTics > PATIENCE_TICS) {
            credit--;
            rules.command(seat, new Command(0, tic, 0, noInput));
        }
    }

    private static boolean isBeyondUse(Command command, int tic) {
        return command.tic() < tic - PATIENCE_TICS || command.tic() > tic + CAPACITY;
    }

    /** The number of the last command that was run or dropped. */
    int acknowledged() {
        return acknowledged;
    }
}
