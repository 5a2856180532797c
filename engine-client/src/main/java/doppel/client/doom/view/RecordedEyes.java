package doppel.client.doom.view;

import doppel.client.doom.scene.Camera;
import doppel.client.doom.settings.Settings;
import doppel.client.playback.CameraTrack;
import doppel.client.playback.DemoPlayer;
import org.jspecify.annotations.Nullable;

/** Shows a client's demo through the camera that it recorded, and says how that camera is written down. */
public final class RecordedEyes implements Director {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int YAW = 3;
    private static final int PITCH = 4;
    private static final int PLANE_LEAD = 5;
    private static final int VALUES = 6;

    // Finer than an eye can tell, and coarse enough to be written in few bytes.
    private static final double STEPS_PER_UNIT = 64;
    private static final double STEPS_PER_RADIAN = 32768 / Math.PI;
    private static final double STEPS_PER_TIC = 16;

    /** Two pictures further apart than this have a teleport between them. */
    private static final double LEAP = 128 * STEPS_PER_UNIT;

    private final DemoPlayer demo;
    private final PlayerEyes eyes;

    public RecordedEyes(DemoPlayer demo, Settings settings) {
        this.demo = demo;
        eyes = new PlayerEyes(settings, demo.mirror().seat());
    }

    /** A shot's camera as values for a demo's camera track. */
    public static int[] encode(Shot shot) {
        Camera camera = shot.camera();
        int[] values = new int[VALUES];
        values[X] = (int) Math.round(camera.x() * STEPS_PER_UNIT);
        values[Y] = (int) Math.round(camera.y() * STEPS_PER_UNIT);
        values[Z] = (int) Math.round(camera.z() * STEPS_PER_UNIT);
        values[YAW] = (short) Math.round(camera.yaw() * STEPS_PER_RADIAN);
        values[PITCH] = (short) Math.round(camera.pitch() * STEPS_PER_RADIAN);
        values[PLANE_LEAD] = (int) Math.round((shot.scene().planeTic() - shot.tic()) * STEPS_PER_TIC);
        return values;
    }

    private CameraTrack.@Nullable Span span() {
        CameraTrack.Span span = demo.camera().orElse(null);
        return span != null && Math.min(span.before().length, span.after().length) >= VALUES ? span : null;
    }

    @Override
    public double planeTic(double viewTic) {
        CameraTrack.Span span = span();
        return span == null ? viewTic : viewTic + between(span, PLANE_LEAD, span.fraction()) / STEPS_PER_TIC;
    }

    @Override
    public void aim(Shot shot, double seconds) {
        eyes.aim(shot, seconds);
        CameraTrack.Span span = span();
        if (span == null) {
            return;
        }
        int[] before = span.before();
        int[] after = span.after();
        boolean leaps = Math.abs((double) after[X] - before[X]) + Math.abs((double) after[Y] - before[Y]) > LEAP;
        double share = leaps ? 0 : span.fraction();
        double yaw = before[YAW] + (short) (after[YAW] - before[YAW]) * share;
        shot.camera()
                .place(
                        between(span, X, share) / STEPS_PER_UNIT,
                        between(span, Y, share) / STEPS_PER_UNIT,
                        between(span, Z, share) / STEPS_PER_UNIT)
                .look(yaw / STEPS_PER_RADIAN, between(span, PITCH, share) / STEPS_PER_RADIAN);
    }

    private static double between(CameraTrack.Span span, int value, double share) {
        return span.before()[value] * (1 - share) + span.after()[value] * share;
    }
}
