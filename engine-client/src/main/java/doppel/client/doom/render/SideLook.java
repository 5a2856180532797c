package doppel.client.doom.render;

import doppel.common.doom.world.Side;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A side's textures and offsets in this frame. A part with no texture is null. */
final class SideLook {
    @Nullable
    Tile upper;

    @Nullable
    Tile middle;

    @Nullable
    Tile lower;

    float offsetX;
    float offsetY;

    /** Says whether anything changed. */
    boolean sample(Side side, Looks looks) {
        Tile nextUpper = looks.wall(side.upper());
        Tile nextMiddle = looks.wall(side.middle());
        Tile nextLower = looks.wall(side.lower());
        float nextX = (float) side.offsetX(looks.tic());
        float nextY = (float) side.offsetY(looks.tic());
        boolean same = Objects.equals(upper, nextUpper)
                && Objects.equals(middle, nextMiddle)
                && Objects.equals(lower, nextLower)
                && offsetX == nextX
                && offsetY == nextY;
        upper = nextUpper;
        middle = nextMiddle;
        lower = nextLower;
        offsetX = nextX;
        offsetY = nextY;
        return !same;
    }
}
