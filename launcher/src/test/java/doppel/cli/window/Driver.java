package doppel.cli.window;

import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;

/** Walks and aims a window's player by keys and mouse, looking after each move, so that a slow machine only slows it. */
final class Driver {
    private static final double DEGREES_PER_COUNT = 0.066;

    /** Doom's walk, which also covers this much for each second that the key was down, slide included. */
    private static final double UNITS_PER_SECOND = 8.33 * 35;

    private static final int STILL_TICS = 8;

    private final GameWindow window;
    private final Witness witness;
    private final String name;

    Driver(GameWindow window, Witness witness, String name) {
        this.window = window;
        this.witness = witness;
        this.name = name;
        window.whileWaiting(witness::catchUp);
        window.eventually(name + " in play")
                .until(() -> Witness.bodyOf(name, witness.doom()).isPresent());
    }

    Thing body() {
        return Witness.bodyOf(name, witness.doom()).orElseThrow();
    }

    double distanceTo(double x, double y) {
        return Math.hypot(x - Fixed.toDouble(body().x()), y - Fixed.toDouble(body().y()));
    }

    void face(double x, double y) {
        window.eventually("facing " + x + ", " + y).until(() -> turnTowards(x, y));
    }

    /** Makes one turn, and says whether none was needed. */
    boolean turnTowards(double x, double y) {
        Thing body = body();
        double wanted = Math.toDegrees(Math.atan2(y - Fixed.toDouble(body.y()), x - Fixed.toDouble(body.x())));
        double left = Math.IEEEremainder(wanted - Angles.toDegrees(body.angle()), 360);
        if (Math.abs(left) > 1) {
            window.moveMouse((int) Math.round(-left / DEGREES_PER_COUNT));
            awaitRest(6);
        }
        return Math.abs(left) <= 1;
    }

    void walkTo(double x, double y, double within) {
        window.eventually("arriving at " + x + ", " + y).until(() -> {
            if (distanceTo(x, y) > within) {
                face(x, y);
                window.hold("w", distanceTo(x, y) / UNITS_PER_SECOND);
                awaitRest(6);
            }
            return distanceTo(x, y) <= within;
        });
    }

    void awaitStandstill() {
        awaitRest(0);
    }

    private void awaitRest(double drift) {
        int[] sinceTic = {witness.doom().tic()};
        double[] place = new double[3];
        window.eventually("coming to rest").until(() -> {
            Thing body = body();
            if (distanceTo(place[0], place[1]) > drift || body.angle() != place[2]) {
                place[0] = Fixed.toDouble(body.x());
                place[1] = Fixed.toDouble(body.y());
                place[2] = body.angle();
                sinceTic[0] = witness.doom().tic();
            }
            return witness.doom().tic() - sinceTic[0] >= STILL_TICS;
        });
    }
}
