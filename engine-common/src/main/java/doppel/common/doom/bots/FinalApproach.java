package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Goal;
import doppel.common.doom.bots.route.Lines;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.state.Reference;

/** The last steps from the end of a route: onto an item, across a line, or up to a switch to press or shoot it. */
final class FinalApproach {
    private static final int MAX_TICS = 70;
    private static final double USE_RANGE = 52;
    private static final int FACING = Angles.ofDegrees(4);

    private final Goal goal;
    private final Point stand;
    private final DoomWorld doom;
    private final BotMovement movement;
    private final BotControls controls;
    private int tics;

    /** The route ends at the stand. */
    FinalApproach(Goal goal, Point stand, DoomWorld doom, BotMovement movement, BotControls controls) {
        this.goal = goal;
        this.stand = stand;
        this.doom = doom;
        this.movement = movement;
        this.controls = controls;
    }

    /** Whether the goal has been taken, killed or set off for good, by anyone. */
    boolean isMoot() {
        return switch (goal.kind()) {
            case LINE -> doom.level().line(goal.subject()).special() == 0;
            case SPOT -> false;
            case ITEM -> !subjectHas(Flags.SPECIAL);
            case PLACE -> goal.subject() != Reference.NONE && !subjectHas(Flags.SHOOTABLE);
        };
    }

    private boolean subjectHas(int flag) {
        Thing thing = doom.things().find(goal.subject());
        return thing != null && thing.has(flag);
    }

    /** Returns whether there is no more to do. */
    boolean step(BotBody self) {
        return ++tics > MAX_TICS
                || switch (goal.kind()) {
                    case PLACE -> true;
                    case ITEM, SPOT -> pickUp(self);
                    case LINE -> setOff(self, doom.level().line(goal.subject()));
                };
    }

    private boolean pickUp(BotBody self) {
        movement.go(self, goal.place(), BotMovement.CAREFUL_SPEED);
        return self.place().distance(goal.place()) < BotMovement.REACHED;
    }

    private boolean setOff(BotBody self, Line line) {
        Point spot = Lines.nearest(line, stand);
        LineSpecial special = line.meaning();
        if (special == null || special.trigger() == Trigger.WALK) {
            return cross(self, line, spot);
        }
        int bearing = spot.minus(self.place()).angle();
        controls.face(bearing);
        boolean facing = self.isFacing(bearing, FACING);
        if (special.trigger() == Trigger.GUN) {
            movement.stopAt(self, stand);
            if (facing) {
                controls.fire();
            }
            return false;
        }
        movement.stopAt(
                self,
                spot.plus(
                        stand.minus(spot).withLength(Math.min(stand.distance(spot), USE_RANGE - BotMovement.REACHED))));
        boolean ready = facing && self.place().distance(spot) <= USE_RANGE;
        if (ready) {
            controls.use();
        }
        return ready;
    }

    private boolean cross(BotBody self, Line line, Point spot) {
        double side = Math.signum(Lines.offset(line, stand));
        movement.go(self, spot.minus(Lines.normal(line).times(side * BotMovement.REACHED)), BotMovement.CAREFUL_SPEED);
        return side * Lines.offset(line, Point.of(self.body)) < 0;
    }
}
