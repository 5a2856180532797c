package doppel.server.doom.match;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Misc;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Types;
import doppel.common.doom.physics.PlayerMovement;
import doppel.common.doom.weapons.WeaponCycle;
import doppel.common.doom.world.ButtonState.Trigger;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Status;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Thing;
import doppel.common.state.Reference;
import doppel.server.doom.actors.Actors;
import doppel.server.doom.actors.Population;
import doppel.server.doom.items.Inventory;
import doppel.server.doom.items.Items;
import doppel.server.doom.match.SpawnSpots.Spot;
import doppel.server.doom.plugins.Referee;
import doppel.server.doom.specials.Motion;
import java.util.function.Consumer;

/**
 * A player's lives: appearing, dying and appearing again. They keep one body throughout, so that it stays their
 * viewpoint and their missiles stay theirs; what is left lying is a copy.
 */
public final class PlayerLives {
    private static final int MIN_DEAD_TICS = Definitions.TICS_PER_SECOND;
    private static final int GO_TO_TICS = 5 * Definitions.TICS_PER_SECOND;
    private static final int CORPSE_TICS = 60 * Definitions.TICS_PER_SECOND;

    /** With more players, corpses go sooner. A thousand would pile up tens of thousands, which every shot must pass. */
    private static final int PLAYERS_WITH_LASTING_CORPSES = 16;

    private static final int SPECTATOR_FLAGS = Flags.NOSECTOR | Flags.NOBLOCKMAP | Flags.NOCLIP | Flags.NOGRAVITY;

    private final Actors actors;
    private final DoomWorld doom;
    private final Referee referee;
    private final Population population;
    private final WeaponCycle weapons;
    private final Inventory inventory;
    private final Items items;
    private final SpawnSpots spots;
    private Consumer<Player> spawned = player -> {};

    public PlayerLives(Actors actors, Referee referee, WeaponCycle weapons, Inventory inventory, Items items) {
        this.actors = actors;
        this.doom = actors.doom();
        this.referee = referee;
        this.population = actors.population();
        this.weapons = weapons;
        this.inventory = inventory;
        this.items = items;
        this.spots = new SpawnSpots(doom, actors.space(), actors.motion());
    }

    /** Gives a player their first body on this map, with what they brought from the last. */
    void enter(Player player) {
        int carriedHealth = player.health();
        Start anywhere = doom.starts().get(0);
        Thing body = population.spawn(Types.PLAYER, anywhere.x(), anywhere.y(), Motion.ON_FLOOR);
        population.setMoving(body, false);
        body.setOwner(player.seat());
        player.setBody(body);
        player.setCarriedHealth(0);
        if (carriedHealth == 0) {
            inventory.issueKit(player);
        }
        appear(player, body, carriedHealth);
    }

    public void onSpawn(Consumer<Player> listener) {
        spawned = listener;
    }

    /** Ends a life, for a player who is stuck. It scores as any death at one's own hand does. */
    public void suicide(Player player) {
        actors.damage().suicide(livingBody(player));
    }

    /** Takes a co-op player to the nearest free floor beside an ally, as when a door has shut behind the others. */
    public void goTo(Player player, Player ally) {
        Thing body = livingBody(player);
        Thing goal = ally.body();
        if (doom.match().has(ModeTrait.RIVALS)) {
            throw new DoppelException("That is only for co-op");
        } else if (goal == null || ally == player || !ally.isPlaying() || ally.isDead()) {
            throw new DoppelException(ally.name() + " is not someone to go to");
        } else if (doom.tic() < player.extras().nextSwitchTic()) {
            throw new DoppelException("Wait a few seconds");
        }
        Spot spot = spots.beside(goal, body);
        player.extras().setNextSwitchTic(doom.tic() + GO_TO_TICS);
        body.setMomentum(0, 0, 0);
        body.countJump();
        actors.motion().place(body, spot.x(), spot.y(), Motion.ON_FLOOR);
        body.setAngle(spot.angle());
        actors.emitter().arrivalFog(body, Reference.NONE);
    }

