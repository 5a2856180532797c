package doppel.common.doom.defs;

import doppel.common.doom.defs.ThingDef.Property;
import doppel.common.math.Fixed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The figures that a room plays by. Every frame, sound and sprite number inside them is valid, and a number from outside
 * that is not gives a blank, so that neither a patch nor a stream can make a reader fail.
 */
public final class Definitions {
    public static final int TICS_PER_SECOND = 35;

    private static final int FIRST_DEMON_RUN_FRAME = 477;
    private static final int LAST_DEMON_PAIN_FRAME = 489;
    private static final int FAST_FIREBALL_SPEED = Fixed.of(20);

    private final ThingDef[] things;
    private final FrameDef[] frames;
    private final List<WeaponDef> weapons;
    private final List<AmmoDef> ammo;
    private final List<String> sprites;
    private final List<String> sounds;
    private final Map<Misc, Integer> misc;
    private final Map<String, String> strings;
    private final Map<Integer, ThingDef> byEditorNumber = new HashMap<>();
    private final Animations animations;

    private Definitions(Builder builder) {
        weapons = List.copyOf(builder.weapons);
        things = builder.things.toArray(ThingDef[]::new);
        frames = builder.frames.toArray(FrameDef[]::new);
        ammo = List.copyOf(builder.ammo);
        sprites = List.copyOf(builder.sprites);
        sounds = List.copyOf(builder.sounds);
        misc = new EnumMap<>(builder.misc);
        strings = Map.copyOf(builder.strings);
        animations = new Animations(Arrays.asList(frames));
        for (ThingDef thing : things) {
            if (thing.editorNumber() > 0) {
                byEditorNumber.putIfAbsent(thing.editorNumber(), thing);
            }
        }
    }

    public static Definitions stock() {
        return StockTables.DEFINITIONS;
    }

    /** One more than the highest thing number. Things count from 1. */
    public int thingCount() {
        return things.length;
    }

    public ThingDef thing(int number) {
        return things[number >= 0 && number < things.length ? number : 0];
    }

    /** The type that a map places by this number. */
    public @Nullable ThingDef placedAs(int editorNumber) {
        return byEditorNumber.get(editorNumber);
    }

    public int frameCount() {
        return frames.length;
    }

    public FrameDef frame(int number) {
        return frames[number >= 0 && number < frames.length ? number : 0];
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
    public List<String> sprites() {
        return sprites;
    }

    /** The names without {@code DS}, in lower case, by sound number. Number 0 is silence. */
    public List<String> sounds() {
        return sounds;
    }

    public String soundName(int sound) {
        return sounds.get(sound >= 0 && sound < sounds.size() ? sound : 0);
    }

    /** The text for a BEX key, such as {@code GOTARMOR}; empty if there is none. */
    public String string(String key) {
        return strings.getOrDefault(key, "");
    }

    /** These definitions with fast monsters: demons move at double pace, and three fireballs fly faster. */
    public Definitions fast() {
        Builder fast = toBuilder();
        for (int number = FIRST_DEMON_RUN_FRAME; number <= LAST_DEMON_PAIN_FRAME; number++) {
            FrameDef frame = frame(number);
            fast.setFrame(number, frame.tics() > 1 ? frame.withTics(frame.tics() / 2) : frame);
        }
        for (int type : List.of(Types.IMP_FIREBALL, Types.CACODEMON_FIREBALL, Types.BARON_FIREBALL)) {
            fast.setThing(type, Property.SPEED, FAST_FIREBALL_SPEED);
        }
        return fast.build();
    }

    public Builder toBuilder() {
        Builder copy = new Builder();
        copy.things.addAll(Arrays.asList(things));
        copy.frames.addAll(Arrays.asList(frames));
        copy.weapons.addAll(weapons);
        copy.ammo.addAll(ammo);
        copy.sprites.addAll(sprites);
        copy.sounds.addAll(sounds);
        copy.misc.putAll(misc);
        copy.strings.putAll(strings);
        return copy;
    }

    /**
     * A copy that a patch changes. Setting a thing or frame past the end adds blank ones up to it, so the caller bounds
     * those numbers, and sees that every frame, sound and sprite which it names exists.
     */
    public static final class Builder {
        private static final FrameDef BLANK_FRAME =
                new FrameDef(FrameDef.BLANK_SPRITE, 0, false, -1, Action.NONE, 0, 0, 0);

        final List<ThingDef> things = new ArrayList<>();
        final List<FrameDef> frames = new ArrayList<>();
        final List<WeaponDef> weapons = new ArrayList<>();
        final List<AmmoDef> ammo = new ArrayList<>();
        final List<String> sprites = new ArrayList<>();
        final List<String> sounds = new ArrayList<>();
        private final Map<Misc, Integer> misc = new EnumMap<>(Misc.class);
        private final Map<String, String> strings = new HashMap<>();

        Builder() {}

        public Builder setThing(int number, Property property, int value) {
            while (things.size() <= number) {
                things.add(ThingDef.blank(things.size(), "Thing " + things.size()));
            }
            things.set(number, things.get(number).with(property, property.isFrame() ? frameOrNone(value) : value));
            return this;
        }

        public FrameDef frame(int number) {
            return number < frames.size() ? frames.get(number) : BLANK_FRAME.withNext(number);
        }

        public Builder setFrame(int number, FrameDef frame) {
            while (frames.size() <= number) {
                frames.add(frame(frames.size()));
            }
            frames.set(number, frame.withNext(frameOrNone(frame.next())));
            return this;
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
            sprites.set(number, name.toUpperCase(Locale.ROOT));
            return this;
        }

        public Builder setSound(int number, String name) {
            sounds.set(number, name.toLowerCase(Locale.ROOT));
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

        private int frameOrNone(int number) {
            return number >= 0 && number < frames.size() ? number : 0;
        }

        public Definitions build() {
            return new Definitions(this);
        }
    }
}
