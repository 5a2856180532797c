package doppel.cli.net;

import doppel.common.doom.physics.PlayerPredictor;
import doppel.common.doom.physics.Sight;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Compares what clients were sent with exact sight. Every 10 ms it looks from each one's predicted eyes, past the planes
 * as that client draws them, at where each rival truly was in the client's newest tic.
 */
final class SightCensus {
    private record Body(int seat, int x, int y, int z, int height, int radius) {}

    final List<String> late = new ArrayList<>();
    int inSight;
    int unseenButSent;
    int hidden;

    private final Map<Integer, List<Body>> bodiesByTic = new HashMap<>();

    /** The map must not change from here on. */
    SightCensus(Testbed bed, List<Testbed.Guest> guests) {
        DoomWorld server = new DoomWorld(bed.room.world());
        bed.network.start(
                nanos -> bodiesByTic.computeIfAbsent(server.tic(), tic -> bodies(server)), Duration.ofMillis(1));
        for (Testbed.Guest guest : guests) {
            DoomWorld mirror = new DoomWorld(guest.world());
            Sight sight = new Sight(mirror);
            bed.network.start(nanos -> look(guest, mirror, sight), Duration.ofMillis(10));
        }
    }

    private static List<Body> bodies(DoomWorld doom) {
        return doom.players().stream()
                .filter(Player::isPlaying)
                .map(Player::body)
                .map(body -> new Body(body.owner(), body.x(), body.y(), body.z(), body.height(), body.radius()))
                .toList();
    }

    private void look(Testbed.Guest guest, DoomWorld mirror, Sight sight) {
        World world = guest.world();
        if (world != mirror.world()) {
            throw new AssertionError("a mirror failed an audit, and was replaced");
        }
        PlayerPredictor.Pose eyes = ((PlayerPredictor) guest.client().predictor()).current();
        for (Body rival : bodiesByTic.getOrDefault(world.tic(), List.of())) {
            Player player = mirror.playerIn(rival.seat);
            if (rival.seat == guest.seat() || player == null) {
                continue;
            }
            Thing sent = player.body();
            if (!sees(sight, eyes, rival, (int) guest.client().predictedTic())) {
                hidden += sent == null ? 1 : 0;
                unseenButSent += sent == null ? 0 : 1;
            } else if (sent != null) {
                inSight++;
            } else {
                late.add("tic %d: %s at (%d, %d, %d) from (%d, %d, %d)"
                        .formatted(
                                world.tic(),
                                player.name(),
                                rival.x >> Fixed.BITS,
                                rival.y >> Fixed.BITS,
                                rival.z >> Fixed.BITS,
                                eyes.x() >> Fixed.BITS,
                                eyes.y() >> Fixed.BITS,
                                eyes.z() >> Fixed.BITS));
            }
        }
    }

    /** Any part of the rival's middle or of either shoulder. */
    private static boolean sees(Sight sight, PlayerPredictor.Pose eyes, Body rival, int tic) {
        int across = Angles.of((long) rival.x - eyes.x(), (long) rival.y - eyes.y()) + Angles.DEGREES_90;
        for (int side = -1; side <= 1; side++) {
            int offset = side * (rival.radius - Fixed.ONE);
            int x = rival.x + Fixed.multiply(offset, Angles.cosine(across));
            int y = rival.y + Fixed.multiply(offset, Angles.sine(across));
            if (sight.between(
                    eyes.x(), eyes.y(), eyes.z() + eyes.viewHeight(), x, y, rival.z, rival.z + rival.height, tic)) {
                return true;
            }
        }
        return false;
    }

    /** Of the rivals out of sight. */
    double shareHidden() {
        return hidden / (double) (hidden + unseenButSent);
    }

    @Override
    public String toString() {
        return "%d looks: %d in sight, %.1f%% of the rest hidden, %d late"
                .formatted(inSight + unseenButSent + hidden + late.size(), inSight, 100 * shareHidden(), late.size());
    }
}
