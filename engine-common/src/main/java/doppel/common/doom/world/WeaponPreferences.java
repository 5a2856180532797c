package doppel.common.doom.world;

import doppel.common.Codes;
import doppel.common.doom.defs.Weapon;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which weapons a player likes best, and whether they take up one that they find.
 *
 * @param order the best first; those that it leaves out follow in the usual order
 */
public record WeaponPreferences(OnPickup onPickup, List<Weapon> order) {
    /** When a new weapon is taken up. */
    public enum OnPickup {
        ALWAYS,
        BETTER,
        NEVER;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The safest strong weapon first. */
    private static final List<Weapon> USUAL_ORDER = List.of(
            Weapon.PLASMA_RIFLE,
            Weapon.SUPER_SHOTGUN,
            Weapon.CHAINGUN,
            Weapon.SHOTGUN,
            Weapon.PISTOL,
            Weapon.CHAINSAW,
            Weapon.ROCKET_LAUNCHER,
            Weapon.BFG,
            Weapon.FIST);

    private static final Codes<OnPickup> ON_PICKUP = new Codes<>(List.of(OnPickup.values()), OnPickup.ALWAYS);

    public static final WeaponPreferences USUAL = new WeaponPreferences(OnPickup.ALWAYS, List.of());

    public WeaponPreferences {
        order = Stream.concat(order.stream(), USUAL_ORDER.stream()).distinct().toList();
    }

    /** Reads the argument of a {@link #request()}. Words that this release does not know are passed over. */
    public static WeaponPreferences parse(String argument) {
        List<String> words = List.of(argument.split(" ", -1));
        return new WeaponPreferences(
                Arrays.stream(OnPickup.values())
                        .filter(when -> words.contains(when.label()))
                        .findFirst()
                        .orElse(OnPickup.ALWAYS),
                words.stream().flatMap(word -> Weapon.named(word).stream()).toList());
    }

    public PlayerRequest request() {
        return new PlayerRequest(
                PlayerRequest.WEAPONS,
                onPickup.label() + " " + order.stream().map(Weapon::label).collect(Collectors.joining(" ")));
    }

    public boolean takesUp(Weapon found, Weapon held) {
        return onPickup == OnPickup.ALWAYS
                || (onPickup == OnPickup.BETTER && order.indexOf(found) < order.indexOf(held));
    }

    /** A decimal digit for each weapon, from 1 for the fist; 0 for the usual order. */
    int orderCode() {
        return order.equals(USUAL_ORDER)
                ? 0
                : order.stream().mapToInt(weapon -> weapon.ordinal() + 1).reduce(0, (code, digit) -> code * 10 + digit);
    }

    static WeaponPreferences of(int onPickupCode, int orderCode) {
        return new WeaponPreferences(
                ON_PICKUP.of(onPickupCode),
                String.valueOf(orderCode)
                        .chars()
                        .filter(digit -> digit > '0')
                        .mapToObj(digit -> Weapon.ALL.get(digit - '1'))
                        .toList());
    }
}
