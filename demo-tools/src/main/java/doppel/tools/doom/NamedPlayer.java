package doppel.tools.doom;

import doppel.client.doom.settings.Settings;
import doppel.client.doom.view.ChaseCamera;
import doppel.client.doom.view.Director;
import doppel.client.doom.view.PlayerEyes;
import doppel.client.doom.view.Shot;
import doppel.common.doom.world.Player;
import doppel.common.mirror.Mirror;
import doppel.common.state.Seat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows a player by name, whose seat may change from map to map. While they are not there it shows another. */
final class NamedPlayer implements Director {
    private final String name;
    private final boolean chase;
    private final Mirror mirror;
    private final Settings settings;
    private @Nullable Director camera;
    private int seat;
    private int missedPictures;

    /** @param name empty for the demo's own player */
    NamedPlayer(String name, boolean chase, Mirror mirror, Settings settings) {
        this.name = name;
        this.chase = chase;
        this.mirror = mirror;
        this.settings = settings;
    }

    @Override
    public void aim(Shot shot, double seconds) {
        Optional<Integer> named = shot.doom().seats().stream()
                .filter(candidate -> candidate.name().equalsIgnoreCase(name))
                .findFirst()
                .map(Seat::reference);
        if (!name.isEmpty()
                && named.map(shot.doom()::playerIn).map(Player::body).isEmpty()) {
            missedPictures++;
        }
        int wanted = named.orElse(mirror.seat());
        if (camera == null || wanted != seat) {
            seat = wanted;
            PlayerEyes eyes = new PlayerEyes(settings, seat);
            camera = chase ? new ChaseCamera(eyes) : eyes;
        }
        camera.aim(shot, seconds);
    }

    /** How often it has had to show another. */
    int missedPictures() {
        return missedPictures;
    }
}
