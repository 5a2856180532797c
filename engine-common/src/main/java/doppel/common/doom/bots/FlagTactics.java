package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Goal;
import doppel.common.doom.bots.route.Goals;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.TeamFlag;
import doppel.common.doom.world.Thing;
import org.jspecify.annotations.Nullable;

/** A bot's part in capture the flag. Of every three on a team, two attack and one guards. */
final class FlagTactics {
    /** More than any item, so that the bot goes on under fire. */
    private static final double PRESSING = 5000;

    private static final int GUARD_EVERY = 3;
    private static final double GUARD_RANGE = 500;
    private static final double RESCUE_RANGE = 1000;
    private static final double ESCORT_RANGE = 250;

    private final DoomWorld doom;
    private final Goals goals;
    private int situation;

    FlagTactics(DoomWorld doom, Goals goals) {
        this.doom = doom;
        this.goals = goals;
    }

    /** Whether a flag has changed hands or places since this was last asked. */
    boolean hasNews() {
        int before = situation;
        situation = 0;
        for (int slot = 0; slot < doom.flags().slots(); slot++) {
            TeamFlag flag = doom.flags().get(slot);
            situation = (situation * 31 + flag.carrier()) * 31 + flag.returnTic();
        }
        return situation != before;
    }

    /** Whether a bot has time to pick things up on its way. */
    boolean isCalm(BotBody self) {
        TeamFlag own = doom.flagOf(self.player.team());
        TeamFlag rival = doom.flagOf(self.player.team().rival());
        return own == null
                || rival == null
                || (own.isHome() && rival.isHome())
                || (!Tactic.isArmed(self.player) && rival.carrier() != self.player.seat());
    }

    /** Null where there are no flags, and for a bot that is where it should be and may look after itself. */
    @Nullable
    Goal goal(BotBody self) {
        TeamFlag own = doom.flagOf(self.player.team());
        TeamFlag rival = doom.flagOf(self.player.team().rival());
        if (own == null || rival == null) {
            return null;
        }
        Point home = Point.ofFixed(own.homeX(), own.homeY());
        boolean near = self.place().distance(placeOf(own)) < RESCUE_RANGE;
        if (rival.carrier() == self.player.seat()) {
            // While the team's own flag is away, nobody scores until someone fetches it.
            boolean fetches = !own.isHome() && (doom.teamSize(own.team()) == 1 || (own.isDropped() && near));
            return fetches ? toward(own) : own.isHome() ? goals.spot(home, PRESSING) : guard(self, home);
        }
        if (!own.isHome() && (near || isGuard(self.player) || rival.isCarried())) {
            return toward(own);
        }
        if (isGuard(self.player)) {
            return guard(self, home);
        }
        return rival.isCarried() && self.place().distance(placeOf(rival)) < ESCORT_RANGE ? null : toward(rival);
    }

    private @Nullable Goal guard(BotBody self, Point home) {
        return self.place().distance(home) < GUARD_RANGE ? null : goals.spot(home, 0);
    }

    private Goal toward(TeamFlag flag) {
        Thing carrier = carrierOf(flag);
        return carrier != null ? goals.place(carrier, 0) : goals.spot(placeOf(flag), PRESSING);
    }

    private Point placeOf(TeamFlag flag) {
        Thing carrier = carrierOf(flag);
        if (carrier != null) {
            return Point.of(carrier);
        }
        // A carrier who is hidden by fog is on the way to their own flag.
        TeamFlag goal = flag.isCarried() ? doom.flagOf(flag.team().rival()) : null;
        return goal != null ? Point.ofFixed(goal.homeX(), goal.homeY()) : Point.ofFixed(flag.x(), flag.y());
    }

    private @Nullable Thing carrierOf(TeamFlag flag) {
        Player carrier = doom.playerIn(flag.carrier());
        return carrier == null ? null : carrier.body();
    }

    private boolean isGuard(Player player) {
        long earlier = doom.players().stream()
                .filter(other -> other.isPlaying() && other.team() == player.team() && other.slot() < player.slot())
                .count();
        return earlier % GUARD_EVERY == GUARD_EVERY - 1;
    }
}
