package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.math.Fixed;
import java.util.List;

/** Moves a body from one place straight to another, if it fits there. Teleporters on the way take effect at once. */
public final class Collision {
    private final Touches touches = new Touches();
    private final Match match;
    private final Contact contact;
    private final boolean hexen;
    private final Teleporters teleporters;

    public Collision(Space space) {
        match = space.match();
        contact = new Contact(space, touches);
        teleporters = new Teleporters(space, touches);
        hexen = space.level().hasHexenSpecials();
    }

    public Contact contact() {
        return contact;
    }

    public Touches touches() {
        return touches;
    }

    public Teleporters teleporters() {
        return teleporters;
    }

    /** Whether no wall and no thing is in the way there. Heights are left to the caller, in {@link #contact()}. */
    public boolean isClear(Body body, int x, int y, int tic) {
        return contact.isClear(body, x, y, tic, false);
    }

    /** A step that the body takes by its own will. */
    public boolean walk(Body body, int x, int y, int tic) {
        return tryMove(body, x, y, tic, false);
    }

    /** A step that momentum makes. What is not solid passes through things, and what is not alive goes over ledges. */
    boolean drift(Body body, long x, long y, int tic) {
        boolean inert = !body.isPlayer && !body.has(Flags.SOLID | Flags.SHOOTABLE | Flags.MISSILE | Flags.BOUNCES);
        return tryMove(body, Fixed.saturate(x), Fixed.saturate(y), tic, inert);
    }

    /** Keeps a body on its floor and under its ceiling, as those are at a tic. */
    public void ride(Body body, int tic) {
        contact.survey(body, tic);
        settle(body);
    }

    /**
     * The same for a player, at every command. One who starts with a foot in a step stays down until something moves,
     * as in Doom; one who would be stuck in a higher ledge is put on top of it.
     */
    void rideIfMoving(Body body, int tic) {
        contact.survey(body, tic);
        if (contact.isOnMovingSector() || (long) contact.floorZ() - body.z > Contact.STEP_HEIGHT) {
            settle(body);
        } else {
            body.sector = contact.sectors().get(0).slot();
            body.ceilingZ = contact.ceilingZ();
        }
    }

    private void settle(Body body) {
        boolean standing = body.z == body.floorZ;
        contact.surround(body);
        if (standing) {
            body.z = body.floorZ;
        } else if ((long) body.z + body.height > body.ceilingZ) {
            body.z = body.ceilingZ - body.height;
        }
    }

    private boolean tryMove(Body body, int x, int y, int tic, boolean inert) {
        if (!contact.isClear(body, x, y, tic, inert) || !contact.canEnter(body, inert || body.passesLedges)) {
            if (hexen && contact.blockingThing() == null) {
                bumpLines(body);
            }
            return false;
        }
        int oldX = body.x;
        int oldY = body.y;
        body.x = x;
        body.y = y;
        contact.surround(body);
        if (!contact.specialLines().isEmpty() && body.tripsLines) {
            crossLines(body, oldX, oldY, tic);
        } else if (hexen && body.has(Flags.MISSILE)) {
            for (Line line : contact.specialLines()) {
                if (line.isBehind(oldX, oldY) != line.isBehind(x, y)) {
                    touch(line, HexenCall.MISSILE_CROSSES);
                }
            }
        }
        return true;
    }

    private void bumpLines(Body body) {
        int trigger = body.isPlayer ? HexenCall.PLAYER_PUSHES : body.has(Flags.MISSILE) ? HexenCall.IMPACT : 0;
        Line wall = contact.wall();
        if (wall != null) {
            touch(wall, trigger);
        }
        contact.specialLines().forEach(line -> touch(line, trigger));
    }

    private void touch(Line line, int trigger) {
        if (line.special() != 0 && line.hasHexen(trigger) && !touches.bumped.contains(line)) {
            touches.bumped.add(line);
        }
    }

    private void crossLines(Body body, int oldX, int oldY, int tic) {
        int x = body.x;
        int y = body.y;
        boolean gone = false;
        List<Line> lines = contact.specialLines();
        for (int index = lines.size() - 1; index >= 0; index--) {
            Line line = lines.get(index);
            boolean fromBehind = line.isBehind(oldX, oldY);
            LineSpecial special = fromBehind == line.isBehind(x, y) ? null : line.meaning(Trigger.WALK);
            if (special == null || special.trigger() != Trigger.WALK || !special.allows(body.isPlayer)) {
                continue;
            }
            if (fromBehind && line.hasHexen(HexenCall.FRONT_ONLY)) {
                continue;
            }
            if (special.action() instanceof LineAction.Thrust thrust) {
                body.thrust(thrust);
            }
            if (!(special.action() instanceof LineAction.Teleport teleport)) {
                touches.crossed.add(line);
            } else if (!gone
                    && !fromBehind
                    && !body.has(Flags.MISSILE)
                    && teleporters.send(body, line, teleport, tic)) {

                touches.crossed.add(line);
                gone = true;
            } else if (match.has(Quirk.LINES_ALWAYS_SPENT)) {
                touches.crossed.add(line);
            }
        }
    }
}
