package doppel.server.doom.match;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.FollowedView;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets spectators, the dead and allies in a campaign see through another's eyes, by keeping their {@link FollowedView}s. */
public final class Following {
    /** After this long, one who is out is shown someone who is not. */
    private static final int MOURNING_TICS = 2 * Definitions.TICS_PER_SECOND;

    private final DoomWorld doom;

    public Following(DoomWorld doom, Requests requests) {
        this.doom = doom;
        requests.on(PlayerRequest.FOLLOW, this::choose);
    }

    private void choose(Player follower, String whom) {
        if (whom.isEmpty()) {
            show(follower, null);
            return;
        }
        if (!follower.mayFollow()) {
            throw new DoppelException("Only spectators and the dead can follow others here");
        }
        FollowedView view = doom.viewOf(follower);
        int after = view == null ? -1 : Reference.slot(view.followed());
        show(
                follower,
                candidates(follower)
                        .filter(other ->
                                whom.equals("next") ? other.slot() > after : whom.equals(String.valueOf(other.seat())))
                        .findFirst()
                        .orElse(null));
    }

    private Stream<Player> candidates(Player follower) {
        return doom.players().stream().filter(other -> other != follower && other.isPlaying() && !other.isOut());
    }

    public void tic() {
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            FollowedView view = doom.viewOf(player);
            Player followed = view == null ? null : doom.playerIn(view.followed());
            if (view != null && !player.mayFollow()) {
                show(player, null);
            } else if (followed != null
                    && followed.holdsPlace()
                    && !(followed.isOut() && deadTics(followed) >= MOURNING_TICS)) {
                show(player, followed);
            } else if (view != null || (player.isPlaying() && player.isOut() && deadTics(player) == MOURNING_TICS)) {
                show(
                        player,
                        candidates(player)
                                .min(Comparator.comparing(other -> !other.isAllyOf(player)))
                                .orElse(null));
            }
        }
    }

    private int deadTics(Player player) {
        return doom.tic() - player.deathTic();
    }

    private void show(Player follower, @Nullable Player followed) {
        Thing body = followed == null ? null : followed.body();
        FollowedView view = doom.viewOf(follower);
        if (followed != null && body != null) {
            (view != null ? view : doom.views().createAt(follower.slot())).show(follower, followed, body);
        } else {
            doom.stopFollowing(follower);
        }
    }
}
