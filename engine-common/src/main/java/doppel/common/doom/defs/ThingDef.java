package doppel.common.doom.defs;

import doppel.common.math.Fixed;

/** A type of thing. Frames and sounds are numbers, and zero is none. */
public final class ThingDef {
    /** The figures that a patch can set, in DEHACKED's units: lengths and the speed of a missile are fixed point. */
    public enum Property {
        EDITOR_NUMBER,
        HEALTH,
        RADIUS,
        HEIGHT,
        MASS,
        SPEED,
        DAMAGE,
        PAIN_CHANCE,
        REACTION_TIME,
        SPAWN_FRAME,
        WALK_FRAME,
        PAIN_FRAME,
        MELEE_FRAME,
        ATTACK_FRAME,
        DEATH_FRAME,
        GIB_FRAME,
        RAISE_FRAME,
        ALERT_SOUND,
        ATTACK_SOUND,
        PAIN_SOUND,
        DEATH_SOUND,
        ACTIVE_SOUND,
        FLAGS,
        MBF21_FLAGS,
        FAST_SPEED,
        MELEE_RANGE,
        RIP_SOUND,
        DROPPED_ITEM,
        INFIGHTING_GROUP,
        PROJECTILE_GROUP,
        SPLASH_GROUP;

        public boolean isFrame() {
            return name().endsWith("_FRAME");
        }

        public boolean isSound() {
            return name().endsWith("_SOUND");
        }
    }

    public static final int NO_GROUP = Integer.MIN_VALUE;
    public static final int USUAL_MELEE_RANGE = Fixed.of(64);

    private final int number;
    private final String name;
    private final int[] values;

    private ThingDef(int number, String name, int[] values) {
        this.number = number;
        this.name = name;
        this.values = values;
    }

    /** A type that no map can place and that has no frames. */
    static ThingDef blank(int number, String name) {
        return new ThingDef(number, name, new int[Property.values().length])
                .with(Property.EDITOR_NUMBER, -1)
                .with(Property.FAST_SPEED, -1)
                .with(Property.MELEE_RANGE, USUAL_MELEE_RANGE)
                .with(Property.INFIGHTING_GROUP, NO_GROUP)
                .with(Property.PROJECTILE_GROUP, NO_GROUP)
                .with(Property.SPLASH_GROUP, NO_GROUP);
    }

    ThingDef with(Property property, int value) {
        int[] changed = values.clone();
        changed[property.ordinal()] = value;
        return new ThingDef(number, name, changed);
    }

    public int get(Property property) {
        return values[property.ordinal()];
    }

    public int number() {
        return number;
    }

    public String name() {
        return name;
    }

    /** The number by which maps place it, or -1. */
    public int editorNumber() {
        return get(Property.EDITOR_NUMBER);
    }

    public int health() {
        return get(Property.HEALTH);
    }

    public int radius() {
        return get(Property.RADIUS);
    }

    public int height() {
        return get(Property.HEIGHT);
    }

    public int mass() {
        return get(Property.MASS);
    }

    /** Whole units a step for what walks; fixed point a tic for a missile. */
    public int speed() {
        return get(Property.SPEED);
    }

    /** A missile or a charge deals this times 1 to 8. */
    public int damage() {
        return get(Property.DAMAGE);
    }

    /** Out of 256. */
    public int painChance() {
        return get(Property.PAIN_CHANCE);
    }

    /** How many steps it takes, once awake, before it may shoot. */
    public int reactionTime() {
        return get(Property.REACTION_TIME);
    }

    public int spawnFrame() {
        return get(Property.SPAWN_FRAME);
    }

    public int walkFrame() {
        return get(Property.WALK_FRAME);
    }

    public int painFrame() {
        return get(Property.PAIN_FRAME);
    }

    public int meleeFrame() {
        return get(Property.MELEE_FRAME);
    }

    public int attackFrame() {
        return get(Property.ATTACK_FRAME);
    }

    public int deathFrame() {
        return get(Property.DEATH_FRAME);
    }

    public int gibFrame() {
        return get(Property.GIB_FRAME);
    }

    public int raiseFrame() {
        return get(Property.RAISE_FRAME);
    }

    /** A missile makes this one when it is fired. */
    public int alertSound() {
        return get(Property.ALERT_SOUND);
    }

    public int attackSound() {
        return get(Property.ATTACK_SOUND);
    }

    public int painSound() {
        return get(Property.PAIN_SOUND);
    }

    public int deathSound() {
        return get(Property.DEATH_SOUND);
    }

    public int activeSound() {
        return get(Property.ACTIVE_SOUND);
    }

    public int flags() {
        return get(Property.FLAGS);
    }

    public boolean has(int flag) {
        return (flags() & flag) != 0;
    }

    /** Bits from {@link Mbf21Flags}. */
    public int mbf21Flags() {
        return get(Property.MBF21_FLAGS);
    }

    public int meleeRange() {
        return get(Property.MELEE_RANGE);
    }

    public int ripSound() {
        return get(Property.RIP_SOUND);
    }

    /** The type that it leaves when it dies, or 0. */
    public int droppedItem() {
        return get(Property.DROPPED_ITEM);
    }

    /** Whether both are in one group of this kind. Things of no group, or of a negative one, share none. */
    public boolean sharesGroup(ThingDef other, Property kind) {
        return get(kind) >= 0 && get(kind) == other.get(kind);
    }

    /** Whether the other's missiles leave it unhurt. Outside the groups that goes for its own species. */
    public boolean isKinOf(ThingDef other) {
        return get(Property.PROJECTILE_GROUP) == NO_GROUP
                ? number == other.number
                : sharesGroup(other, Property.PROJECTILE_GROUP);
    }

    /** Lost souls are monsters that do not count as kills. */
    public boolean isMonster() {
        return has(Flags.COUNTKILL) || number == Types.LOST_SOUL;
    }
}
