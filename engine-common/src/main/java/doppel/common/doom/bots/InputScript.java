package doppel.common.doom.bots;

import doppel.common.DoppelException;
import doppel.common.doom.world.Controls;
import doppel.common.game.Pilot;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.text.PlainText;
import doppel.common.text.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * A player's inputs as text, one step a line, with {@code #} starting a comment:
 *
 * <pre>TICS FORWARD SIDE TURN [use] [fire]</pre>
 *
 * FORWARD and SIDE are as in {@link Controls}. TURN is in 256ths of a circle each tic, to the left.
 */
public final class InputScript {
    /** A script's least turn, in the units of {@link Controls#TURN}. */
    public static final int TURN_STEP = 256;

    private static final int MAX_BYTES = 16 << 20;

    private static final int HALF_TURN = 128;
    private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

    /** The same command, for some tics. */
    private record Step(int tics, int forward, int side, int turn, int buttons) {
        int[] values() {
            int[] values = Controls.none();
            values[Controls.FORWARD] = forward;
            values[Controls.SIDE] = side;
            values[Controls.TURN] = (short) (turn * TURN_STEP);
            values[Controls.BUTTONS] = buttons;
            return values;
        }
    }

    private final List<Step> steps;
    private final int tics;

    private InputScript(List<Step> steps, int tics) {
        this.steps = steps;
        this.tics = tics;
    }

    public static InputScript read(Path file) {
        return parse(file.toString(), TextFile.read(file, MAX_BYTES, "a script"));
    }

    /** The name is for messages. */
    public static InputScript parse(String name, String text) {
        List<Step> steps = new ArrayList<>();
        int tics = 0;
        List<String> lines = text.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            List<String> words = words(lines.get(index));
            try {
                Step step = words.isEmpty() ? null : step(words, Integer.MAX_VALUE - tics);
                if (step != null && step.tics() > 0) {
                    steps.add(step);
                    tics += step.tics();
                }
            } catch (DoppelException e) {
                throw new DoppelException(name + ", line " + (index + 1) + ": " + e.getMessage(), e);
            }
        }
        return new InputScript(List.copyOf(steps), tics);
    }

    /** Drops a comment, and reads a typographic minus as a plain one. */
    private static List<String> words(String line) {
        int comment = line.indexOf('#');
        String code = (comment < 0 ? line : line.substring(0, comment)).replace('\u2212', '-');
        return SPACES.splitAsStream(code).filter(word -> !word.isEmpty()).toList();
    }

    private static Step step(List<String> words, int ticsLeft) {
        if (words.size() < 4) {
            throw new DoppelException(
                    "expected TICS FORWARD SIDE TURN [use] [fire], not " + PlainText.quote(String.join(" ", words)));
        }
        return new Step(
                number("TICS", words.get(0), 0, ticsLeft),
                number("FORWARD", words.get(1), -Controls.MAX_MOVE, Controls.MAX_MOVE),
                number("SIDE", words.get(2), -Controls.MAX_MOVE, Controls.MAX_MOVE),
                number("TURN", words.get(3), -HALF_TURN, HALF_TURN),
                words.stream().skip(4).mapToInt(InputScript::button).reduce(0, (some, more) -> some | more));
    }

    private static int number(String column, String word, int min, int max) {
        long value = word.matches("[+-]?[0-9]{1,18}") ? Long.parseLong(word) : Long.MAX_VALUE;
        if (value < min || value > max) {
            throw new DoppelException(
                    column + " must be a whole number from " + min + " to " + max + ", not " + PlainText.quote(word));
        }
        return (int) value;
    }

    private static int button(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "fire" -> Controls.FIRE;
            case "use" -> Controls.USE;
            default -> throw new DoppelException("the buttons are use and fire, not " + PlainText.quote(word));
        };
    }

    /** How many tics it lasts. */
    public int tics() {
        return tics;
    }

    /** Plays it, across any change of map, and then gives no input. */
    public Pilot.Factory once() {
        return new Playback(false);
    }

    /** Plays it again and again. */
    public Pilot.Factory repeated() {
        return new Playback(true);
    }

    /** The same, for a player who has no world. */
    public Supplier<int[]> repeatedBlindly() {
        return new Playback(true)::next;
    }

    private final class Playback implements Pilot.Factory {
        private final boolean repeats;
        private int step;
        private int ticsDone;

        Playback(boolean repeats) {
            this.repeats = repeats;
        }

        @Override
        public Pilot board(World world, Seat seat) {
            return this::next;
        }

        private int[] next() {
            if (step == steps.size()) {
                return Controls.none();
            }
            Step current = steps.get(step);
            if (++ticsDone == current.tics()) {
                ticsDone = 0;
                step = repeats ? (step + 1) % steps.size() : step + 1;
            }
            return current.values();
        }
    }
}
