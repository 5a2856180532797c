package doppel.client.doom.hud;

import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Scene;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** What the overlays need to know of the picture beneath them. Lengths are in map units, angles in radians. */
public interface HudView {
    Scene scene();

    default DoomWorld doom() {
        return scene().doom();
    }

    Camera camera();

    /** The fractional tic being shown. */
    default double tic() {
        return scene().viewTic();
    }

    /** Whose eyes these are, if anyone's. */
    @Nullable
    Player watched();

    /** The player who is looking, who may be following the watched one. */
    default @Nullable Player own() {
        return watched();
    }

    /** Whether the stream carries that player's health and ammunition. */
    boolean knowsInventory();

    boolean isFiring();

    /** The round trip of a seat in milliseconds; negative if unknown. */
    int ping(int seat);

    /** Finds the place above a thing's head, in shares of the screen from its top left. False if it is out of view. */
    boolean locateHead(Thing thing, Vector2f place);
}
