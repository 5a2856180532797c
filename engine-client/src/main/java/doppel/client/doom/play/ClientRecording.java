package doppel.client.doom.play;

import doppel.client.connection.Client;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.Session;
import doppel.client.doom.screen.FileNames;
import doppel.client.doom.screen.Notices;
import doppel.client.doom.view.RecordedEyes;
import doppel.client.doom.view.Shot;
import doppel.client.platform.Background;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.gl.Image;
import doppel.client.platform.widget.Theme;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.doom.defs.Definitions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts and stops a client's demo, and gives demos what only a window has: the camera, and a picture. */
final class ClientRecording {
    /** By this long into a game the weapon is up, and the picture is worth keeping. */
    private static final int POSE_TICS = Definitions.TICS_PER_SECOND;

    private record Ended(DemoRecorder recorder, CompletableFuture<Void> finished) {}

    private final Client client;
    private final Path folder;
    private final Notices notices;
    private final Supplier<Image> camera;
    private @Nullable DemoRecorder recorder;
    private @Nullable ListenServer unillustrated;
    private final List<Ended> ended = new ArrayList<>();
    private double firstTic = Double.NaN;

    ClientRecording(Session session, Path folder, Notices notices, Supplier<Image> camera) {
        client = session.client();
        unillustrated = session.host().orElse(null);
        this.folder = folder;
        this.notices = notices;
        this.camera = camera;
    }

    void toggle() {
        if (client.recorder().isPresent()) {
            stop();
            return;
        }
        try {
            client.startRecording(
                    FileNames.unused(folder, client.mirror().setting().map(), DemoRecorder.ENDING));
            notices.tell("Recording");
        } catch (DoppelException e) {
            notices.warn(Background.describe(e));
        }
    }

    private void stop() {
        ended.add(new Ended(client.recorder().orElseThrow(), client.finishRecording()));
        recorder = null;
    }

    private void reportFinished() {
        while (!ended.isEmpty() && ended.get(0).finished().isDone()) {
            DemoRecorder stopped = ended.remove(0).recorder();
            stopped.failure()
                    .ifPresentOrElse(
                            failure -> notices.warn(Background.describe(failure)),
                            () -> notices.tell("Recorded " + stopped.file().getFileName()));
        }
    }

    /** Call it once a frame, after the camera has been aimed. */
    void track(Shot shot) {
        reportFinished();
        firstTic = Double.isNaN(firstTic) ? shot.tic() : firstTic;
        if (unillustrated != null && shot.tic() > firstTic + POSE_TICS) {
            unillustrated.illustrateRecording(camera.get()::jpeg);
            unillustrated = null;
        }
        DemoRecorder running = client.recorder().orElse(null);
        if (running == null) {
            return;
        }
        if (running.failure().isPresent()) {
            stop();
            return;
        }
        client.recordViewpoint(RecordedEyes.encode(shot));
        if (!running.equals(recorder)) {
            recorder = running;
            Image picture = camera.get();
            running.screenshot(() -> Optional.of(picture.jpeg()));
        }
    }

    void draw(Canvas canvas) {
        if (recorder != null) {
            float y = canvas.height() / 4;
            canvas.fill(6, y, 52, 18, Theme.SHADE);
            canvas.fill(11, y + 5, 8, 8, Theme.BAD);
            canvas.text("REC", 24, y + 2, Theme.SMALL_STRONG, Theme.TEXT);
        }
    }
}
