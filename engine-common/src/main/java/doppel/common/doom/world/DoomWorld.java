package doppel.common.doom.world;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.patch.Dehacked;
import doppel.common.doom.patch.PatchRelease;
import doppel.common.state.Reference;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world seen as a Doom game. Server, client and bots each make one per world, on the thread that owns it. */
public final class DoomWorld {
    private final World world;
    private final Match match;
    private final Definitions definitions;
    private final Release patchNeeds;
    private final Level level;
    private final Agenda agenda;
    private final Rows<Vote> votes;
    private final Rows<Seat> seats;
    private final Rows<Thing> things;
    private final Rows<Player> players;
    private final Rows<Start> starts;
    private final Rows<TeamFlag> flags;
    private final Rows<FollowedView> views;
    private final Rows<BossTrigger> bossTriggers;
    private final Rows<PositionHistory> trails;

    /** Writes nothing. The world must have its level and its match already. */
    public DoomWorld(World world) {
        this.world = world;
        if (!world.table(Match.LAYOUT).has(0)) {
            throw new DoppelException("this world has no Doom match in it");
        }
        match = new Match(world.table(Match.LAYOUT), 0);
        Definitions patched = Dehacked.apply(Definitions.stock(), match.label(Match.Label.PATCH));
        definitions = match.hasFastMonsters() ? patched.fast() : patched;
        patchNeeds = PatchRelease.of(match.label(Match.Label.PATCH), patched);
        level = new Level(world);
        agenda = new Agenda(world);
        votes = Vote.in(world);
        seats = Seat.in(world);
        things = new Rows<>(world, Thing.LAYOUT, (table, slot) -> new Thing(table, slot, this));
        players = new Rows<>(world, Player.LAYOUT, (table, slot) -> new Player(table, slot, this));
        starts = new Rows<>(world, Start.LAYOUT, Start::new);
        flags = new Rows<>(world, TeamFlag.LAYOUT, TeamFlag::new);
        views = new Rows<>(world, FollowedView.LAYOUT, FollowedView::new);
        bossTriggers = new Rows<>(world, BossTrigger.LAYOUT, BossTrigger::new);
        trails = new Rows<>(world, PositionHistory.LAYOUT, PositionHistory::new);
    }

    /** Gives a new world its match and its dice, to be filled in before the world is viewed. */
    public static Match createMatch(World world, long seed) {
        new Rows<>(world, Dice.LAYOUT, Dice::new).create().seed(seed);
        return new Rows<>(world, Match.LAYOUT, Match::new).create();
    }

    /** Refuses things that a damaged save has left in no sector. Only a server's world says which they are in. */
    public void requireThingsInSectors() {
        Level.requireBelow(things, ThingLayout.SECTOR, level.sectors().slots());
    }

    public World world() {
        return world;
    }

    public int tic() {
        return world.tic();
    }

    public Match match() {
        return match;
    }

    public Agenda agenda() {
        return agenda;
    }

    /** The vote that is open, or else the last; null before the first. */
    public @Nullable Vote vote() {
        return votes.has(0) ? votes.get(0) : null;
    }

    public Definitions definitions() {
        return definitions;
    }

    /** The first release that has the patch's features and the map's kinds of thing. */
    public Release thingsNeed() {
        return match.figure(Match.Figure.MBF_THINGS) != 0 ? Release.V1_1 : patchNeeds;
    }

    public Level level() {
        return level;
    }

    public Rows<Seat> seats() {
        return seats;
    }

    public Rows<Thing> things() {
        return things;
    }

    public Rows<Player> players() {
        return players;
    }

    /** Everyone but the spectators, present or not, in the order of their seats. */
    public Stream<Player> participants() {
        return players.stream().filter(player -> !player.isSpectator());
    }

    /** Those who are connected and take part, alive or not. */
    public Stream<Player> playing() {
        return players.stream().filter(Player::isPlaying);
    }

    /** How many of a team are connected. */
    public long teamSize(Team team) {
        return playing().filter(player -> player.team() == team).count();
    }

    public Rows<Start> starts() {
        return starts;
    }

    /** A new list of the starts of one kind by their numbers, or of the others if the map has none of it. */
    public List<Start> startsPreferring(Predicate<Start> kind) {
        return starts.stream()
                .filter(starts.stream().anyMatch(kind) ? kind : kind.negate())
                .sorted(Comparator.comparingInt(Start::number))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    public Rows<TeamFlag> flags() {
        return flags;
    }

    /** Null where the mode has no flags, and in a mirror until they have arrived. */
    public @Nullable TeamFlag flagOf(Team team) {
        for (int slot = 0; slot < flags.slots(); slot++) {
            if (flags.has(slot) && flags.get(slot).team() == team) {
                return flags.get(slot);
            }
        }
        return null;
    }

    public Rows<FollowedView> views() {
        return views;
    }

    /** Null unless they follow someone. */
    public @Nullable FollowedView viewOf(Player follower) {
        int slot = follower.slot();
        return views.has(slot) && views.get(slot).follower() == follower.seat() ? views.get(slot) : null;
    }

    public void stopFollowing(Player follower) {
        FollowedView view = viewOf(follower);
        if (view != null) {
            views.remove(view);
        }
    }

    public Rows<BossTrigger> bossTriggers() {
        return bossTriggers;
    }

    public Rows<PositionHistory> trails() {
        return trails;
    }

    /** A new view each time: keep it. Only the server may roll. */
    public Dice dice() {
        return new Dice(world.table(Dice.LAYOUT), 0);
    }

    /** The player in a seat, given by reference. */
    public @Nullable Player playerIn(int seat) {
        int slot = Reference.slot(seat);
        return seat != Reference.NONE && players.has(slot) && players.get(slot).seat() == seat
                ? players.get(slot)
                : null;
    }

    /** The player whose body a thing is. */
    public @Nullable Player playerOf(@Nullable Thing thing) {
        return thing == null ? null : playerIn(thing.owner());
    }

    /** Adds a row for a seat that has none. */
    public Player createPlayer(Seat seat) {
        Player player = players.createAt(seat.slot());
        player.setSeat(seat);
        return player;
    }

    /** A score, summed over all players. */
    public int total(Player.Score score) {
        int sum = 0;
        for (int slot = 0; slot < players().slots(); slot++) {
            sum += players().get(slot).score(score);
        }
        return sum;
    }
}
