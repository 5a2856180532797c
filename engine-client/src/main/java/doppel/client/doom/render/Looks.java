package doppel.client.doom.render;

import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Works out how sectors look, once a frame and only for those in sight, and notes the frame in which each changed. */
final class Looks {
    private static final int MIRRORING_SKY_LINE = 271;
    private static final float SKY_HORIZON_ROW = 100;
    /** A transferred sky is placed like a wall whose top is this far below the eye. */
    private static final float TRANSFERRED_HORIZON_ROW = -28;
    /** A sky line's offset turns the sky by this many columns for each unit. */
    private static final float SKY_COLUMNS_PER_OFFSET = 1 / 64f;

    private final Level level;
    private final Textures textures;
    private final SectorLook[] sectors;
    private final SectorLook next;
    private String sky = "";
    private long frame;
    private double tic;
    private HeightLayer eyeLayer = HeightLayer.BETWEEN;

    Looks(Level level, Textures textures) {
        this.level = level;
        this.textures = textures;
        next = new SectorLook(textures.blank());
        sectors = new SectorLook[level.sectors().slots()];
        Arrays.setAll(sectors, sector -> new SectorLook(textures.blank()));
    }

    void beginFrame(double tic, HeightLayer eyeLayer, String sky) {
        frame++;
        this.tic = tic;
        this.eyeLayer = eyeLayer;
        this.sky = sky;
    }

    long frame() {
        return frame;
    }

    double tic() {
        return tic;
    }

    /** A wall's texture at this moment, or null where it has none. */
    @Nullable
    Tile wall(String name) {
        return name.isEmpty() ? null : textures.wall(name, (int) tic);
    }

    SectorLook of(int slot) {
        SectorLook look = sectors[slot];
        if (look.sampledFrame != frame) {
            look.sampledFrame = frame;
            sample(level.sector(slot));
            if (look.take(next)) {
                look.changedFrame = frame;
            }
        }
        return look;
    }

    /** The light on things, which is halfway between the floor's and the ceiling's. */
    int thingLightStep(int slot) {
        SectorLook look = of(slot);
        return (look.floor.paint.lightStep + look.ceiling.paint.lightStep) / 2;
    }

    private void sample(Sector sector) {
        float floor = (float) sector.floorAt(tic);
        float ceiling = (float) sector.ceilingAt(tic);
        if (sector.heightSource() == Sector.NONE) {
            dress(sector, sector, floor, ceiling);
            return;
        }
        // Boom shows one layer of such a sector: the one that the eye is in. The outer two wear the source's flats.
        Sector source = level.sector(sector.heightSource());
        float falseFloor = (float) source.floorAt(tic);
        float falseCeiling = (float) source.ceilingAt(tic);
        if (eyeLayer == HeightLayer.BELOW) {
            dress(sector, source, floor, falseFloor);
            if (next.ceiling.isSky()) {
                cover(next.ceiling, sector, source, Plane.FLOOR);
            }
        } else if (eyeLayer == HeightLayer.ABOVE && ceiling > falseCeiling) {
            dress(sector, source, falseCeiling, ceiling);
            if (next.floor.isSky()) {
                cover(next.floor, sector, source, Plane.CEILING);
            }
        } else {
            dress(sector, sector, falseFloor, falseCeiling);
        }
    }

    private void dress(Sector sector, Sector model, float floor, float ceiling) {
        next.lightStep = SurfacePaint.lightStep(model.lightAt((int) tic));
        next.floor.height = floor;
        next.ceiling.height = ceiling;
        cover(next.floor, sector, model, Plane.FLOOR);
        cover(next.ceiling, sector, model, Plane.CEILING);
    }

    private void cover(PlaneLook look, Sector sector, Sector model, Plane plane) {
        int lightStep =
                SurfacePaint.lightStep(level.sector(model.lightSource(plane)).lightAt((int) tic));
        String flat = model.flat(plane);
        if (flat.equals(Sector.SKY_FLAT)) {
            coverWithSky(look, sector, lightStep);
        } else {
            Tile tile = textures.flat(flat, (int) tic);
            look.paint.set(Pass.SOLID, tile, lightStep, 0);
            look.offsetX = (float) (model.offsetX(plane, tic) % tile.width());
            look.offsetY = (float) (model.offsetY(plane, tic) % tile.height());
        }
    }

    private void coverWithSky(PlaneLook look, Sector sector, int lightStep) {
        Line line = level.lines().has(sector.skyLine()) ? level.line(sector.skyLine()) : null;
        Tile tile = line == null ? null : wall(line.front().upper());
        boolean mirrored = false;
        if (line == null || tile == null) {
            tile = textures.wall(sky, (int) tic);
            look.offsetX = 0;
            look.offsetY = SKY_HORIZON_ROW;
        } else {
            mirrored = line.special() == MIRRORING_SKY_LINE;
            look.offsetX = (float) line.front().offsetX(tic) * SKY_COLUMNS_PER_OFFSET;
            double row = line.front().offsetY(tic) + TRANSFERRED_HORIZON_ROW;
            // Brought within one repeat below the top of the screen, since the shader fades what lies above row zero.
            look.offsetY = (float) (row - Math.floor((row - SKY_HORIZON_ROW) / tile.height()) * tile.height());
        }
        int zenith = textures.zenithIndex(tile) + 1;
        look.paint.set(Pass.SKY, tile, lightStep, mirrored ? -zenith : zenith);
    }
}
