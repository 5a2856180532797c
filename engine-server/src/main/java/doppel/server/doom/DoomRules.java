package doppel.server.doom;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.state.Command;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.doom.actors.Actors;
import doppel.server.game.Rules;
import doppel.server.game.Summary;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The order of a tic: commands, then the map, weapons, things' minds, things' motion, and the match's limits. */
final class DoomRules implements Rules {
    private final Simulation simulation;
    private final BiConsumer<String, World> traveller;
    private final Actors actors;
    private final DoomWorld doom;
    private final Match match;
    private final Consumer<Thing> expired;

    DoomRules(Simulation simulation, BiConsumer<String, World> traveller) {
        this.simulation = simulation;
        this.traveller = traveller;
        this.actors = simulation.actors;
        this.doom = actors.doom();
        this.match = doom.match();
        this.expired = simulation::expired;
    }

    Actors actors() {
        return actors;
    }

    @Override
    public void join(Seat seat) {
        simulation.attendance.join(seat);
    }

    @Override
    public void leave(Seat seat) {
        simulation.attendance.leave(seat);
    }

    @Override
    public void forget(Seat seat) {
        simulation.attendance.forget(seat);
    }

    @Override
    public void command(Seat seat, Command command) {
        Player player = doom.playerIn(seat.reference());
        Thing body = player == null ? null : player.body();
        if (player == null || body == null || player.is(Player.Status.ABSENT)) {
            return;
        }
        int pressed = command.value(Controls.BUTTONS) & ~player.grip().buttons();
        player.grip().setButtons(command.value(Controls.BUTTONS));
        if (!match.isPlaying()) {
            if (pressed != 0) {
                simulation.flow.press(player);
            }
        } else if (player.isSpectator()) {
            actors.motion().command(player, command, false);
        } else if (player.isDead()) {
            actors.motion().command(player, command, false);
            if (pressed != 0 || Controls.isDown(command, Controls.USE)) {
                simulation.lives.respawn(player, body);
            }
        } else {
            act(player, body, command, (pressed & Controls.USE) != 0);
        }
    }

    private void act(Player player, Thing body, Command command, boolean uses) {
        int lag = simulation.rewind.lagOf(command);
        if (Controls.isDown(command, Controls.FIRE)) {
            player.grip().setLag(lag);
        }
        simulation.weapons.command(player, command);
        actors.motion().command(player, command, uses);
        simulation.collect(body);
        simulation.pose.follow(body, command);
    }

    @Override
    public void tic() {
        if (!match.isPlaying()) {
            simulation.flow.tic();
            return;
        }
        actors.specials().tic();
        Rows<Player> players = doom.players();
        for (int slot = 0; slot < players.slots(); slot++) {
            Player player = players.get(slot);
            Thing body = player.body();
            if (body != null && player.isPlaying()) {
                simulation.supplies.wearOff(player, body);
                simulation.weapons.tic(player, body);
            }
        }
        actors.animator().tic();
        simulation.drift.tic();
        actors.population().expire(expired);
        simulation.rewind.endTic();
        simulation.flow.checkLimits();
    }

    @Override
    public void travel(String map, World next) {
        traveller.accept(map, next);
    }

    @Override
    public Summary summary() {
        long monsters = doom.things().stream()
                .filter(thing -> thing.has(Flags.COUNTKILL) && thing.health() > 0)
                .count();
        return new Summary(match.map(), match.mode().label(), Map.of("monsters", (int) monsters));
    }
}
