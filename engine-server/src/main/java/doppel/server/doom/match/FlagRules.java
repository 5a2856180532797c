package doppel.server.doom.match;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.map.MapData;
import doppel.common.doom.world.AnnouncementEvent;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Team;
import doppel.common.doom.world.TeamFlag;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.server.doom.plugins.Referee;
import doppel.server.game.Stage;
import org.jspecify.annotations.Nullable;

/** Taking, dropping, returning and capturing flags. A mode without {@link ModeTrait#FLAGS} has none. */
public final class FlagRules {
    private static final int RETURN_TICS = 15 * Definitions.TICS_PER_SECOND;

    /** A carrier who loses their connection keeps the flag this long, which sees them through a change of host. */
    private static final int KEEP_TICS = 3 * Definitions.TICS_PER_SECOND;

    private static final int FLAG_RADIUS = Fixed.of(20);
    private static final int FLAG_HEIGHT = Fixed.of(48);

    private final DoomWorld doom;
    private final Referee referee;
    private final Stage stage;

    public FlagRules(DoomWorld doom, Referee referee, Stage stage) {
        this.doom = doom;
        this.referee = referee;
        this.stage = stage;
    }

    /** For a new world, once the map's things and starts are in it. */
    static void plant(MapData map, DoomWorld doom) {
        FlagSites sites = FlagSites.of(map, doom);
        doom.flags().create().plant(Team.RED, sites.red().x(), sites.red().y());
        doom.flags().create().plant(Team.BLUE, sites.blue().x(), sites.blue().y());
    }

    /** For a player who has died, or is about to be taken from where they stand. */
    public void dropFlagOf(Player player) {
        TeamFlag flag = doom.flagOf(player.team().rival());
        Thing body = player.body();
        if (flag != null && body != null && flag.carrier() == player.seat()) {
            flag.drop(body.x(), body.y(), doom.tic() + RETURN_TICS);
            announce(player.name() + " dropped the " + flag.team().label() + " flag", flag.team(), "flgdrp", "flgdrp");
        }
    }

    void tic() {
        for (int slot = 0; slot < doom.flags().slots(); slot++) {
            TeamFlag flag = doom.flags().get(slot);
            Player carrier = doom.playerIn(flag.carrier());
            if (carrier != null && carrier.is(Player.Status.ABSENT) && carrier.absentTics() >= KEEP_TICS) {
                dropFlagOf(carrier);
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
            referee.captured(player);
            announce(player.name() + " scores for " + team.label(), team, "flgcap", "flglos");
        }
    }

    private void announce(String text, Team favoured, String sound, String rivalSound) {
        stage.announce(new AnnouncementEvent(text, favoured, sound, rivalSound).toEvent());
    }
}
