package doppel.server.doom.match;

import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.FollowedView;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.Match.Label;
import doppel.common.doom.world.MatchResult;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Status;
import doppel.common.doom.world.Team;
import doppel.common.state.Seat;
import doppel.server.doom.plugins.Referee;
import java.util.Objects;
import java.util.stream.Stream;

/** What passes from one map's world to the next: the rules, the teams, and in a campaign what each survivor holds. */
public final class CarryOver {
    private CarryOver() {}

    public static void rules(Match from, Match to) {
        to.options().copyFrom(from.options());
        to.setLabel(Label.PATCH, from.label(Label.PATCH));
    }

    /** Everyone arrives absent and with no body, until they are joined. Keys and powers stay behind. */
    public static void players(DoomWorld from, DoomWorld to) {
        Match match = from.match();
        boolean campaign = match.has(ModeTrait.CAMPAIGN)
                && to.match().has(ModeTrait.CAMPAIGN)
                && match.figure(Figure.ENDS_EPISODE) == 0
                && match.label(Label.NEXT_MAP).equals(to.match().map());
        if (campaign && (to.match().isWarmingUp() || match.figure(Figure.ROUND) > 0)) {
            // A campaign is one match: a warm-up would cost everyone what they carry.
            startMatch(to.match(), 1);
        }
        boolean carries = campaign && !to.match().has(DoomOptions.PISTOL_START);
        if (match.has(ModeTrait.CAMPAIGN)
                ? to.match().has(ModeTrait.CAMPAIGN)
                : MatchClock.isRestarting(match) && !match.isWarmingUp()) {
            to.match().setFigure(Figure.CHEATED, match.figure(Figure.CHEATED));
        }
        for (Player before : from.players()) {
            Seat seat = to.seats().find(before.seat());
            if (seat != null) {
                Player after = to.createPlayer(seat);
                after.setStatus(Status.ABSENT, true);
                after.setStatus(Status.SPECTATOR, before.isSpectator());
                after.setTeam(before.team());
                after.setColour(before.colour());
                after.setAbsentTics(before.is(Status.ABSENT) ? before.absentTics() : 0);
                after.extras().setChosenColour(before.extras().chosenColour());
                FollowedView view = from.viewOf(before);
                if (view != null && before.isSpectator()) {
                    to.views().createAt(after.slot()).link(after.seat(), view.followed());
                }
                after.extras().setBenched(before.extras().isBenched());
                after.extras().setTicket(before.extras().ticket());
                after.extras().setWeaponPreferences(before.extras().weaponPreferences());
                if (to.match().isCheated()) {
                    after.extras().setRevealed(before.extras().revealed());
                }
                if (match.figure(Figure.IDLE_SECONDS) > 0 && match.isPlaying()) {
                    after.extras().setActiveTic(before.extras().activeTic() - from.tic());
                }
                if (carries && before.health() > 0) {
                    inventory(before, after);
                    // As in Doom, these two go wherever the weapons go, and end at a start with a pistol.
                    after.extras().setGod(before.extras().isGod());
                    after.extras().setNoclip(before.extras().hasNoclip());
                } else if (carries && before.isDead() && match.has(DoomOptions.KEEP_INVENTORY)) {
                    inventory(before, after);
                    after.setCarriedHealth(to.definitions().misc(Misc.INITIAL_HEALTH));
                }
            }
        }
    }

    /** How far the match has come, if it goes on in the next world. If it is over, those whom the mode sends off queue. */
    public static void progress(DoomWorld from, Referee referee, DoomWorld to) {
        Match match = from.match();
        if (MatchClock.isRestarting(match)
                && match.map().equals(to.match().map())
                && match.mode().equals(to.match().mode())) {
            startMatch(to.match(), match.isWarmingUp() ? 1 : Math.max(1, match.figure(Figure.ROUND)) + 1);
            if (!match.isWarmingUp() && match.has(ModeTrait.ROUNDS)) {
                scores(from, to);
            }
        } else if (MatchResult.of(from).isPresent()) {
            from.participants()
                    .filter(player -> !referee.staysOn(player))
                    .map(player -> to.playerIn(player.seat()))
                    .filter(Objects::nonNull)
                    .forEach(player -> PlayQueue.enqueue(to, player));
        }
    }

    private static void startMatch(Match match, int round) {
        match.begin(Period.REGULAR);
        match.setFigure(Figure.ROUND, round);
    }

    private static void scores(DoomWorld from, DoomWorld to) {
        to.match().add(Figure.START_TIC, -from.match().playedTics());
        Team.SIDES.forEach(team -> to.match().addScore(team, from.match().score(team)));
        from.match().played().forEach(to.match()::notePlayed);
        for (Player before : from.players()) {
            Player after = to.playerIn(before.seat());
            if (!before.isSpectator() && before.body() != null) {
                to.match().notePlayed(before.name());
            }
            if (after != null) {
                Stream.of(Player.Score.values()).forEach(score -> after.addScore(score, before.score(score)));
                after.extras().setPoints(before.extras().points());
            }
        }
    }

    private static void inventory(Player before, Player after) {
        after.setCarriedHealth(before.health());
        after.setArmor(before.armor(), before.armorClass());
        after.setWeapons(before.weapons());
        after.setWeapon(before.weapon());
        after.setBackpack(before.hasBackpack());
        Ammo.ALL.forEach(kind -> after.setAmmo(kind, before.ammo(kind)));
    }
}
