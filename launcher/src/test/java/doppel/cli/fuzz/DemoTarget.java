package doppel.cli.fuzz;

import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Progress;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.server.room.Room;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A demo, finished or left by a killed recorder: verified, played and rewound. */
final class DemoTarget implements Target {
    private final Scratch scratch = new Scratch();

    @Override
    public List<byte[]> seeds() {
        Path file = scratch.path("seed.demo.zip");
        Room room = Session.room(scratch);
        DemoRecorder recorder = room.broadcast().startRecording(file);
        Session.play(room);
        try {
            recorder.catchUp();
            byte[] unfinished = Files.readAllBytes(file);
            room.broadcast().finishRecording().join();
            byte[] finished = Files.readAllBytes(file);
            return List.of(finished, Unzipped.of(finished), unfinished);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void read(byte[] input) {
        scratch.with(".demo.zip", Unzipped.zip(input), file -> {
            try (Demo demo = Demo.open(file)) {
                DemoCursor cursor = new DemoCursor(demo, DoomSchema.SCHEMA);
                cursor.advanceTo(demo.meta().lastTic());
                cursor.seek(demo.meta().firstTic());
                new DoomWorld(cursor.mirror().world()).level().geometry();
                if (!demo.needsRepair()) {
                    demo.verify(Progress.NONE);
                }
            }
        });
    }
}
