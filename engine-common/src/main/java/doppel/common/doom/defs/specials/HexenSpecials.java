package doppel.common.doom.defs.specials;

import doppel.common.text.BundledText;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads {@code hexen-lines.tsv}, whose own header describes its form, and fills a line's arguments into its row. */
public final class HexenSpecials {
    private static final Pattern STEP = Pattern.compile("([$&*/+-])(-?\\d+)");
    private static final Map<Integer, List<String[]>> ROWS =
            BundledText.lines(HexenSpecials.class, "hexen-lines.tsv").stream()
                    .map(row -> (row + "\t").split("\t", -1))
                    .collect(Collectors.groupingBy(
                            columns -> Integer.valueOf(columns[1].split(" ", -1)[0])));

    /** ZDoom's locks from 1, from 100 and from 129. */
    private static final Map<Integer, List<Lock>> LOCKS = Map.of(
            0,
                    List.of(
                            Lock.NONE,
                            Lock.RED_CARD,
                            Lock.BLUE_CARD,
                            Lock.YELLOW_CARD,
                            Lock.RED_SKULL,
                            Lock.BLUE_SKULL,
                            Lock.YELLOW_SKULL),
            100, List.of(Lock.ANY, Lock.ALL_SIX),
            129, List.of(Lock.RED, Lock.BLUE, Lock.YELLOW, Lock.RED, Lock.BLUE, Lock.YELLOW),
            229, List.of(Lock.ALL_COLOURS));

    /**
     * A special with its arguments filled in.
     *
     * @param tag what it acts on; for sectors, zero is the one behind the line
     * @param id the line's own, where an argument gives it
     */
    public record Decoded(LineAction action, Lock lock, int tag, int id, boolean always, HexenCall call) {
        /** Null if that trigger does not set it off. */
        public @Nullable LineSpecial by(Trigger trigger) {
            if (always) {
                return trigger == Trigger.ALWAYS ? new LineSpecial(trigger, false, true, false, lock, action) : null;
            }
            return switch (trigger) {
                case WALK -> by(trigger, HexenCall.PLAYER_CROSSES, HexenCall.MONSTER_CROSSES);
                case SWITCH, DOOR ->
                    by(actsBehind() ? Trigger.DOOR : Trigger.SWITCH, HexenCall.PLAYER_USES, HexenCall.MONSTER_USES);
                case GUN -> by(trigger, HexenCall.IMPACT, HexenCall.MONSTER_SHOOTS);
                case TOUCH -> by(trigger, HexenCall.PLAYER_PUSHES, HexenCall.IMPACT | HexenCall.MISSILE_CROSSES);
                case ALWAYS -> null;
            };
        }

        private @Nullable LineSpecial by(Trigger trigger, int players, int others) {
            return call.has(players | others)
                    ? new LineSpecial(
                            trigger, call.has(HexenCall.REPEATS), call.has(players), call.has(others), lock, action)
                    : null;
        }

        public boolean actsBehind() {
            return tag == 0 && action.reach() == LineAction.Reach.SECTORS;
        }
    }

    private HexenSpecials() {}

    /** Null for a special, or a use of one, that Doppel lacks. */
    public static @Nullable Decoded decode(int number, HexenCall call) {
        for (String[] row : ROWS.getOrDefault(number, List.of())) {
            if (Arrays.stream(row[1].split(" ", -1)).skip(1).allMatch(condition -> holds(condition, call))) {
                return decode(row[0], row[2], call);
            }
        }
        return null;
    }

    private static boolean holds(String condition, HexenCall call) {
        String[] sides = condition.split("=", -1);
        return evaluate(sides[0], call) == Integer.parseInt(sides[1]);
    }

    private static @Nullable Decoded decode(String action, String parameters, HexenCall call) {
        Map<String, String> values = new HashMap<>();
        for (String word : ("tag=$1 " + parameters).strip().split(" ", -1)) {
            String[] pair = word.split("=", 2);
            values.put(pair[0], fill(pair[pair.length - 1], call));
        }
        values.values().removeIf(value -> value.equals("0") || value.equals("0.0") || value.equals("-0.0"));
        int key = take(values, "key");
        Lock lock = lock(key != 0 ? key : call.activation() >>> HexenCall.LOCK_SHIFT);
        int tag = take(values, "tag");
        int id = take(values, "id");
        boolean always = values.remove("always") != null;
        return lock == null ? null : new Decoded(SpecialTable.action(action, values), lock, tag, id, always, call);
    }

    private static int take(Map<String, String> values, String name) {
        String value = values.remove(name);
        return value == null ? 0 : (int) Double.parseDouble(value);
    }

    private static @Nullable Lock lock(int number) {
        return LOCKS.entrySet().stream()
                .filter(run -> number >= run.getKey()
                        && number - run.getKey() < run.getValue().size())
                .map(run -> run.getValue().get(number - run.getKey()))
                .findFirst()
                .orElse(null);
    }

    private static String fill(String value, HexenCall call) {
        int choice = value.indexOf('?');
        if (choice < 0) {
            return value.startsWith("$") ? Double.toString(evaluate(value, call)) : value;
        }
        String[] choices = value.substring(choice + 1).split("\\|", -1);
        int index = (int) evaluate(value.substring(0, choice), call);
        return fill(choices[index >= 0 && index < choices.length ? index : choices.length - 1], call);
    }

    private static double evaluate(String term, HexenCall call) {
        double value = 0;
        for (Matcher step = STEP.matcher(term); step.find(); ) {
            int operand = Integer.parseInt(step.group(2));
            value = switch (step.group(1)) {
                case "$" -> call.args().get(operand - 1);
                case "&" -> ((int) value & operand) >> Integer.numberOfTrailingZeros(operand);
                case "*" -> value * operand;
                case "/" -> value / operand;
                case "+" -> value + operand;
                default -> value - operand;
            };
        }
        return value;
    }
}
