package doppel.client.doom.app;

import doppel.client.connection.Feed;
import doppel.client.doom.view.Director;
import doppel.client.doom.view.Shot;
import doppel.common.doom.content.Content;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Thing;
import doppel.common.game.Setting;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.mirror.Mirror;
import doppel.common.state.Moment;
import doppel.common.state.World;

/** What is behind the title's menus: the built-in world with nobody in it, over which the camera slowly turns. */
final class Backdrop implements Feed, Director {
    private static final int ON_NORMAL_SKILL = 2;
    private static final int MULTIPLAYER_ONLY = 16;
    private static final double EYE_HEIGHT = 48;
    private static final double SWEEP = Math.toRadians(22);
    private static final double SWEEP_TICS = 60 * Definitions.TICS_PER_SECOND;

    private final Mirror mirror = new Mirror(false);
    private final ThingData start;
    private final long startNanos = System.nanoTime();
    private double tic;

    /** Needs no window, so another thread may make it. */
    Backdrop() {
        Content content = Content.builtin();
        MapData map = content.map(content.firstMap());
        World world = new World(DoomSchema.SCHEMA);
        Level.write(map, world);
        Match match = DoomWorld.createMatch(world, 0);
        match.setLabel(Match.Label.MAP, map.name());
        match.setLabel(Match.Label.SKY, content.mapInfo(map.name()).sky());
        DoomWorld doom = new DoomWorld(world);
        map.things().forEach(placed -> furnish(doom, placed));
        start = map.things().stream()
                .filter(placed -> placed.type() == 1)
                .findFirst()
                .orElseThrow();
        mirror.begin(DoomSchema.SCHEMA, world, new Setting(map.name(), "", content.files()), Moment.START);
    }

    private static void furnish(DoomWorld doom, ThingData placed) {
        ThingDef def = doom.definitions().placedAs(placed.type());
        boolean appears = (placed.flags() & (ON_NORMAL_SKILL | MULTIPLAYER_ONLY)) == ON_NORMAL_SKILL;
        if (def != null && appears && !def.isMonster() && !def.has(Flags.NOSECTOR)) {
            Sector sector = doom.level().sectorAt(placed.x(), placed.y());
            Thing thing = doom.things().create();
            thing.become(def);
            int z = def.has(Flags.SPAWNCEILING) ? sector.ceiling() - def.height() : sector.floor();
            thing.setPosition(placed.x(), placed.y(), z);
            thing.setAnimation(def.spawnFrame(), 0);
        }
    }

    @Override
    public void update(long nanos) {
        tic = Math.max(0, nanos - startNanos) / 1e9 * Definitions.TICS_PER_SECOND;
    }

    @Override
    public void aim(Shot shot, double seconds) {
        shot.detach();
        double floor = shot.doom().level().sectorAt(start.x(), start.y()).floorAt(0);
        shot.camera()
                .place(Fixed.toDouble(start.x()), Fixed.toDouble(start.y()), floor + EYE_HEIGHT)
                .look(Angles.toRadians(start.angle()) + SWEEP * (0.6 + Math.sin(2 * Math.PI * tic / SWEEP_TICS)), 0);
    }

    @Override
    public Mirror mirror() {
        return mirror;
    }

    @Override
    public double viewTic() {
        return tic;
    }

    @Override
    public void close() {}
}
