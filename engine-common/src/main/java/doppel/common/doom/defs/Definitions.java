package doppel.common.doom.defs;

import doppel.common.doom.defs.ThingDef.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The figures that a room plays by. A thing, frame, sound or sprite may have any number, and one that nothing defines
 * is a blank, so that neither a patch nor a stream can make a reader fail.
 */
public final class Definitions {
    public static final int TICS_PER_SECOND = 35;

    private final Numbering thingNumbers;
    private final Numbering frameNumbers;
    private final ThingDef[] things;
    private final FrameDef[] frames;
    private final List<WeaponDef> weapons;
    private final List<AmmoDef> ammo;
    private final Map<Integer, String> sprites;
    private final Map<Integer, String> sounds;
    private final Map<Misc, Integer> misc;
    private final Map<String, String> strings;
    private final Map<Integer, ThingDef> byEditorNumber = new HashMap<>();
    private final Animations animations;

    private Definitions(Builder builder) {
        weapons = List.copyOf(builder.weapons);
        thingNumbers = new Numbering(builder.things.keySet());
        things = builder.things.values().toArray(ThingDef[]::new);
        frameNumbers = new Numbering(builder.frames.keySet());
        frames = builder.frames.values().toArray(FrameDef[]::new);
        ammo = List.copyOf(builder.ammo);
        sprites = Collections.unmodifiableMap(new TreeMap<>(builder.sprites));
        sounds = Collections.unmodifiableMap(new TreeMap<>(builder.sounds));
        misc = new EnumMap<>(builder.misc);
        strings = Map.copyOf(builder.strings);
        animations = new Animations(frameNumbers, Arrays.asList(frames));
        for (ThingDef thing : things) {
            if (thing.editorNumber() > 0) {
                byEditorNumber.putIfAbsent(thing.editorNumber(), thing);
            }
        }
    }

    public static Definitions stock() {
        return StockTables.DEFINITIONS;
    }

    /** Things count from 1. */
    public boolean hasThing(int number) {
        return thingNumbers.indexOf(number) > 0;
    }

    public List<ThingDef> things() {
        return List.of(things);
    }

    public ThingDef thing(int number) {
        return things[Math.max(0, thingNumbers.indexOf(number))];
    }

    /** The type that a map places by this number. */
    public @Nullable ThingDef placedAs(int editorNumber) {
        return byEditorNumber.get(editorNumber);
    }

    public FrameDef frame(int number) {
        int index = frameNumbers.indexOf(number);
        return index < 0 ? FrameDef.BLANK : frames[index];
    }

    public Animations animations() {
        return animations;
    }

    public WeaponDef weapon(Weapon weapon) {
        return weapons.get(weapon.ordinal());
    }

    public AmmoDef ammo(Ammo kind) {
        return ammo.get(kind.ordinal());
    }

    public int misc(Misc figure) {
        return misc.getOrDefault(figure, 0);
    }

    /** The four-letter names, by sprite number. */
    public Map<Integer, String> sprites() {
        return sprites;
    }

    /** The number of the first sprite with this name, or -1. */
    public int spriteNumber(String name) {
        return numberOf(sprites, name);
    }

    public int soundNumber(String name) {
        return numberOf(sounds, name);
    }

    private static int numberOf(Map<Integer, String> names, String name) {
        return names.keySet().stream()
                .filter(number -> name.equals(names.get(number)))
                .findFirst()
                .orElse(-1);
    }

    /** The names without {@code DS}, in lower case, by sound number. Number 0 is silence. */
    public Map<Integer, String> sounds() {
        return sounds;
    }

    public String soundName(int sound) {
        return sounds.getOrDefault(sound, "");
    }

    /** The text for a BEX key, such as {@code GOTARMOR}; empty if there is none. */
    public String string(String key) {
        return strings.getOrDefault(key, "");
    }

