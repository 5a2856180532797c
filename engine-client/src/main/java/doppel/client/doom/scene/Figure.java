package doppel.client.doom.scene;

import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.world.Sector;
import org.jspecify.annotations.Nullable;

/** Something to be seen, where it is at the scene's moment. Lengths are in map units, and angles in radians. */
public abstract sealed class Figure permits ThingFigure, EffectFigure, FlagFigure {
    final Scene scene;
    double x;
    double y;
    double z;
    double yaw;

    int sector = Sector.NONE;

    @Nullable
    Figure previousInSector;

    @Nullable
    Figure nextInSector;

    Figure(Scene scene) {
        this.scene = scene;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** The height of its feet. */
    public double z() {
        return sector == Sector.NONE ? z : Math.max(z, floor());
    }

    public double yaw() {
        return yaw;
    }

    /** The next in the list that {@link Scene#firstIn} begins. */
    public @Nullable Figure next() {
        return nextInSector;
    }

    /** Null while it shows nothing. */
    public @Nullable FrameDef appearance() {
        int number = frameAt((int) Math.floor(scene.viewTic()));
        FrameDef frame = scene.doom().definitions().frame(number);
        return number == 0 || frame.sprite() == FrameDef.BLANK_SPRITE ? null : frame;
    }

    /** Bits from {@link Flags}. */
    public abstract int flags();

    /** What the green of a player's suit becomes, as the ordinal of a {@link PlayerColour}. */
    public abstract int colour();

    /** The row that it shows, or {@link Reference#NONE} for an effect. */
    public abstract int reference();

    abstract int frameAt(int tic);

    /** Moves it to the scene's moment, and says whether it may move again without news. */
    abstract boolean advance();

    double floor() {
        return scene.doom().level().sector(sector).floorAt(scene.planeTic());
    }
}
