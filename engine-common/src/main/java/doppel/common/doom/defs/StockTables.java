package doppel.common.doom.defs;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.ThingDef.Property;
import doppel.common.math.Fixed;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The definitions of Doom 1.9, Boom and MBF, from the resource tables. */
final class StockTables {
    private static final int FIRST_SPARE_SPRITE = 145;
    private static final int SPARE_SPRITES = 100;
    private static final int FIRST_SPARE_SOUND = 500;
    private static final int SPARE_SOUNDS = 200;

    static final Definitions DEFINITIONS = read();

    private StockTables() {}

    private static Definitions read() {
        Definitions.Builder stock = new Definitions.Builder();
        Map<String, Integer> sprites = new HashMap<>();
        table("sprites.tsv").forEach(row -> sprites.put(row.text("name"), row.number("number")));
        sprites.forEach((name, number) -> stock.setSprite(number, name));
        Map<String, Integer> sounds = new HashMap<>();
        table("sounds.tsv").forEach(row -> sounds.put(row.text("name"), row.number("number")));
        sounds.forEach((name, number) -> stock.setSound(number, name));
        for (int spare = 0; spare < SPARE_SPRITES; spare++) {
            stock.setSprite(FIRST_SPARE_SPRITE + spare, "SP" + padded(spare, 2));
        }
        for (int spare = 0; spare < SPARE_SOUNDS; spare++) {
            stock.setSound(FIRST_SPARE_SOUND + spare, "fre" + padded(spare, 3));
        }

        Map<String, Action> actions = new HashMap<>(Map.of("", Action.NONE));
        for (Tsv.Entry row : table("frames.tsv")) {
            stock.frames.put(
                    row.number("number"),
                    new FrameDef(
                            requireNonNull(sprites.get(row.text("sprite"))),
                            row.text("letter").charAt(0) - 'A',
                            row.number("bright") != 0,
                            row.number("tics"),
                            actions.computeIfAbsent(
                                    row.text("action"),
                                    name -> Action.named(name).orElseThrow()),
                            row.number("next"),
                            0,
                            0,
                            Map.of(),
                            FrameDef.FLAG_NAMES.sum(row.text("mbf21_flags")) != 0));
        }
        stock.things.put(0, ThingDef.blank(0, "Nothing"));
        table("things.tsv").forEach(row -> stock.things.put(row.number("number"), thing(row, sounds)));
        table("weapons.tsv").forEach(row -> stock.weapons.add(weapon(row)));
        table("ammo.tsv").forEach(row -> stock.ammo.add(new AmmoDef(row.number("max"), row.number("per_clip"))));
        table("strings.tsv").forEach(row -> stock.setString(row.text("key"), row.text("text")));
        Arrays.stream(Misc.values()).forEach(figure -> stock.setMisc(figure, figure.stock));
        return stock.build();
    }

    private static List<Tsv.Entry> table(String name) {
        return Tsv.read(StockTables.class, name);
    }

    private static String padded(int number, int digits) {
        String text = Integer.toString(number);
        return "0".repeat(digits - text.length()) + text;
    }

    /** A property that the row leaves out is as in a blank thing. */
    private static ThingDef thing(Tsv.Entry row, Map<String, Integer> sounds) {
        int flags = Flags.NAMES.sum(row.text("flags"));
        ThingDef thing = ThingDef.blank(row.number("number"), row.text("name"));
        for (Property property : Property.values()) {
            String column = property.name().toLowerCase(Locale.ROOT);
            if (row.columns().contains(column) && !row.text(column).isEmpty()) {
                int value = switch (property) {
                    case FLAGS -> flags;
                    case MBF21_FLAGS -> Mbf21Flags.NAMES.sum(row.text(column));
                    case RADIUS, HEIGHT -> Fixed.of(row.number(column));
                    case SPEED, FAST_SPEED ->
                        (flags & Flags.MISSILE) != 0 ? Fixed.of(row.number(column)) : row.number(column);
                    default -> property.isSound() ? requireNonNull(sounds.get(row.text(column))) : row.number(column);
                };
                thing = thing.with(property, value);
            }
        }
        return thing;
    }

    private static WeaponDef weapon(Tsv.Entry row) {
        int ammo = row.number("ammo");
        return new WeaponDef(
                row.text("name"),
                ammo < Ammo.ALL.size() ? Ammo.ALL.get(ammo) : null,
                row.number("ammo_per_shot"),
                false,
                WeaponDef.FLAG_NAMES.sum(row.text("mbf21_flags")),
                row.number("raise_frame"),
                row.number("lower_frame"),
                row.number("ready_frame"),
                row.number("fire_frame"),
                row.number("flash_frame"));
    }
}
