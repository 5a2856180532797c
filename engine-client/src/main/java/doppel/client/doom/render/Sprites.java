package doppel.client.doom.render;

import doppel.client.doom.scene.Camera;
import doppel.client.doom.scene.Figure;
import doppel.client.doom.scene.Scene;
import doppel.client.doom.scene.Viewer;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.defs.WeaponOffsets;
import doppel.common.doom.world.Sector;
import doppel.common.state.Reference;

/** Stands the figures in sight up as pictures that face the plane of the screen, and holds up the viewer's weapon. */
final class Sprites {
    private static final float NEAREST = 4;
    private static final int ROTATIONS = 8;
    /** Less than the radius of anything that stands against a wall. */
    private static final float LONGEST_PULL = 12;

    private static final float USUAL_SINKING = 5;
    private static final float NUDGE = 2e-4f;

    private static final int NUDGE_RANKS = 4;
    /** Where Doom holds a weapon's origin on its 320 by 200 screen. */
    private static final float WEAPON_COLUMN = 1;

    private static final float WEAPON_ROW = 31.5f;

    private final Scene scene;
    private final Textures textures;
    private final Looks looks;
    private final Projection projection;
    private final WeaponOffsets weaponOffsets;

    Sprites(Scene scene, Textures textures, Looks looks, Projection projection) {
        this.scene = scene;
        this.textures = textures;
        this.looks = looks;
        this.projection = projection;
        weaponOffsets = new WeaponOffsets(scene.doom().definitions());
    }

    void addSector(int slot, int hiddenBody, QuadStream quads) {
        for (Figure figure = scene.firstIn(slot); figure != null; figure = figure.next()) {
            if (hiddenBody == Reference.NONE || figure.reference() != hiddenBody) {
                add(figure, slot, quads);
            }
        }
    }

    /** The quads are for {@link Projection#screen}. */
    void addWeapon(Viewer viewer, int sector, QuadStream quads) {
        addWeaponLayer(viewer, viewer.flashFrame(), 1, sector, quads);
        addWeaponLayer(viewer, viewer.weaponFrame(), 2, sector, quads);
    }

    private void add(Figure figure, int sector, QuadStream quads) {
        float x = (float) figure.x();
        float y = (float) figure.y();
        float ahead = projection.ahead(x, y);
        float reach = projection.sideReach();
        FrameDef frame = ahead >= NEAREST || Float.isInfinite(reach) ? figure.appearance() : null;
        Tile tile = frame == null ? null : textures.sprite(frame, rotation(figure), figure.colour());
        if (frame == null || tile == null) {
            return;
        }
        float left = -tile.picture().leftOffset();
        float right = left + tile.width();
        float aside = projection.toTheRight(x, y);
        if (Math.max(aside + left, -aside - right) > Math.abs(ahead) * reach) {
            return;
        }
        float forwardX = projection.forwardX();
        float forwardY = projection.forwardY();
        float top = (float) figure.z() + tile.picture().topOffset();
        Quad quad = quads.add(ahead)
                .span(x + forwardY * left, y - forwardX * left, x + forwardY * right, y - forwardX * right)
                .heights(top - tile.height(), top);
        clearPlanes(
                quad, figure, scene.doom().level().sector(sector), (float) Math.sqrt(ahead * ahead + aside * aside));
        paint(quad, tile, frame, sector, figure.flags());
    }

    /** Which of its eight sides faces the eye: 0 is its front, and they go on round by its left. */
    private int rotation(Figure figure) {
        Camera eye = projection.eye();
        double toEye = Math.atan2(eye.y() - figure.y(), eye.x() - figure.x());
        return Math.floorMod(Math.round((toEye - figure.yaw()) / (2 * Math.PI) * ROTATIONS), ROTATIONS);
    }

    /**
     * Doom paints sprites over floors and ceilings, and most reach a little below their feet, where a depth buffer would
     * cut them. Shrinking one towards the eye clears the floor and leaves its picture as it was. That stops before it
     * could come through a wall, and the rest is made up by moving it.
     */
    private void clearPlanes(Quad quad, Figure figure, Sector sector, float distance) {
        Camera eye = projection.eye();
        boolean walks = (figure.flags() & Flags.NOGRAVITY) == 0;
        float ground = (float) (walks ? figure.z() : sector.floorAt(scene.planeTic()));
        float roof = sector.hasSky() ? Float.POSITIVE_INFINITY : (float) sector.ceilingAt(scene.planeTic());
        float eyeZ = (float) eye.z();
        float scale = 1;
        if (quad.bottom < ground && ground < eyeZ) {
            scale = (eyeZ - ground) / (eyeZ - quad.bottom);
        }
        scale = Math.max(scale, 1 - LONGEST_PULL / Math.max(distance, 2 * LONGEST_PULL));
        quad.scaleAbout((float) eye.x(), (float) eye.y(), eyeZ, scale - nudge(figure));
        float lift = Math.max(Math.min(0, roof - quad.top), ground - quad.bottom);
        // One that is sunk further than this was meant to be.
        lift = Math.min(lift, (quad.top - quad.bottom) / 2 + USUAL_SINKING);
        quad.heights(quad.bottom + lift, quad.top + lift);
    }

    /** A share of its distance, which keeps two sprites in one place from flickering. Corpses stay behind. */
    private static float nudge(Figure figure) {
        int rank = Math.floorMod(Reference.slot(figure.reference()), NUDGE_RANKS);
        return NUDGE * ((figure.flags() & Flags.CORPSE) == 0 ? rank + NUDGE_RANKS : rank);
    }

    private void addWeaponLayer(Viewer viewer, int frameNumber, int depth, int sector, QuadStream quads) {
        FrameDef frame = scene.doom().definitions().frame(frameNumber);
        Tile tile = frameNumber == 0 ? null : textures.sprite(frame, 0, 0);
        if (tile != null) {
            WeaponOffsets.Offset offset = weaponOffsets.at(viewer.weaponFrame());
            float left = (float) (WEAPON_COLUMN
                    + offset.x()
                    + viewer.weaponX()
                    - tile.picture().leftOffset());
            float top = (float) -(WEAPON_ROW
                    + offset.y()
                    + viewer.weaponY()
                    - tile.picture().topOffset());
            Quad quad = quads.add(depth)
                    .span(left, depth, left + tile.width(), depth)
                    .heights(top - tile.height(), top);
            paint(quad, tile, frame, sector, viewer.isInvisible() ? Flags.SHADOW : 0);
        }
    }

    private void paint(Quad quad, Tile tile, FrameDef frame, int sector, int flags) {
        // Just inside the picture, which would otherwise repeat at its edges.
        quad.texels(0.01f, tile.width() - 0.01f, 0.01f, tile.height() - 0.01f);
        quad.paint.set(
                (flags & (Flags.SHADOW | Flags.TRANSLUCENT)) != 0 ? Pass.BLENDED : Pass.MASKED,
                tile,
                frame.bright() ? SurfacePaint.FULL_BRIGHT : looks.thingLightStep(sector),
                (flags & Flags.SHADOW) != 0 ? SurfacePaint.SHIMMERING : SurfacePaint.TRANSLUCENT);
    }
}
