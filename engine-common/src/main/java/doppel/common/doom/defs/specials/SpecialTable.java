package doppel.common.doom.defs.specials;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.specials.LineAction.Crusher;
import doppel.common.doom.defs.specials.LineAction.Door;
import doppel.common.doom.defs.specials.LineAction.Light;
import doppel.common.doom.defs.specials.LineAction.Scroll;
import doppel.common.doom.defs.specials.LineAction.Teleport;
import doppel.common.doom.defs.specials.LineAction.Transfer;
import doppel.common.math.Fixed;
import doppel.common.text.BundledText;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code lines.tsv}, whose own header describes its form. An instance is the parameters of one row. */
final class SpecialTable {
    private static final Pattern TYPE = Pattern.compile("(?:([WSGD])([1R]):)?(\\d+)([mM]?)");
    private static final Map<String, Trigger> TRIGGERS =
            Map.of("W", Trigger.WALK, "S", Trigger.SWITCH, "G", Trigger.GUN, "D", Trigger.DOOR);

    private final Map<String, String> unread = new HashMap<>();

    private SpecialTable(String parameters) {
        words(parameters).map(word -> word.split("=", 2)).forEach(pair -> unread.put(pair[0], pair[pair.length - 1]));
    }

    static Map<Integer, LineSpecial> read() {
        Map<Integer, LineSpecial> specials = new HashMap<>();
        BundledText.lines(SpecialTable.class, "lines.tsv").forEach(row -> readRow(row.split("\t", -1), specials));
        return Map.copyOf(specials);
    }

    /** The action of a row whose parameters have been worked out elsewhere. */
    static LineAction action(String name, Map<String, String> parameters) {
        SpecialTable row = new SpecialTable("");
        row.unread.putAll(parameters);
        LineAction action = row.action(name);
        if (!row.unread.isEmpty()) {
            throw new IllegalStateException(name + " takes no " + row.unread.keySet());
        }
        return action;
    }

    private static void readRow(String[] columns, Map<Integer, LineSpecial> specials) {
        SpecialTable row = new SpecialTable(columns.length > 2 ? columns[2] : "");
        LineAction action = row.action(columns[0]);
        Lock lock = row.choice("lock", Lock.NONE);
        if (!row.unread.isEmpty()) {
            throw new IllegalStateException("lines.tsv: " + columns[0] + " takes no " + row.unread.keySet());
        }
        words(columns[1]).forEach(word -> {
            Matcher type = TYPE.matcher(word);
            if (!type.matches() || specials.containsKey(Integer.valueOf(type.group(3)))) {
                throw new IllegalStateException("lines.tsv: " + word + " is malformed or listed twice");
            }
            Trigger trigger = type.group(1) == null ? Trigger.ALWAYS : requireNonNull(TRIGGERS.get(type.group(1)));
            boolean repeats = "R".equals(type.group(2));
            String who = type.group(4);
            specials.put(
                    Integer.valueOf(type.group(3)),
                    new LineSpecial(trigger, repeats, !who.equals("M"), !who.isEmpty(), lock, action));
        });
    }

    private static Stream<String> words(String column) {
        return Arrays.stream(column.split(" ")).filter(word -> !word.isEmpty());
    }

    private LineAction action(String name) {
        return switch (name) {
            case "door" -> new Door(choice("kind", Door.Kind.OPEN), length("speed"), whole("wait"), whole("delay"));
            case "floor", "ceiling" ->
                new LineAction.Shift(
                        name.equals("ceiling"),
                        direction(),
                        target(),
                        length("offset"),
                        length("speed"),
                        flag("crushes"),
                        makeover());
            case "spread" -> new LineAction.Spread(length("speed"), flag("one-plane"));
            case "platform" -> new LineAction.Platform(target(), length("offset"), length("speed"), makeover());
            case "lift" ->
                new LineAction.Lift(target(), length("offset"), flag("rises"), length("speed"), whole("wait"));
            case "perpetual-lift" -> new LineAction.PerpetualLift(length("speed"), whole("wait"), length("lip"));
            case "toggle" -> new LineAction.Toggle();
            case "crusher" ->
                new Crusher(
                        length("speed"),
                        flag("slows"),
                        choice("noise", Crusher.Noise.GRINDS),
                        length("up-speed"),
                        length("extra-gap"),
                        flag("once"));
            case "stop" -> new LineAction.Stop(flag("ceiling"));
            case "stairs" ->
                new LineAction.Stairs(
                        length("step"), length("speed"), flag("crushes"), flag("any-flat"), flag("alternates"));
            case "marked-stairs" -> new LineAction.MarkedStairs(length("step"), length("speed"), flag("together"));
            case "pillar" ->
                new LineAction.Pillar(
                        flag("opens"), length("floor"), length("ceiling"), length("speed"), flag("crushes"));
            case "light-show" ->
                new LineAction.LightShow(
                        choice("kind", LineAction.LightShow.Kind.STOP),
                        whole("bright"),
                        whole("dark"),
                        whole("tics"),
                        whole("dark-tics"));
            case "thrust" ->
                new LineAction.Thrust(
                        angle(), length("speed"), length("rise"), flag("replaces-speed"), flag("replaces-rise"));
            case "donut" -> new LineAction.Donut(length("speed"));
            case "elevator" -> new LineAction.Elevator(direction(), target(), length("offset"), length("speed"));
            case "refloor" -> new LineAction.Refloor(makeover());
            case "light" -> new Light(choice("kind", Light.Kind.SET), whole("level"));
            case "exit" ->
                new LineAction.Exit(flag("secret"), flag("ends-game") ? LineAction.Exit.END_OF_GAME : whole("map"));
            case "teleport" -> new Teleport(choice("kind", Teleport.Kind.FOG), whole("thing"), flag("keeps-height"));
            case "scroll" -> scroll();
            case "transfer" -> new Transfer(choice("what", Transfer.Property.HEIGHTS), whole("amount"), angle());
            default -> throw new IllegalStateException("lines.tsv: there is no action " + name);
        };
    }

    private Scroll scroll() {
        Scroll.Surface surface = choice("what", Scroll.Surface.WALLS);
        Scroll.Speed speed = new Scroll.Speed(length("x") - length("minus-x"), length("y") - length("minus-y"));
        boolean ownSpeed = flag("own-speed") || surface == Scroll.Surface.OWN_WALL;
        return new Scroll(surface, choice("by", Scroll.Drive.CONSTANT), ownSpeed ? speed : null);
    }

    /** Given as a share of a turn. */
    private int angle() {
        return length("turn") << Fixed.BITS;
    }

    private SectorChange makeover() {
        return new SectorChange(choice("copy", SectorChange.Copy.NOTHING), flag("from-neighbour"), flag("at-start"));
    }

    private TargetHeight target() {
        return choice("to", TargetHeight.HERE);
    }

    private int direction() {
        return flag("either-way") ? 0 : flag("down") ? -1 : 1;
    }

    private boolean flag(String name) {
        return unread.remove(name) != null;
    }

    private int whole(String name) {
        return Fixed.floor(length(name));
    }

    private int length(String name) {
        String value = unread.remove(name);
        return value == null ? 0 : (int) (Double.parseDouble(value) * Fixed.ONE);
    }

    private <T extends Enum<T>> T choice(String name, T usual) {
        String value = unread.remove(name);
        return value == null
                ? usual
                : Enum.valueOf(
                        usual.getDeclaringClass(),
                        value.toUpperCase(Locale.ROOT).replace('-', '_'));
    }
}
