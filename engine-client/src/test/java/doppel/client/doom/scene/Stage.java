package doppel.client.doom.scene;

import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.MapData;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Seat;
import doppel.common.state.World;

/** A world with no rules, and its scene. Tests write to the world as a server would, and then deliver the news. */
public final class Stage {
    public final DoomWorld doom;
    public final Scene scene;

    public Stage(MapData map, String sky) {
        World world = new World(DoomSchema.SCHEMA);
        Level.write(map, world);
        DoomWorld.createMatch(world, 0).setLabel(Match.Label.SKY, sky);
        world.commit();
        doom = new DoomWorld(world);
        scene = new Scene(doom);
    }

    public Thing spawn(int type, int x, int y, int z) {
        Thing thing = doom.things().create();
        thing.become(doom.definitions().thing(type));
        thing.setAnimation(thing.def().spawnFrame(), doom.tic());
        return move(thing, x, y, z);
    }

    public Thing move(Thing thing, int x, int y, int z) {
        thing.setPosition(Fixed.of(x), Fixed.of(y), Fixed.of(z));
        return thing;
    }

    /** Holding a pistol. */
    public Player player(int x, int y) {
        Seat seat = doom.seats().create();
        Player player = doom.createPlayer(seat);
        Thing body = spawn(Types.PLAYER, x, y, 0);
        body.setOwner(seat.reference());
        player.setBody(body);
        player.setWeapon(Weapon.PISTOL);
        player.setWeaponAnimation(doom.definitions().weapon(Weapon.PISTOL).readyFrame(), 0);
        return player;
    }

    /** Tells the scene of what was written, as the news of a tic. */
    public Stage deliver(int tic) {
        doom.world().setTic(tic);
        doom.world().commit(scene);
        scene.frameApplied();
        return this;
    }

    public Stage show(double tic) {
        scene.advance(tic, tic);
        return this;
    }

    public Sector sector(int slot) {
        return doom.level().sector(slot);
    }

    public Line line(int slot) {
        return doom.level().line(slot);
    }
}
