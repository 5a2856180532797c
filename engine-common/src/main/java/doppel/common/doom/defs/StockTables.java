package doppel.common.doom.defs;

import doppel.common.doom.defs.ThingDef.Property;
import doppel.common.math.Fixed;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Doom 1.9's definitions, from the resource tables. */
final class StockTables {
    static final Definitions DEFINITIONS = read();

    private StockTables() {}

    private static Definitions read() {
        Definitions.Builder stock = new Definitions.Builder();
        table("sprites.tsv").forEach(row -> stock.sprites.add(row.text("name")));
        table("sounds.tsv").forEach(row -> stock.sounds.add(row.text("name")));
        Map<String, Action> actions = new HashMap<>(Map.of("", Action.NONE));
        for (Tsv.Entry row : table("frames.tsv")) {
            stock.frames.add(new FrameDef(
                    stock.sprites.indexOf(row.text("sprite")),
                    row.text("letter").charAt(0) - 'A',
                    row.number("bright") != 0,
                    row.number("tics"),
                    actions.computeIfAbsent(
                            row.text("action"), name -> Action.named(name).orElseThrow()),
                    row.number("next"),
                    0,
                    0));
        }
        stock.things.add(ThingDef.blank(0, "Nothing"));
        table("things.tsv").forEach(row -> stock.things.add(thing(row, stock.sounds)));
        table("weapons.tsv").forEach(row -> stock.weapons.add(weapon(row)));
        table("ammo.tsv").forEach(row -> stock.ammo.add(new AmmoDef(row.number("max"), row.number("per_clip"))));
        table("strings.tsv").forEach(row -> stock.setString(row.text("key"), row.text("text")));
        Arrays.stream(Misc.values()).forEach(figure -> stock.setMisc(figure, figure.stock));
        return stock.build();
    }

    private static List<Tsv.Entry> table(String name) {
        return Tsv.read(StockTables.class, name);
    }

    private static ThingDef thing(Tsv.Entry row, List<String> sounds) {
        int flags = Arrays.stream(row.text("flags").split("\\+"))
                .filter(name -> !name.isEmpty())
                .mapToInt(name -> Flags.named(name).orElseThrow())
                .sum();
        ThingDef thing = ThingDef.blank(row.number("number"), row.text("name"));
        for (Property property : Property.values()) {
            String column = property.name().toLowerCase(Locale.ROOT);
            int value = switch (property) {
                case FLAGS -> flags;
                case RADIUS, HEIGHT -> Fixed.of(row.number(column));
                case SPEED -> (flags & Flags.MISSILE) != 0 ? Fixed.of(row.number(column)) : row.number(column);
                default -> property.isSound() ? sounds.indexOf(row.text(column)) : row.number(column);
            };
            thing = thing.with(property, value);
        }
        return thing;
    }

    private static WeaponDef weapon(Tsv.Entry row) {
        int ammo = row.number("ammo");
        return new WeaponDef(
                row.text("name"),
                ammo < Ammo.ALL.size() ? Ammo.ALL.get(ammo) : null,
                row.number("ammo_per_shot"),
                row.number("raise_frame"),
                row.number("lower_frame"),
                row.number("ready_frame"),
                row.number("fire_frame"),
                row.number("flash_frame"));
    }
}
