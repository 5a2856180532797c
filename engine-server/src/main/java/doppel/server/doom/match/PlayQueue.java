package doppel.server.doom.match;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Status;
import doppel.common.doom.world.Thing;
import doppel.server.doom.plugins.Referee;
import doppel.server.game.Stage;
import java.util.Comparator;
import java.util.List;

/** Keeps the places in play filled: those who queue get them in turn, and those who are idle lose them. */
public final class PlayQueue {
    private static final int SECOND = Definitions.TICS_PER_SECOND;

    /** In a match, nobody may stay dead to keep their lead or their last life. */
    private static final int MAX_DEAD_TICS = 10 * SECOND;

    private static final int IDLE_WARNING_TICS = 10 * SECOND;

    private final DoomWorld doom;
    private final Match match;
    private final Referee referee;
    private final JoinsAndLeaves joins;
    private final PlayerLives lives;
    private final Stage stage;
    private int places = Integer.MAX_VALUE;

    public PlayQueue(DoomWorld doom, Referee referee, JoinsAndLeaves joins, PlayerLives lives, Stage stage) {
        this.doom = doom;
        this.match = doom.match();
        this.referee = referee;
        this.joins = joins;
        this.lives = lives;
        this.stage = stage;
    }

    /** How many the room lets play. */
    public void setPlaces(int places) {
        this.places = places;
    }

    /** Puts someone at the end of the queue. Their body, if they have one, must be a spectator's or be made one. */
    static void enqueue(DoomWorld doom, Player player) {
        int last = doom.players().stream()
                .mapToInt(other -> other.extras().ticket())
                .max()
                .orElse(0);
        player.setStatus(Status.SPECTATOR, true);
        player.extras().setBenched(true);
        player.extras().setTicket(last + 1);
    }

    public void tic() {
        Player first = null;
        int playing = 0;
        for (int slot = 0; slot < doom.players().slots(); slot++) {
            Player player = doom.players().get(slot);
            if (player.isPlaying()) {
                playing++;
                keepInPlay(player);
            } else if (player.exists()
                    && player.isQueued()
                    && !player.isGone()
                    && (first == null
                            || player.extras().ticket() < first.extras().ticket())) {
                first = player;
            }
        }
        if (first != null && playing < places) {
            admit(places - playing);
        }
    }

    /** One who is away for a moment keeps their turn, and the others wait. One whom the mode refuses is passed over. */
    private void admit(int free) {
        List<Player> queue = doom.players().stream()
                .filter(player -> player.isQueued() && !player.isGone())
                .sorted(Comparator.comparingInt(player -> player.extras().ticket()))
                .toList();
        int left = free;
        for (Player player : queue) {
            if (left == 0 || player.is(Status.ABSENT)) {
                return;
            }
            if (referee.admits(player)) {
                joins.play(player);
                left--;
            }
        }
    }

    private void keepInPlay(Player player) {
        Thing body = player.body();
        boolean contested =
                match.has(ModeTrait.LIVES) || (match.has(ModeTrait.RIVALS) && match.figure(Match.Figure.ROUND) > 0);
        if (body != null && player.isDead() && doom.tic() - player.deathTic() >= MAX_DEAD_TICS && contested) {
            lives.respawn(player, body);
        }
        int limit = match.figure(Match.Figure.IDLE_SECONDS) * SECOND;
        if (limit == 0) {
            return;
        }
        if (isWaiting(player)) {
            joins.noteActivity(player);
        }
        int left = limit + SECOND - (doom.tic() - player.extras().activeTic());
        if (left == IDLE_WARNING_TICS) {
            stage.tell(
                    player.seat(), new MessageEvent("Move, or you will be made a spectator", Sounds.NO_WAY).toEvent());
        } else if (left <= 0) {
            joins.watch(player);
            stage.announce(new MessageEvent(player.name() + " was idle, and now watches", Sounds.NONE).toEvent());
        }
    }

    /** Whether they have nothing to do but wait for others. */
    private boolean isWaiting(Player player) {
        return player.isOut()
                || (match.isWarmingUp() && player.is(Status.READY))
                || doom.players().count() == 1;
    }
}
