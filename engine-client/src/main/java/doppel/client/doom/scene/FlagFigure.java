package doppel.client.doom.scene;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.TeamFlag;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.common.state.Row;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows a team's flag: on the floor, or at its carrier's back. */
public final class FlagFigure extends Figure {
    /** Numbered down from -1, since a patch may use any number above. */
    private static final List<String> SPRITES = List.of("RFLG", "BFLG");

    private static final int LETTERS = 4;
    private static final int LETTER_TICS = 5;
    private static final double BEHIND = 10;
    private static final double LIFT = 14;

    private final TeamFlag flag;
    private final List<FrameDef> frames;
    private int carrierBody;

    FlagFigure(Scene scene, TeamFlag flag) {
        super(scene);
        this.flag = flag;
        FrameDef blank = Definitions.stock().frame(0);
        frames = IntStream.range(0, SPRITES.size() * LETTERS)
                .mapToObj(index -> blank.withSprite(-1 - index / LETTERS).withLetter(index % LETTERS, true))
                .toList();
    }

    public static String sprite(Team team) {
        return SPRITES.get(index(team));
    }

    /** Null for a sprite that is no flag's. */
    public static @Nullable String spriteName(int number) {
        return number < 0 && number >= -SPRITES.size() ? SPRITES.get(-1 - number) : null;
    }

    private static int index(Team team) {
        return team == Team.RED ? 0 : 1;
    }

    @Override
    public @Nullable FrameDef appearance() {
        boolean inFog = flag.exists() && flag.isCarried() && carrierBody == Reference.NONE;
        return flag.exists() && !inFog ? frames.get(frameAt((int) Math.floor(scene.viewTic()))) : null;
    }

    @Override
    int frameAt(int tic) {
        return index(flag.team()) * LETTERS + Math.floorMod(tic / LETTER_TICS, LETTERS);
    }

    @Override
    public int flags() {
        return 0;
    }

    @Override
    public int colour() {
        return 0;
    }

    /** Its carrier's body, so that it stays out of their own view. */
    @Override
    public int reference() {
        return carrierBody;
    }

    @Override
    boolean advance() {
        Player carrier = scene.doom().playerIn(flag.carrier());
        Thing body = carrier == null ? null : carrier.body();
        carrierBody = Row.referenceOf(body);
        if (body == null) {
            x = Fixed.toDouble(flag.x());
            y = Fixed.toDouble(flag.y());
            z = Short.MIN_VALUE;
        } else {
            Figure bearer = scene.figure(body);
            x = bearer.x() - BEHIND * Math.cos(bearer.yaw());
            y = bearer.y() - BEHIND * Math.sin(bearer.yaw());
            z = bearer.z() + LIFT;
        }
        return true;
    }
}