    /** These definitions with fast monsters: some frames pass at double pace, and some things have another speed. */
    public Definitions fast() {
        Builder fast = toBuilder();
        fast.frames.replaceAll(
                (number, frame) -> frame.fast() && frame.tics() > 1 ? frame.withTics(frame.tics() / 2) : frame);
        fast.things.replaceAll((number, thing) -> {
            int speed = thing.get(Property.FAST_SPEED);
            return speed < 0 ? thing : thing.with(Property.SPEED, speed);
        });
        return fast.build();
    }

    public Builder toBuilder() {
        Builder copy = new Builder();
        things().forEach(thing -> copy.things.put(thing.number(), thing));
        for (int index = 0; index < frames.length; index++) {
            copy.frames.put(frameNumbers.numberAt(index), frames[index]);
        }
        copy.weapons.addAll(weapons);
        copy.ammo.addAll(ammo);
        copy.sprites.putAll(sprites);
        copy.sounds.putAll(sounds);
        copy.misc.putAll(misc);
        copy.strings.putAll(strings);
        return copy;
    }

    /** A copy that a patch changes. Setting a thing or a frame that is not there adds it. */
    public static final class Builder {
        /** DEHEXTRA has this many frames before any patch defines one. */
        private static final int DEHEXTRA_FRAMES = 4000;

        final SortedMap<Integer, ThingDef> things = new TreeMap<>();
        final SortedMap<Integer, FrameDef> frames = new TreeMap<>();
        final List<WeaponDef> weapons = new ArrayList<>();
        final List<AmmoDef> ammo = new ArrayList<>();
        final Map<Integer, String> sprites = new TreeMap<>();
        final Map<Integer, String> sounds = new TreeMap<>();
        private final Map<Misc, Integer> misc = new EnumMap<>(Misc.class);
        private final Map<String, String> strings = new HashMap<>();

        Builder() {}

        public Builder setThing(int number, Property property, int value) {
            ThingDef thing = things.computeIfAbsent(number, added -> ThingDef.blank(added, "Thing " + added));
            things.put(number, thing.with(property, property.isFrame() ? frameOrNone(value) : value));
            return this;
        }

        public FrameDef frame(int number) {
            return frames.getOrDefault(number, FrameDef.BLANK.withNext(number));
        }

        public Builder setFrame(int number, FrameDef frame) {
            frames.put(number, frame);
            int next = frameOrNone(frame.next());
            frames.put(number, frame.withNext(next));
            frames.put(next, frame(next));
            return this;
        }

        /** Every number up to the highest in use is a frame, if only a blank one. */
        public int frameOrNone(int number) {
            return number >= 0 && (number < DEHEXTRA_FRAMES || number <= frames.lastKey()) ? number : 0;
        }

        public boolean hasSprite(int number) {
            return sprites.containsKey(number);
        }

        public boolean hasSound(int number) {
            return sounds.containsKey(number);
        }

        public WeaponDef weapon(Weapon weapon) {
            return weapons.get(weapon.ordinal());
        }

        public Builder setWeapon(Weapon weapon, WeaponDef figures) {
            weapons.set(weapon.ordinal(), figures);
            return this;
        }

        public AmmoDef ammo(Ammo kind) {
            return ammo.get(kind.ordinal());
        }

        public Builder setAmmo(Ammo kind, AmmoDef figures) {
            ammo.set(kind.ordinal(), figures);
            return this;
        }

        public Builder setSprite(int number, String name) {
            sprites.put(number, name.toUpperCase(Locale.ROOT));
            return this;
        }

        public Builder setSound(int number, String name) {
            sounds.put(number, name.toLowerCase(Locale.ROOT));
            return this;
        }

        public Builder setMisc(Misc figure, int value) {
            misc.put(figure, value);
            return this;
        }

        public Builder setString(String key, String text) {
            strings.put(key.toUpperCase(Locale.ROOT), text);
            return this;
        }

        public Definitions build() {
            return new Definitions(this);
        }
    }
}
