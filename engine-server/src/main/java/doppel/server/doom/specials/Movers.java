package doppel.server.doom.specials;

import doppel.common.doom.defs.Quirk;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mover;
import doppel.common.doom.world.Mover.Ending;
import doppel.common.doom.world.Mover.Obstacle;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import doppel.common.math.Fixed;
import doppel.common.state.Rows;
import org.jspecify.annotations.Nullable;

/**
 * Sees planes through their journeys. A plane moves by its trajectory; all that happens here each tic is to check that
 * things still fit, and to write a new trajectory when it arrives or is held up. A wait is a trajectory that starts
 * later, so clients know of a lift's return before it begins.
 */
final class Movers {
    static final int UP = 1;
    static final int DOWN = -1;

    private static final int SLOW_CRUSH_SPEED = Fixed.ONE / 8;

    private final Level level;
    private final Match match;
    private final Rows<Mover> rows;
    private final Riders riders;
    private final Lights lights;
    private final MoverSounds sounds;
    private final @Nullable Mover[] byPlane;
    private int ranAt;
    private int changes;

    Movers(Level level, Match match, Riders riders, Lights lights, MapCallbacks callbacks) {
        this.level = level;
        this.match = match;
        this.riders = riders;
        this.lights = lights;
        rows = Mover.in(level);
        sounds = new MoverSounds(level.geometry(), callbacks);
        byPlane = new Mover[2 * level.sectors().slots()];
        rows.forEach(mover -> byPlane[key(mover.sector(), mover.plane())] = mover);
        ranAt = level.world().tic();
    }

    private static int key(int sector, Plane plane) {
        return 2 * sector + plane.ordinal();
    }

    /** The last tic for which planes have moved. Players act before they do, and so still see the tic before. */
    int settledTic() {
        int tic = level.world().tic();
        return ranAt == tic ? tic : tic - 1;
    }

    @Nullable
    Mover on(Sector sector, Plane plane) {
        return byPlane[key(sector.slot(), plane)];
    }

    int changes() {
        return changes;
    }

    boolean isBusy(Sector sector, Plane plane) {
        return on(sector, plane) != null || (match.has(Quirk.ONE_MOVER) && on(sector, plane.opposite()) != null);
    }

    /** Takes an idle plane. Fill in the plan, then {@link #setOff}. */
    Mover claim(Sector sector, Plane plane) {
        Mover mover = rows.create().of(sector, plane);
        byPlane[key(sector.slot(), plane)] = mover;
        return mover;
    }

    void setOff(Mover mover, int direction) {
        setOff(mover, direction, 0);
    }

    /** Begins a leg from wherever the plane is. */
    void setOff(Mover mover, int direction, int delayTics) {
        aim(mover, height(mover, settledTic()), direction * mover.speed(), settledTic() + delayTics);
        if (delayTics == 0) {
            sounds.departure(mover);
        }
    }

    boolean isWaiting(Mover mover) {
        return settledTic() < mover.start();
    }

    void pause(Mover mover) {
        if (!mover.isPaused()) {
            Sector sector = level.sector(mover.sector());
            sector.hold(mover.plane(), height(mover, settledTic()));
            changes++;
            mover.pause(settledTic());
            // Players who have moved in this tic have taken the step that it now does not.
            riders.follow(sector, false);
        }
    }

    /** Returns whether it was paused. */
    boolean resume(Mover mover) {
        boolean paused = mover.isPaused();
        if (paused) {
            aim(mover, height(mover, settledTic()), mover.velocity(), settledTic() + mover.pausedWaitTics());
        }
        return paused;
    }

    void tic() {
        int tic = level.world().tic();
        ranAt = tic;
        for (int slot = 0; slot < rows.slots(); slot++) {
            if (!rows.has(slot) || rows.get(slot).isPaused()) {
                continue;
            }
            Mover mover = rows.get(slot);
            if (tic > mover.start()) {
                step(mover, tic);
            } else if (tic == mover.start()) {
                sounds.departure(mover);
            }
        }
    }

    private void step(Mover mover, int tic) {
        Sector sector = level.sector(mover.sector());
        int before = height(mover, tic - 1);
        int now = height(mover, tic);
        // As in Doom, a plane that lands exactly on its goal learns so a tic later.
        long unchecked = (long) before + mover.velocity();
        boolean arrived = mover.isRising() ? unchecked > mover.goal() : unchecked < mover.goal();
        boolean crushes = mover.obstacle() == Obstacle.CRUSH || mover.obstacle() == Obstacle.CRUSH_SLOWLY;
        boolean closing = mover.plane() == Plane.FLOOR ? now > before : now < before;
        boolean floor = mover.plane() == Plane.FLOOR;
        boolean obstructed = now != before
                && riders.follow(sector, crushes && closing)
                && (closing || (floor && match.has(Quirk.STUCK_FLOORS)));
        boolean yields = !crushes || !closing || (floor && match.has(Quirk.PLANES_STOP));

        if (obstructed && (arrived || yields)) {
            now = before;
            boolean reverses = closing && !arrived && mover.obstacle() == Obstacle.REVERSE;
            aim(mover, now, reverses ? -mover.velocity() : mover.velocity(), tic);
            riders.follow(sector, false);
            if (reverses) {
                sounds.departure(mover);
            }
        } else if (obstructed && mover.obstacle() == Obstacle.CRUSH_SLOWLY && mover.velocity() != -SLOW_CRUSH_SPEED) {
            aim(mover, now, -SLOW_CRUSH_SPEED, tic);
        }
        sounds.travel(mover, tic);
        if (mover.lightLine() != Mover.NONE) {
            lights.followDoor(level.line(mover.lightLine()), now - mover.low(), mover.high() - mover.low());
        }
        if (arrived) {
            arrive(mover, sector, now, tic);
        }
    }

    private void arrive(Mover mover, Sector sector, int height, int tic) {
        sounds.arrival(mover);
        Ending ending = mover.ending();
        if (ending == Ending.FIRST || ending == (mover.isRising() ? Ending.TOP : Ending.BOTTOM)) {
            sector.hold(mover.plane(), height);
            changes++;
            Floors.makeOver(sector, mover.plane(), mover.newFlat(), mover.newSpecial());
            byPlane[key(mover.sector(), mover.plane())] = null;
            rows.remove(mover);
            return;
        }
        aim(mover, height, mover.isRising() ? -mover.speed() : mover.upSpeed(), tic + mover.waitTics());
        if (ending == Ending.PAUSES) {
            pause(mover);
        }
    }

    private void aim(Mover mover, int from, int velocity, int startTic) {
        changes++;
        mover.setLeg(velocity, startTic);
        level.sector(mover.sector()).move(mover.plane(), from, velocity, startTic, mover.goal());
    }

    private int height(Mover mover, int tic) {
        return level.sector(mover.sector()).height(mover.plane(), tic);
    }
}
