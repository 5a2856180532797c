package doppel.common.doom.defs;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Where a patch has weapons drawn. A weapon's frame whose "Unknown 1" is not zero moves it, and it stays there until it
 * is ready again. That is worked out for each frame beforehand, since a viewer never sees those that last no time.
 */
public final class WeaponOffsets {
    /** From the usual place, in pixels of a 320 by 200 screen, rightwards and downwards. */
    public record Offset(int x, int y) {}

    private record Visit(int frame, Offset offset) {}

    private static final Offset NONE = new Offset(0, 0);
    private static final int USUAL_COLUMN = 1;
    private static final int USUAL_ROW = 32;

    private final Map<Integer, Offset> byFrame = new HashMap<>();

    /** A frame that can be reached with several offsets has that of the shortest way. */
    public WeaponOffsets(Definitions definitions) {
        Deque<Visit> waiting = new ArrayDeque<>();
        Weapon.ALL.forEach(
                weapon -> definitions.weapon(weapon).frames().forEach(frame -> waiting.add(new Visit(frame, NONE))));
        for (Visit visit = waiting.poll(); visit != null; visit = waiting.poll()) {
            FrameDef frame = definitions.frame(visit.frame());
            Offset offset = offsetOf(frame, visit.offset());
            if (byFrame.putIfAbsent(visit.frame(), offset) == null) {
                waiting.add(new Visit(frame.next(), offset));
                waiting.add(new Visit(jumpOf(frame), offset));
            }
        }
    }

    public Offset at(int frame) {
        return byFrame.getOrDefault(frame, NONE);
    }

    /** The frames that a weapon can come to. */
    public Set<Integer> frames() {
        return Set.copyOf(byFrame.keySet());
    }

    private static Offset offsetOf(FrameDef frame, Offset before) {
        return switch (frame.action()) {
            case WEAPON_READY -> NONE;
            case RANDOM_JUMP -> before;
            default ->
                frame.first() == 0 ? before : new Offset(frame.first() - USUAL_COLUMN, frame.second() - USUAL_ROW);
        };
    }

    private static int jumpOf(FrameDef frame) {
        return switch (frame.action()) {
            case RANDOM_JUMP -> frame.first();
            case WEAPON_JUMP, CHECK_AMMO, REFIRE_TO, GUN_FLASH_TO -> frame.arg(0);
            default -> 0;
        };
    }
}
