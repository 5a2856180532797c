package doppel.client.doom.view;

import static java.util.Objects.requireNonNull;

import doppel.client.doom.scene.DeathCamera;
import doppel.client.doom.scene.Figure;
import doppel.client.doom.settings.Settings;
import doppel.common.doom.physics.PlayerMovement;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.FollowedView;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.wire.Tv;
import org.jspecify.annotations.Nullable;

/** Looks through a player's eyes, as far as the stream tells of them, or through those of whoever that player follows. */
public final class PlayerEyes implements Director {
    private static final double STANDING_HEIGHT = Fixed.toDouble(PlayerMovement.EYE_HEIGHT);
    private static final double FALLEN_HEIGHT = Fixed.toDouble(PlayerMovement.DEAD_EYE_HEIGHT);

    private final Bob bob;
    private final DeathCamera gaze = new DeathCamera();
    private final int firstSeat;
    private int seat;
    private int sampledTic;
    private @Nullable Player sampled;
    private @Nullable Player copied;
    private @Nullable Player copy;
    private double earlierHeight;
    private double height;
    private double earlierPitch;
    private double pitch;

    /** @param seat a reference; while nobody is in it, the first player is shown */
    public PlayerEyes(Settings settings, int seat) {
        bob = new Bob(settings);
        this.seat = seat;
        firstSeat = seat;
    }

    public @Nullable Player player(DoomWorld doom) {
        // A broadcast's viewers have no player, and their view is the director's.
        boolean directed = seat == Tv.SEAT && doom.views().has(Tv.SEAT_SLOT);
        Player chosen = doom.playerIn(directed ? doom.views().get(Tv.SEAT_SLOT).followed() : seat);
        // A client's demo has a rival only while fog showed them.
        Player shown = chosen != null && chosen.body() == null ? doom.playerIn(firstSeat) : chosen;
        return shown != null && shown.body() != null ? shown : after(doom, -1);
    }

    /** @param chosen a seat's reference */
    public void follow(int chosen) {
        seat = chosen;
    }

    /** Moves on to the next player, and round again. */
    public void next(DoomWorld doom) {
        Player current = player(doom);
        Player next = current == null ? null : after(doom, current.slot());
        seat = next == null ? seat : next.seat();
    }

    private static @Nullable Player after(DoomWorld doom, int slot) {
        Player bystander = null;
        for (int step = 1; step <= doom.players().slots(); step++) {
            Player player = doom.players().get((slot + step) % doom.players().slots());
            if (player.exists() && player.body() != null) {
                if (player.isPlaying()) {
                    return player;
                }
                bystander = player;
            }
        }
        return bystander;
    }

    @Override
    public void aim(Shot shot, double seconds) {
        Player player = player(shot.doom());
        Thing body = player == null ? null : player.body();
        if (player == null || body == null) {
            shot.detach();
            lookFromStart(shot);
            return;
        }
        FollowedView view = shot.doom().viewOf(player);
        Player followed = view == null ? null : shot.doom().playerIn(view.followed());
        Thing followedBody = followed == null ? null : followed.body();
        if (view != null && followed != null && followedBody != null) {
            shot.lookThrough(completed(followed, view), shot.tic());
            shot.showTo(player);
            bob.advance(shot, view.momentumX(), view.momentumY(), shot.tic(), seconds);
            place(shot, requireNonNull(copy), followedBody);
        } else {
            shot.lookThrough(player, shot.tic());
            bob.advance(shot, body.momentumX(), body.momentumY(), shot.tic(), seconds);
            place(shot, player, body);
        }
    }

    /** A followed player with all that their follower is told of them. */
    private Player completed(Player followed, FollowedView view) {
        if (copy == null || !followed.equals(copied)) {
            copied = followed;
            copy = followed.copy();
        }
        copy.catchUpWith(followed);
        view.complete(copy);
        return copy;
    }

    private void place(Shot shot, Player player, Thing body) {
        sample(player, shot.doom().tic());
        double share = Math.max(0, Math.min(1, shot.tic() - (sampledTic - 1)));
        Figure figure = shot.scene().figure(body);
        double eye = figure.z() + earlierHeight + (height - earlierHeight) * share + bob.lift(shot.tic());
        shot.camera()
                .place(figure.x(), figure.y(), Bob.confine(shot, figure.x(), figure.y(), eye))
                .look(gaze.yaw(shot.scene(), player, figure.yaw()), earlierPitch + (pitch - earlierPitch) * share);
    }

    private void sample(Player player, int tic) {
        if (tic == sampledTic && player.equals(sampled)) {
            return;
        }
        boolean follows = tic == sampledTic + 1 && player.equals(sampled);
        double usual = player.isDead() ? FALLEN_HEIGHT : STANDING_HEIGHT;
        double newHeight = player.viewHeight() == 0 ? usual : Fixed.toDouble(player.viewHeight());
        double newPitch = Angles.toRadians(player.pitch());
        earlierHeight = follows ? height : newHeight;
        earlierPitch = follows ? pitch : newPitch;
        height = newHeight;
        pitch = newPitch;
        sampled = player;
        sampledTic = tic;
    }

    private static void lookFromStart(Shot shot) {
        if (shot.doom().starts().has(0)) {
            Start start = shot.doom().starts().get(0);
            double floor = Fixed.toDouble(
                    shot.doom().level().sectorAt(start.x(), start.y()).floor());
            shot.camera()
                    .place(Fixed.toDouble(start.x()), Fixed.toDouble(start.y()), floor + STANDING_HEIGHT)
                    .look(Angles.toRadians(start.angle()), 0);
        }
    }
}
