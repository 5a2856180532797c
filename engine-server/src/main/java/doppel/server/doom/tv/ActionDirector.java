package doppel.server.doom.tv;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.FollowedView;
import doppel.common.doom.world.ObituaryEvent;
import doppel.common.doom.world.Player;
import doppel.common.state.Event;
import doppel.common.state.Reference;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.game.TvDirector;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Picks whose eyes a broadcast is seen through. It cuts to a player who is about to make a frag, and stays until just after
 * it. Between frags it goes to whoever has the most going on. Its choice is the {@link FollowedView} of the viewers' seat.
 */
public final class ActionDirector implements TvDirector {
    private static final int SECOND = Definitions.TICS_PER_SECOND;

    /** A viewer needs this long to see where they are. */
    private static final int LEAST_LEAD_IN = SECOND;

    private static final int AFTERMATH = SECOND;
    private static final int SHORTEST_SHOT = 4 * SECOND;
    private static final int LONGEST_QUIET_SHOT = 15 * SECOND;
    private static final int MAX_FORESEEN = 64;

    private record Frag(int killer, int frame) {}

    private final Deque<Frag> foreseen = new ArrayDeque<>();
    private @Nullable DoomWorld doom;
    private int frame;
    private int chosen = Reference.NONE;
    private int cutFrame;
    private int heldUntil;

    @Override
    public void foresee(Event event, int framesAhead) {
        if (event.is(ObituaryEvent.LAYOUT) && foreseen.size() < MAX_FORESEEN) {
            ObituaryEvent death = ObituaryEvent.of(event);
            if (death.killer() != Reference.NONE && death.killer() != death.victim()) {
                foreseen.add(new Frag(death.killer(), frame + framesAhead));
            }
        }
    }

    @Override
    public void direct(World world, Seat viewers) {
        if (doom == null || doom.world() != world) {
            doom = new DoomWorld(world);
        }
        frame++;
        Player current = doom.playerIn(chosen);
        boolean gone = current == null || !current.isPlaying();
        if ((gone || frame >= heldUntil) && !cutToFrag(doom) && (gone || frame - cutFrame >= SHORTEST_SHOT)) {
            cutToAction(doom, gone ? null : current);
        }
        foreseen.removeIf(frag -> frag.frame() < frame);
        int slot = viewers.slot();
        Rows<FollowedView> views = doom.views();
        (views.has(slot) ? views.get(slot) : views.createAt(slot)).link(viewers.reference(), chosen);
    }

    private boolean cutToFrag(DoomWorld world) {
        for (Frag frag : foreseen) {
            Player killer = world.playerIn(frag.killer());
            if (killer != null
                    && killer.isPlaying()
                    && (frag.killer() == chosen || frag.frame() - frame >= LEAST_LEAD_IN)) {
                cutTo(killer);
                heldUntil = frag.frame() + AFTERMATH;
                return true;
            }
        }
        return false;
    }

    /** Of equals it takes the next in order, so that a quiet game shows everyone in turn. */
    private void cutToAction(DoomWorld world, @Nullable Player current) {
        int after = Reference.slot(chosen);
        world.players().stream()
                .filter(other -> other != current && other.isPlaying() && other.body() != null)
                .max(Comparator.<Player>comparingInt(ActionDirector::interest)
                        .thenComparing(other -> other.slot() > after)
                        .thenComparingInt(other -> -other.slot()))
                .filter(best -> current == null
                        || interest(best) + (frame - cutFrame >= LONGEST_QUIET_SHOT ? 1 : 0) > interest(current))
                .ifPresent(this::cutTo);
    }

    private static int interest(Player player) {
        if (player.isDead()) {
            return -1;
        }
        int tic = player.doom().tic();
        boolean carries = player.doom().flags().stream().anyMatch(flag -> flag.carrier() == player.seat());
        boolean fires = player.flashAnimation() != 0 && tic - player.flashStart() < SECOND;
        boolean hurts = player.doom().players().stream()
                .anyMatch(other -> other != player
                        && !other.isDead()
                        && other.painAt(tic) > 0
                        && other.attacker() == player.body());
        return (carries ? 3 : 0) + (hurts ? 2 : 0) + (fires ? 1 : 0);
    }

    private void cutTo(Player player) {
        cutFrame = player.seat() == chosen ? cutFrame : frame;
        chosen = player.seat();
    }
}
