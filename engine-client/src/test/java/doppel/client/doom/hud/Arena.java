package doppel.client.doom.hud;

import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Scene;
import doppel.common.doom.defs.Ammo;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.common.state.Seat;
import doppel.common.state.World;
import org.joml.Vector2f;

/** A bare room to put players in, seen through the first of them. Every head is in the middle of the picture. */
public final class Arena implements HudView {
    public final DoomWorld doom;
    private final Scene scene;
    private final Camera camera = new Camera();

    public Arena(Mode mode) {
        this(mode, new TestMap().room(512).build());
    }

    Arena(Mode mode, MapData map) {
        World world = new World(DoomSchema.SCHEMA);
        Level.write(map, world);
        DoomWorld.createMatch(world, 0).options().setAll(DoomOptions.of(mode));
        doom = new DoomWorld(world);
        scene = new Scene(doom);
        doom.level().lines().forEach(line -> scene.markSeen(line.slot()));
    }

    /** With a fist and a pistol, at the origin, facing east. */
    public Player join(String name) {
        Seat seat = doom.seats().create();
        seat.setName(name);
        seat.setPresent(true);
        Player player = doom.createPlayer(seat);
        Thing body = spawn(Types.PLAYER, 0, 0);
        body.setOwner(seat.reference());
        player.setBody(body);
        player.setWeapons(Weapon.FIST.bit() | Weapon.PISTOL.bit());
        player.setWeapon(Weapon.PISTOL);
        player.setAmmo(Ammo.BULLETS, 50);
        return player;
    }

    Thing spawn(int type, int x, int y) {
        Thing thing = doom.things().create();
        thing.become(doom.definitions().thing(type));
        thing.setPosition(Fixed.of(x), Fixed.of(y), 0);
        scene.jumped();
        return thing;
    }

    @Override
    public Scene scene() {
        return scene;
    }

    @Override
    public Camera camera() {
        return camera;
    }

    @Override
    public double tic() {
        return doom.tic();
    }

    @Override
    public Player watched() {
        return doom.players().get(0);
    }

    @Override
    public boolean knowsInventory() {
        return true;
    }

    @Override
    public boolean isFiring() {
        return false;
    }

    @Override
    public int ping(int seat) {
        return 40 + Reference.slot(seat);
    }

    @Override
    public boolean locateHead(Thing thing, Vector2f place) {
        place.set(0.5f);
        return true;
    }
}
