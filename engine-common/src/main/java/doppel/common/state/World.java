package doppel.common.state;

import doppel.common.Internal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** All of a game's state: its tables, and the tic that they describe. */
public final class World {
    private final Schema schema;
    private final List<Table> tables;
    private final Texts texts = new Texts();
    private int tic;
    private boolean recording;

    public World(Schema schema) {
        this.schema = schema;
        this.tables = IntStream.range(0, schema.tables().size())
                .mapToObj(index -> new Table(this, index, schema.tables().get(index)))
                .toList();
    }

    public Schema schema() {
        return schema;
    }

    public List<Table> tables() {
        return tables;
    }

    /** A search by name: keep the result rather than asking in a loop. */
    public Table table(Layout layout) {
        return table(layout.name())
                .orElseThrow(() -> new IllegalArgumentException(schema.game() + " has no table " + layout.name()));
    }

    public Optional<Table> table(String name) {
        return tables.stream()
                .filter(table -> table.layout().name().equals(name))
                .findFirst();
    }

    @Internal
    public Texts texts() {
        return texts;
    }

    /** The tic that is running, or else the last one that ran. A new world is at 0, and its first tic is 1. */
    public int tic() {
        return tic;
    }

    @Internal
    public void setTic(int tic) {
        this.tic = tic;
    }

    /** Reports the rows that changed since the last commit. Recording starts with the first commit. */
    @Internal
    public void commit(Change.Listener listener) {
        for (int index = 0; index < tables.size(); index++) {
            tables.get(index).report(listener);
        }
        commit();
    }

    /** Forgets the changes since the last commit. */
    @Internal
    public void commit() {
        for (int index = 0; index < tables.size(); index++) {
            tables.get(index).forgetChanges();
        }
        texts.sweep(tables);
        recording = true;
    }

    boolean isRecording() {
        return recording;
    }

    /** An independent copy, which another thread may take. */
    public World copy() {
        World copy = new World(schema);
        copy.tic = tic;
        copy.texts.copyFrom(texts);
        tables.forEach(table -> copy.tables.get(table.index()).copyFrom(table));
        return copy;
    }

    /** A hash of all state, the same on every JVM and after a save and load. */
    public long hash() {
        long hash = mix(0, tic);
        for (Table table : tables) {
            for (int slot = 0; slot < table.slots(); slot++) {
                if (table.generation(slot) == 0) {
                    continue;
                }
                hash = table.hash(mix(mix(hash, table.index()), slot), slot, Audience.SERVER);
            }
        }
        return hash;
    }

    static long mix(long hash, int value) {
        return Long.rotateLeft((hash ^ value) * 0x9E3779B97F4A7C15L, 29) + 1;
    }
}
