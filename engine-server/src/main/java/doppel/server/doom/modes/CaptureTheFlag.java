package doppel.server.doom.modes;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.map.MapData;
import doppel.common.doom.world.AnnouncementEvent;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.TeamFlag;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.actors.Cause;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Red against blue: a team scores by bringing the other's flag to its own, which must be at home. */
final class CaptureTheFlag extends Deathmatch {
    private static final int RETURN_TICS = 15 * Definitions.TICS_PER_SECOND;

    /** A carrier who loses their connection keeps the flag this long, which sees them through a change of host. */
    private static final int KEEP_TICS = 3 * Definitions.TICS_PER_SECOND;

    private static final int FLAG_RADIUS = Fixed.of(20);
    private static final int FLAG_HEIGHT = Fixed.of(48);

    private final Referee referee;

    CaptureTheFlag(DoomWorld doom, Referee referee) {
        super(doom);
        this.referee = referee;
    }

    @Override
    public void setUp(MapData map) {
        FlagSites sites = FlagSites.of(map, doom);
        doom.flags().create().plant(Team.RED, sites.red().x(), sites.red().y());
        doom.flags().create().plant(Team.BLUE, sites.blue().x(), sites.blue().y());
    }

    /** With no warm-up, anyone may run flags alone. */
    @Override
    public boolean needsOpponent() {
        return doom.match().has(DoomOptions.WARM_UP);
    }

    /** The half of the starts that favours the team's own flag most. */
    @Override
    List<Start> sharedStarts(Team team) {
        List<Start> starts = super.sharedStarts(team);
        TeamFlag own = doom.flagOf(team);
        TeamFlag rival = doom.flagOf(team.rival());
        return own == null || rival == null
                ? starts
                : starts.stream()
                        .sorted(Comparator.comparingLong(start -> distance(start, own) - distance(start, rival)))
                        .limit(Math.max(1, starts.size() / 2))
                        .toList();
    }

    private static long distance(Start start, TeamFlag flag) {
        return Fixed.distance((long) start.x() - flag.homeX(), (long) start.y() - flag.homeY());
    }

    @Override
    public void playerKilled(Player victim, @Nullable Thing source, Cause cause) {
        super.playerKilled(victim, source, cause);
        playerLeaves(victim);
    }

    @Override
    public void playerLeaves(Player player) {
        TeamFlag flag = doom.flagOf(player.team().rival());
        Thing body = player.body();
        if (flag != null && body != null && flag.carrier() == player.seat()) {
            flag.drop(body.x(), body.y(), doom.tic() + RETURN_TICS);
            announce(player.name() + " dropped the " + flag.team().label() + " flag", flag.team(), "flgdrp", "flgdrp");
        }
    }

    @Override
    public void tic() {
        for (int slot = 0; slot < doom.flags().slots(); slot++) {
            TeamFlag flag = doom.flags().get(slot);
            Player carrier = doom.playerIn(flag.carrier());
            if (carrier != null && carrier.is(Player.Status.ABSENT) && carrier.absentTics() >= KEEP_TICS) {
                playerLeaves(carrier);
            } else if (flag.isDropped() && doom.tic() >= flag.returnTic()) {
                flag.sendHome();
                announce("The " + flag.team().label() + " flag is back", flag.team(), "flgret", "flgret");
            }
            for (int seat = 0; seat < doom.players().slots() && !flag.isCarried(); seat++) {
                Player player = doom.players().get(seat);
                if (player.isPlaying() && !player.isDead() && touches(player.body(), flag)) {
                    touch(player, flag);
                }
            }
        }
    }

    private boolean touches(@Nullable Thing body, TeamFlag flag) {
        if (body == null
                || Math.max(Math.abs((long) body.x() - flag.x()), Math.abs((long) body.y() - flag.y()))
                        >= body.radius() + FLAG_RADIUS) {
            return false;
        }
        long above = (long) body.z() - doom.level().sectorAt(flag.x(), flag.y()).floor();
        return above <= FLAG_HEIGHT && above >= -body.height();
    }

    private void touch(Player player, TeamFlag flag) {
        Team team = player.team();
        TeamFlag rival = doom.flagOf(team.rival());
        if (flag.team() != team) {
            flag.giveTo(player);
            announce(player.name() + " has the " + flag.team().label() + " flag", team, "flgtak", "flgalm");
        } else if (flag.isDropped()) {
            flag.sendHome();
            announce(player.name() + " returned the " + team.label() + " flag", team, "flgret", "flgret");
        } else if (rival != null && rival.carrier() == player.seat()) {
            rival.sendHome();
            doom.match().addScore(team, 1);
            player.extras().setPoints(player.extras().points() + 1);
            announce(player.name() + " scores for " + team.label(), team, "flgcap", "flglos");
        }
    }

    private void announce(String text, Team favoured, String sound, String rivalSound) {
        referee.announce(new AnnouncementEvent(text, favoured, sound, rivalSound));
    }
}
