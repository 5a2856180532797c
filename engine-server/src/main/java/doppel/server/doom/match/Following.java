package doppel.server.doom.match;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.FollowedView;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import doppel.server.game.Stage;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lets spectators, the dead and allies in a campaign see through another's eyes, by keeping their {@link FollowedView}s. */
public final class Following {
    /** After this long, one who is out is shown someone who is not. */
    private static final int MOURNING_TICS = 2 * Definitions.TICS_PER_SECOND;

    /** Sides, seats and the fog itself can change while one player follows another. */
    private static final int RECHECK_TICS = Definitions.TICS_PER_SECOND / 2;

    private final DoomWorld doom;
    private final Stage stage;

    public Following(DoomWorld doom, Requests requests, Stage stage) {
        this.stage = stage;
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
        return contestants().filter(other -> other != follower).filter(allowedByFog(follower));
    }

    private Stream<Player> contestants() {
        return doom.players().stream().filter(player -> player.isPlaying() && !player.isOut());
    }

    /** In fog, someone with a stake in the match follows only that side. An ally in play is a stake, as is a player at one's address. */
    private Predicate<Player> allowedByFog(Player follower) {
        if (!doom.match().hasFog()) {
            return followed -> true;
        }
        List<Player> stakes = stakesOf(follower);
        return followed -> stakes.isEmpty() || stakes.stream().anyMatch(stake -> onOneSide(stake, followed));
    }

    private List<Player> stakesOf(Player follower) {
        List<Player> allies = contestants()
                .filter(other -> !follower.isSpectator() && onOneSide(follower, other))
                .toList();
        String household = stage.household(follower.seat());
        return !allies.isEmpty() || household.isEmpty()
                ? allies
                : contestants()
                        .filter(other -> household.equals(stage.household(other.seat())))
                        .toList();
    }

    private static boolean onOneSide(Player one, Player other) {
        return one == other || one.isAllyOf(other);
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
                    && (doom.tic() % RECHECK_TICS != 0 || allowedByFog(player).test(followed))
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
