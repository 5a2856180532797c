package doppel.common.doom.defs;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The nine weapons, in DEHACKED's order. */
public enum Weapon {
    FIST(1),
    PISTOL(2),
    SHOTGUN(3),
    CHAINGUN(4),
    ROCKET_LAUNCHER(5),
    PLASMA_RIFLE(6),
    BFG(7),
    CHAINSAW(1),
    SUPER_SHOTGUN(3);

    public static final List<Weapon> ALL = List.of(values());

    private final int key;

    Weapon(int key) {
        this.key = key;
    }

    /** The number key that selects it. */
    public int key() {
        return key;
    }

    public int bit() {
        return 1 << ordinal();
    }

    /** Such as {@code super-shotgun}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static Optional<Weapon> named(String label) {
        return ALL.stream()
                .filter(weapon -> weapon.label().equalsIgnoreCase(label))
                .findFirst();
    }
}
