package doppel.server.doom;

import static java.util.Objects.requireNonNull;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.game.OptionEffect;
import doppel.common.state.Command;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.fog.DoomFog;
import doppel.server.game.Fog;
import doppel.server.game.GameCommand;
import doppel.server.game.Lineup;
import doppel.server.game.Quorum;
import doppel.server.game.Rules;
import doppel.server.game.Scoreline;
import doppel.server.game.Summary;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The order of a tic: commands, then the map, weapons, things' minds, things' motion, and the match's limits. */
final class DoomRules implements Rules, Lineup {
    private final Subsystems subsystems;
    private final Function<String, Runnable> preparer;
    private final BiConsumer<String, World> traveller;
    private final Actors actors;
    private final DoomWorld doom;
    private final Match match;
    private final DoomCommands commands;
    private final Consumer<Thing> expired;

    /** A client of 1.0 would predict its player through a line that blocks only players. */
    private final Release linesNeed;

    private @Nullable DoomFog fog;

    DoomRules(Subsystems subsystems, Function<String, Runnable> preparer, BiConsumer<String, World> traveller) {
        this.preparer = preparer;
        this.subsystems = subsystems;
        this.traveller = traveller;
        this.actors = subsystems.actors;
        this.doom = actors.doom();
        this.match = doom.match();
        this.commands = new DoomCommands(doom, subsystems);
        this.expired = subsystems::expired;
        this.linesNeed = doom.level().lines().stream().anyMatch(line -> line.has(Line.BLOCKS_PLAYERS))
                ? Release.V1_1
                : Release.V1_0;
    }

    Actors actors() {
        return actors;
    }

    @Override
    public Release neededRelease() {
        if (doom.level().hasHexenSpecials()) {
            return Release.V1_1;
        }
        return later(later(match.options().neededRelease(), doom.thingsNeed()), linesNeed);
    }

    @Override
    public @Nullable Fog fog() {
        if (!match.hasFog()) {
            return null;
        }
        if (fog == null) {
            fog = new DoomFog(doom, actors.specials());
        }
        return fog;
    }

    private static Release later(Release one, Release other) {
        return one.isAfter(other) ? one : other;
    }

    @Override
    public void join(Seat seat) {
        subsystems.options.publish();
        subsystems.joins.join(seat);
        subsystems.clock.greet(seat);
        subsystems.hooks.joined(requireNonNull(doom.playerIn(seat.reference())));
        subsystems.requests.takeFrom(seat);
        if (doom.participants().count() > 1) {
            openToOthers();
        }
    }

    @Override
    public void openToOthers() {
        subsystems.solo.end();
    }

    @Override
    public void valueChanged(Seat seat, String key, String oldValue) {
        subsystems.requests.takeFrom(seat);
    }

    @Override
    public void setRoom(int maxPlayers, Quorum quorum, boolean locked) {
        subsystems.queue.setPlaces(maxPlayers);
        subsystems.clock.setQuorum(quorum);
        subsystems.choices.setLocked(locked);
    }

    @Override
    public boolean takesPlace(Seat seat) {
        Player player = doom.playerIn(seat.reference());
        return player != null && (!player.isSpectator() || player.isQueued());
    }

    @Override
    public boolean expects(Seat seat) {
        Player player = doom.playerIn(seat.reference());
        return player != null
                && !player.isGone()
                && (player.isSpectator() || doom.players().stream().anyMatch(Player::isQueued));
    }

    @Override
    public boolean isWarmingUp() {
        return match.isWarmingUp();
    }

    @Override
    public boolean isAboutToStart() {
        return match.hasJustBegun() && match.periodTics() == 0;
    }

    @Override
    public void endWarmUp() {
        subsystems.clock.endWarmUp();
    }

    @Override
    public void leave(Seat seat) {
        subsystems.joins.leave(seat);
    }

    @Override
    public void forget(Seat seat) {
        subsystems.joins.forget(seat);
    }

    /** Outside a campaign each map starts everyone afresh, so one who has missed all of it owns nothing. */
    @Override
    public boolean keepsSeat(Seat seat) {
        Player player = doom.playerIn(seat.reference());
        return match.has(ModeTrait.CAMPAIGN) || (player != null && player.body() != null);
    }

