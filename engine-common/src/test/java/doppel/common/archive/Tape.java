package doppel.common.archive;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.SERVER;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.game.Setting;
import doppel.common.math.Fixed;
import doppel.common.state.Change;
import doppel.common.state.Chat;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Layout;
import doppel.common.state.Moment;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.wire.Delivery;
import doppel.common.wire.EventCodec;
import doppel.common.wire.FrameWriter;
import doppel.common.wire.RowEncoder;
import doppel.common.wire.WireOut;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOFunction;

/** A made-up stream of seeded changes, recorded as a server's demo, with a copy of the world at each frame. */
final class Tape implements AutoCloseable {
    /** So slow that a few dozen frames make several segments. */
    static final int TICS_PER_SECOND = 2;

    static final Schema SCHEMA = schema("x", "speed", "health", "label");

    final Path file;
    final DemoRecorder recorder;
    private final Schema schema;
    private final Random random = new Random(1);
    private final TreeMap<Integer, World> history = new TreeMap<>();
    private World world;
    private FrameWriter frames;
    private int frame = 100;

    Tape(Path file) {
        this(file, Files::newOutputStream, SCHEMA);
    }

    Tape(Path file, IOFunction<Path, OutputStream> disk, Schema schema) {
        this.file = file;
        this.schema = schema;
        recorder = new DemoRecorder(file, disk, Meta.Kind.SERVER_DEMO, new GameIdentity("lineage", 0));
        begin("first");
    }

    /** One table of dots with these fields, of which {@code label} is a text and {@code speed} follows {@code x}. */
    static Schema schema(String... fields) {
        Layout.Builder dots = Layout.named("dots");
        Map<String, Field> declared = new HashMap<>();
        for (String name : fields) {
            declared.put(name, name.equals("label") ? dots.text(name, EVERYONE) : dots.length(name, SERVER));
            if (name.equals("speed") && declared.containsKey("x")) {
                dots.wake(declared.get("speed"), declared.get("x"), Fixed.ONE / 2);
            }
        }
        return Schema.of("tape", TICS_PER_SECOND, List.of(dots.build()), List.of(), List.of());
    }

    /** Three epochs, of which the last returns to the first map, over several segments. */
    static Tape of(Path file) {
        try (Tape tape = new Tape(file)) {
            return tape.playAll();
        }
    }

    Tape playAll() {
        return play(70).begin("second").play(10).begin("first").play(15);
    }

    Tape begin(String map) {
        world = new World(schema);
        Seat.in(world).create().setName("On " + map);
        IntStream.range(0, 5).forEach(count -> scramble(dots().create()));
        world.commit();
        frames = new FrameWriter(moment());
        recorder.begin(world, new Setting(map, "mode", List.of()), moment(), Reference.NONE);
        history.put(frame, world.copy());
        return this;
    }

    /** As a new host may, that had not heard of the last frames. */
    Tape countBack(int count) {
        frame -= count;
        return this;
    }

    Tape play(int count) {
        for (int played = 0; played < count; played++) {
            frame++;
            world.setTic(world.tic() + 1);
            int slot = random.nextInt(6);
            if (!dots().has(slot)) {
                scramble(dots().create());
            } else if (random.nextInt(5) == 0) {
                dots().remove(slot);
            } else {
                scramble(slot);
            }
            world.commit(this::write);
            if (frame % 50 == 0) {
                EventCodec.write(
                        schema, new Chat("Ann", "at " + frame).toEvent(), Delivery.ANNOUNCED, -1, frames.event());
            }
            recorder.record(frames.finish(moment()));
            history.put(frame, world.copy());
        }
        return this;
    }

    private void write(Change change) {
        WireOut out = frames.operation(change.table());
        if (change.kind() == Change.Kind.UPDATED) {
            RowEncoder.step(change, change.fields(), out);
        } else {
            RowEncoder.whole(change.table(), change.slot(), SERVER, out);
        }
    }

    private void scramble(int slot) {
        for (Field field : dots().layout().fields()) {
            int value = random.nextInt(-9, 9) << 15;
            if (random.nextBoolean()) {
                dots().set(
                                slot,
                                field.index(),
                                field.type() == FieldType.TEXT ? world.texts().intern("t" + value) : value);
            }
        }
    }

    private Table dots() {
        return world.tables().get(0);
    }

    private Moment moment() {
        return new Moment(frame, world.tic(), world.tic(), false);
    }

    int firstFrame() {
        return history.firstKey();
    }

    int lastFrame() {
        return frame;
    }

    World worldAt(int at) {
        return history.get(at);
    }

    SavedGame save() {
        return new SavedGame(world.copy(), frame, new Setting("first", "mode", List.of()), "lineage");
    }

    /** The file as a kill would leave it now. */
    byte[] killed() throws IOException {
        recorder.catchUp();
        return Files.readAllBytes(file);
    }

    void assertAt(DemoCursor cursor, int at) {
        assertThat(cursor.position()).isEqualTo(at);
        assertThat(cursor.mirror().world().hash())
                .as("the world at %d", at)
                .isEqualTo(worldAt(at).hash());
    }

    @Override
    public void close() {
        recorder.close();
    }
}
