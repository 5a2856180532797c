package doppel.client.doom.demo;

import doppel.client.doom.scene.Camera;
import doppel.client.doom.screen.PlayerInput;
import doppel.client.doom.view.Director;
import doppel.client.doom.view.Shot;

/** Flies where the viewer steers it, through walls too, from wherever the camera was. */
final class FreeCamera implements Director {
    private static final double UNITS_PER_SECOND = 250;

    private final PlayerInput input;

    FreeCamera(PlayerInput input) {
        this.input = input;
    }

    @Override
    public void aim(Shot shot, double seconds) {
        shot.detach();
        Camera camera = shot.camera();
        camera.look(
                camera.yaw() + Math.toRadians(input.takeTurn(seconds)),
                camera.pitch() + Math.toRadians(input.takeTilt(seconds)));
        double stride = UNITS_PER_SECOND * seconds * (input.isRunning() ? 2 : 1);
        double ahead = input.forward() * stride;
        double level = ahead * Math.cos(camera.pitch());
        double right = input.rightward() * stride;
        double cosine = Math.cos(camera.yaw());
        double sine = Math.sin(camera.yaw());
        camera.place(
                camera.x() + level * cosine + right * sine,
                camera.y() + level * sine - right * cosine,
                camera.z() + ahead * Math.sin(camera.pitch()));
    }
}