    private Thing livingBody(Player player) {
        Thing body = player.body();
        if (body == null
                || !player.isPlaying()
                || player.isDead()
                || !doom.match().isPlaying()) {
            throw new DoppelException("You are not alive and playing");
        }
        return body;
    }

    public void die(Player player) {
        if (doom.match().has(ModeTrait.LIVES) && doom.match().isLive()) {
            player.extras().setLivesLost(player.extras().livesLost() + 1);
        }
        player.setStatus(Status.DEAD, true);
        player.setDeathTic(doom.tic());
        player.setNextWeapon(null);
        weapons.putAway(player);
    }

    /** A button that was down as they died was meant for the fight. */
    public boolean hasLainLongEnough(Player player) {
        return doom.tic() - player.deathTic() >= MIN_DEAD_TICS;
    }

    /** Begins a new life, unless they died only just now, have none left, or must wait for the mode. */
    public void respawn(Player player, Thing body) {
        if (hasLainLongEnough(player) && !player.isOut() && referee.mayRespawn(player)) {
            leaveCorpse(body);
            restart(player, body);
        }
    }

    /** Begins a new life, or begins to watch, with the body that they have. */
    void restart(Player player, Thing body) {
        if (doom.match().has(ModeTrait.RIVALS) || !doom.match().has(DoomOptions.KEEP_INVENTORY)) {
            inventory.issueKit(player);
            player.setKeys(0);
        }
        player.setArmor(0, 0);
        Power.ALL.forEach(power -> player.setPowerTic(power, 0));
        player.setPain(0);
        player.setBonus(0);
        player.setAttacker(null);
        player.setDeathTic(0);
        player.setStatus(Status.DEAD, false);
        doom.stopFollowing(player);
        actors.noise().forget(body);
        body.countJump();
        appear(player, body, 0);
    }

    /** @param health 0 for that of a new player */
    private void appear(Player player, Thing body, int health) {
        body.become(body.def());
        body.setHealth(Math.max(1, health == 0 ? doom.definitions().misc(Misc.INITIAL_HEALTH) : health));
        body.setColour(player.colour());
        body.setMomentum(0, 0, 0);
        Spot spot = spots.find(referee.order(player, new StartOrder(doom).of(player, body)), body);
        if (player.isSpectator()) {
            body.setFlags(SPECTATOR_FLAGS);
        }
        actors.motion().place(body, spot.x(), spot.y(), Motion.ON_FLOOR);
        body.setAngle(spot.angle());
        population.animator().show(body, body.def().spawnFrame());
        player.setViewHeight(PlayerMovement.EYE_HEIGHT);
        player.setViewSpeed(0);
        player.setPitch(0);
        player.setFreeze(0);
        player.setFlashAnimation(0, 0);
        if (player.isSpectator()) {
            player.setWeaponAnimation(0, 0);
            return;
        }
        player.setKeys(inventory.keysFor(player));
        items.restockForNewcomer();
        player.buttonState().setTrigger(Trigger.HELD, true);
        weapons.draw(player);
        spawned.accept(player);
        // Allies who are there as the map begins have not arrived from anywhere.
        if (doom.match().has(ModeTrait.RIVALS) || doom.match().playedTics() > Definitions.TICS_PER_SECOND) {
            actors.emitter().arrivalFog(body, Reference.NONE);
        }
    }

    private void leaveCorpse(Thing body) {
        Thing corpse = population.spawn(Types.PLAYER, body.x(), body.y(), body.z());
        corpse.setFlags((body.flags() & ~(Flags.PICKUP | Flags.SHADOW)) | Flags.CORPSE);
        corpse.setHealth(body.health());
        corpse.setSize(body.radius(), body.height());
        corpse.setAngle(body.angle());
        corpse.setColour(body.colour());
        corpse.setAnimation(body.animation(), body.animationStart());
        population.animator().schedule(corpse);
        int players =
                Math.max(PLAYERS_WITH_LASTING_CORPSES, (int) doom.playing().count());
        population.setDeadline(corpse, doom.tic() + CORPSE_TICS * PLAYERS_WITH_LASTING_CORPSES / players);
    }
}
