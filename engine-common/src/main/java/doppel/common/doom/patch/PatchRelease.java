package doppel.common.doom.patch;

import doppel.common.Release;
import doppel.common.doom.defs.Action;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.Numbering;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.ThingDef.Property;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.doom.defs.WeaponOffsets;
import java.util.stream.IntStream;

/** Tells patched definitions that release 1.0 reads alike from those that it would misread. */
public final class PatchRelease {
    // Release 1.0 had Boom's things, frames, sprites and sounds, blanks in place of MBF's, and none from these on.
    private static final int THINGS = 1024;
    private static final int FRAMES = 8192;
    private static final int SOUNDS = 109;
    private static final int FIRST_MBF_FRAME = 968;
    private static final int LAST_MBF_FRAME = 1075;
    private static final int LAST_MBF_THING = 144;

    private PatchRelease() {}

    /** @param text the patch as it travels */
    public static Release of(String text, Definitions patched) {
        return text.isEmpty() ? Release.V1_0 : PatchPacking.isDeflated(text) ? Release.V1_1 : of(patched);
    }

    static Release of(Definitions patched) {
        Numbering frames = patched.animations().numbering();
        boolean later = patched.things().stream().anyMatch(PatchRelease::isLater)
                || IntStream.range(0, frames.size())
                        .map(frames::numberAt)
                        .anyMatch(number -> isLater(number, patched.frame(number)))
                || Weapon.ALL.stream().anyMatch(weapon -> isLater(weapon, patched.weapon(weapon)))
                || new WeaponOffsets(patched)
                        .frames().stream()
                                .anyMatch(number -> patched.frame(number).first() != 0);
        return later ? Release.V1_1 : Release.V1_0;
    }

    /** Whether a type that no patch has changed is one that release 1.0 lacks. */
    public static boolean isLaterType(int type) {
        return (type >= Types.DOG && type <= LAST_MBF_THING) || type >= THINGS;
    }

    private static boolean isLater(ThingDef thing) {
        ThingDef stock = Definitions.stock().thing(thing.number());
        for (Property property : Property.values()) {
            int value = thing.get(property);
            boolean later = isLaterType(thing.number())
                    || property.compareTo(Property.MBF21_FLAGS) >= 0
                    || (property == Property.FLAGS && thing.has(Flags.TOUCHY | Flags.BOUNCES | Flags.FRIEND))
                    || (property.isFrame() && isLaterFrame(value))
                    || (property.isSound() && value >= SOUNDS);
            if (later && value != stock.get(property)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLater(int number, FrameDef frame) {
        FrameDef stock = Definitions.stock().frame(number);
        boolean laterAction = switch (frame.action()) {
            case SPAWN -> isLaterType(frame.first());
            case SCRATCH -> frame.second() >= SOUNDS;
            case PLAY_SOUND -> frame.first() >= SOUNDS;
            case RANDOM_JUMP -> isLaterFrame(frame.first());
            default -> frame.action().compareTo(Action.STOP) > 0;
        };
        return !frame.equals(stock)
                && (laterAction
                        || isLaterFrame(number)
                        || isLaterFrame(frame.next())
                        || frame.sprite() > FrameDef.BLANK_SPRITE
                        || frame.fast() != stock.fast());
    }

    private static boolean isLater(Weapon weapon, WeaponDef def) {
        return def.flags() != Definitions.stock().weapon(weapon).flags()
                || def.frames().anyMatch(PatchRelease::isLaterFrame);
    }

    private static boolean isLaterFrame(int number) {
        return (number >= FIRST_MBF_FRAME && number <= LAST_MBF_FRAME) || number >= FRAMES;
    }
}