    @Override
    public void command(Seat seat, Command command) {
        Player player = doom.playerIn(seat.reference());
        Thing body = player == null ? null : player.body();
        if (player == null || body == null || player.is(Player.Status.ABSENT)) {
            return;
        }
        int pressed = command.value(Controls.BUTTONS) & ~player.buttonState().buttons();
        player.buttonState().setButtons(command.value(Controls.BUTTONS));
        if (pressed != 0 || Controls.moves(command)) {
            subsystems.joins.noteActivity(player);
        }
        if (!match.isPlaying()) {
            if (pressed != 0) {
                subsystems.flow.press(player);
            }
        } else if (player.isSpectator()) {
            actors.motion().command(player, command, false);
        } else if (player.isDead()) {
            actors.motion().command(player, command, false);
            if (pressed != 0 || Controls.isDown(command, Controls.USE)) {
                revive(player, body);
            }
        } else {
            act(player, body, command, (pressed & Controls.USE) != 0);
        }
    }

    private void revive(Player player, Thing body) {
        if (!subsystems.solo.restartsOnDeath()) {
            subsystems.lives.respawn(player, body);
        } else if (subsystems.lives.hasLainLongEnough(player)) {
            subsystems.solo.retry(player);
        }
    }

    private void act(Player player, Thing body, Command command, boolean uses) {
        int lag = subsystems.rewind.lagOf(command);
        if (Controls.isDown(command, Controls.FIRE)) {
            player.buttonState().setLag(lag);
        }
        subsystems.weapons.command(player, command);
        actors.motion().command(player, command, uses);
        subsystems.collect(body);
        subsystems.bodyAnimation.follow(body, command);
    }

    @Override
    public void tic() {
        subsystems.voting.tic();
        if (!match.isPlaying()) {
            subsystems.flow.tic();
            return;
        }
        actors.specials().tic();
        Rows<Player> players = doom.players();
        for (int slot = 0; slot < players.slots(); slot++) {
            Player player = players.get(slot);
            Thing body = player.body();
            if (body != null && player.isPlaying()) {
                subsystems.inventory.wearOff(player, body);
                subsystems.weapons.tic(player);
            }
        }
        actors.animator().tic();
        subsystems.thingMovement.tic();
        actors.population().expire(expired);
        subsystems.rewind.endTic();
        subsystems.queue.tic();
        subsystems.clock.tic();
        subsystems.following.tic();
        subsystems.cheats.tic();
        subsystems.hooks.endTic();
    }

    @Override
    public Runnable prepare(String map) {
        return preparer.apply(map);
    }

    @Override
    public void travel(String map, World next) {
        try {
            traveller.accept(map, next);
        } catch (DoppelException refusal) {
            subsystems.flow.stay(map);
            throw refusal;
        }
    }

    @Override
    public Summary summary() {
        long monsters = doom.things().stream()
                .filter(thing -> thing.has(Flags.COUNTKILL) && thing.health() > 0)
                .count();
        return new Summary(match.map(), match.mode().label(), Map.of("monsters", (int) monsters));
    }

    @Override
    public Scoreline scoreline() {
        return subsystems.report.scoreline();
    }

    @Override
    public Map<String, String> changeableOptions() {
        return subsystems.options.all();
    }

    @Override
    public OptionEffect changeOption(String key, @Nullable String value) {
        return subsystems.options.set(key, value);
    }

    @Override
    public List<GameCommand> consoleCommands() {
        return commands.forConsole();
    }

    @Override
    public List<GameCommand> chatCommands(Seat seat) {
        Player player = doom.playerIn(seat.reference());
        return player == null ? List.of() : commands.forChat(player);
    }

    /** Spectators see what players do not, so while a contest is on they speak only among themselves. */
    @Override
    public boolean hears(Seat listener, Seat speaker, boolean forTeam) {
        Player from = doom.playerIn(speaker.reference());
        Player to = doom.playerIn(listener.reference());
        boolean fromAside = from == null || from.isSpectator();
        boolean toAside = to == null || to.isSpectator();
        if (!forTeam) {
            return !fromAside || toAside || !match.has(ModeTrait.RIVALS) || !match.isPlaying() || match.isWarmingUp();
        }
        return (fromAside || toAside)
                ? fromAside == toAside
                : requireNonNull(from).isAllyOf(requireNonNull(to));
    }
}
