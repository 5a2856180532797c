package doppel.common.doom.physics;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.map.Bounds;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Sector;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Command;

/**
 * The one step that both the server and a predicting client run for a player's command. It changes only the state that
 * it is given, and notes the rest in the collision's {@link Touches}.
 */
public final class PlayerMovement {
    public static final int EYE_HEIGHT = Fixed.of(41);
    public static final int DEAD_EYE_HEIGHT = Fixed.of(6);

    /** How far up or down a player can look, as a binary angle. */
    public static final int MAX_PITCH = Angles.DEGREES_90 - Angles.DEGREES_90 / 16;

    private static final int EYE_RECOVERY = Fixed.ONE / 4;
    private static final int HARD_LANDING_SPEED = Fixed.of(8);

    /** As in Odamex and ZDoom: a jump is 36 units high, and in the air a player has a 256th of their grip. */
    private static final int JUMP_SPEED = Fixed.of(8);

    private static final int AIR_GRIP = 8;

    private static final int FLIGHT_THRUST = Fixed.ONE / 12;
    private static final int FLIGHT_DRAG = Fixed.ONE * 13 / 16;
    private static final int FLIGHT_STOPPING_SPEED = Fixed.ONE / 32;

    private final Level level;
    private final Collision collision;
    private final Forces forces;
    private final Momentum momentum;

    public PlayerMovement(Space space, Collision collision, Forces forces) {
        level = space.level();
        this.collision = collision;
        this.forces = forces;
        momentum = new Momentum(space, collision, forces);
    }

    /** Runs a command in a tic. As in Doom, the player moves first and the planes after, taking the player along. */
    public void move(PlayerState player, Command command, int tic) {
        collision.touches().begin();
        look(player, command);
        if (player.spectator) {
            fly(player, command, tic);
            return;
        }
        int before = tic - 1;
        collision.rideIfMoving(player, before);
        boolean driven = !player.dead && (command.value(Controls.FORWARD) | command.value(Controls.SIDE)) != 0;
        boolean grips = player.isGrounded() || player.has(Flags.BOUNCES);
        if (driven && player.canSteer() && (grips || player.mayJump)) {
            // The little grip in the air is what takes a player who jumps at a ledge onto it.
            int grip = grips ? forces.grip(player, before) : AIR_GRIP;
            player.thrust(player.angle, command.value(Controls.FORWARD) * grip);
            player.thrust(player.angle - Angles.DEGREES_90, command.value(Controls.SIDE) * grip);
        }
        if (player.mayJump && command.value(Controls.JUMP) != 0 && player.canSteer() && player.isGrounded()) {
            player.momentumZ = JUMP_SPEED;
        }
        player.freeze = Math.max(0, player.freeze - 1);
        settleEyes(player);
        momentum.travel(player, driven, before);
        fall(player);
        forces.apply(player, before);
        collision.rideIfMoving(player, tic);
    }

    private static void look(PlayerState player, Command command) {
        player.angle = player.angleAfter(command);
        long pitch = player.pitch + ((long) command.value(Controls.PITCH) << Controls.ANGLE_SHIFT);
        player.pitch = within(pitch, -player.maxPitch(), player.maxPitch());
    }

    /** The eyes lag behind a step up and dip at a hard landing. */
    private void fall(PlayerState player) {
        if (player.z < player.floorZ && !player.dead) {
            player.viewHeight -= player.floorZ - player.z;
            player.viewSpeed = (EYE_HEIGHT - player.viewHeight) >> 3;
        }
        int speed = player.momentumZ;
        if ((Momentum.fall(player) & Momentum.HIT_FLOOR) != 0 && speed < -HARD_LANDING_SPEED && !player.dead) {
            player.viewSpeed = speed >> 3;
            collision.touches().landed = true;
        }
    }

    private static void settleEyes(PlayerState player) {
        if (player.dead) {
            player.viewHeight = Math.max(DEAD_EYE_HEIGHT, player.viewHeight - Fixed.ONE);
            player.viewSpeed = 0;
        } else if (player.isGrounded()) {
            int height = player.viewHeight + player.viewSpeed;
            player.viewHeight = Math.max(EYE_HEIGHT / 2, Math.min(EYE_HEIGHT, height));
            if (height >= EYE_HEIGHT) {
                player.viewSpeed = 0;
            } else {
                player.viewSpeed =
                        (height < EYE_HEIGHT / 2 ? Math.max(0, player.viewSpeed) : player.viewSpeed) + EYE_RECOVERY;
            }
        }
    }

    /** A spectator flies where they look and through everything, within the map's bounds and between its planes. */
    private void fly(PlayerState player, Command command, int tic) {
        int forward = command.value(Controls.FORWARD) * FLIGHT_THRUST;
        player.thrust(player.angle, Fixed.multiply(forward, Angles.cosine(player.pitch)));
        player.thrust(player.angle - Angles.DEGREES_90, command.value(Controls.SIDE) * FLIGHT_THRUST);
        player.momentumZ += command.value(Controls.FLY) * FLIGHT_THRUST;
        player.momentumZ += player.pitch == 0 ? 0 : Fixed.multiply(forward, Angles.sine(player.pitch));

        Bounds bounds = level.geometry().bounds();
        player.x = within((long) player.x + player.momentumX, bounds.minX(), bounds.maxX());
        player.y = within((long) player.y + player.momentumY, bounds.minY(), bounds.maxY());
        Sector sector = level.sectorAt(player.x, player.y);
        player.sector = sector.slot();
        player.floorZ = sector.floor(tic);
        player.ceilingZ = sector.ceiling(tic);
        long z = (long) player.z + player.momentumZ;
        player.z = player.hasRoom() ? within(z, player.floorZ, player.ceilingZ - player.height) : Fixed.saturate(z);
        player.viewHeight = EYE_HEIGHT;

        player.momentumX = drag(player.momentumX);
        player.momentumY = drag(player.momentumY);
        player.momentumZ = drag(player.momentumZ);
    }

    private static int within(long value, int low, int high) {
        return (int) Math.max(low, Math.min(high, value));
    }

    private static int drag(int speed) {
        return Math.abs(speed) < FLIGHT_STOPPING_SPEED ? 0 : Fixed.multiply(speed, FLIGHT_DRAG);
    }
}
