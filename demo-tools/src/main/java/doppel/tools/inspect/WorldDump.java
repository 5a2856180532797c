package doppel.tools.inspect;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Reference;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;
import doppel.common.state.World;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.Set;

/** Writes a world as one line of JSON: lengths in map units, angles in degrees, references as the ids of their rows. */
public final class WorldDump {
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private final World world;
    private final Audience clearance;
    private final JsonGenerator json;

    private WorldDump(World world, Audience clearance, JsonGenerator json) {
        this.world = world;
        this.clearance = clearance;
        this.json = json;
    }

    /** @param clearance how much the file can hold; fields beyond it are left out rather than shown as zero */
    public static void write(World world, int frame, Audience clearance, Writer out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            new WorldDump(world, clearance, json).writeWorld(frame);
        }
    }

    private void writeWorld(int frame) throws IOException {
        json.writeStartObject();
        json.writeNumberField("tic", frame);
        json.writeNumberField("worldTic", world.tic());
        json.writeObjectFieldStart("tables");
        for (Table table : world.tables()) {
            if (table.layout().visibleTo(clearance) != 0) {
                json.writeArrayFieldStart(table.layout().name());
                for (int slot = 0; slot < table.slots(); slot++) {
                    if (table.has(slot)) {
                        writeRow(table, slot);
                    }
                }
                json.writeEndArray();
            }
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private void writeRow(Table table, int slot) throws IOException {
        json.writeStartObject();
        json.writeNumberField("id", slot);
        Set<String> written = new HashSet<>(Set.of("id"));
        writeFields(table, slot, written);
        for (Field part : table.layout().parts()) {
            Table target = world.table(part.target()).orElse(null);
            int found = target == null ? -1 : target.find(table.get(slot, part));
            if (target != null && found >= 0) {
                writeFields(target, found, written);
            }
        }
        json.writeEndObject();
    }

    private void writeFields(Table table, int slot, Set<String> written) throws IOException {
        long shown = table.layout().visibleTo(clearance);
        for (Field field : table.layout().fields()) {
            Trajectory path = table.layout().trajectory(field);
            if (path != null && table.get(slot, path.speed()) == 0) {
                shown &= ~(path.speed().bit() | path.start().bit() | path.to().bit());
            }
            if ((shown & field.bit()) != 0 && written.add(field.name())) {
                json.writeFieldName(field.name());
                writeValue(field, table.current(slot, field));
            }
        }
    }

    private void writeValue(Field field, int value) throws IOException {
        switch (field.type()) {
            case INTEGER -> json.writeNumber(value);
            case FLAGS -> json.writeNumber(Integer.toUnsignedLong(value));
            case LENGTH -> writeNumber(Fixed.toDouble(value));
            case ANGLE -> writeNumber(Angles.toDegrees(value));
            case TEXT -> json.writeString(world.texts().get(value));
            case REFERENCE -> {
                Table target = world.table(field.target()).orElse(null);
                if (target == null || target.find(value) < 0) {
                    json.writeNull();
                } else {
                    json.writeNumber(Reference.slot(value));
                }
            }
        }
    }

    private void writeNumber(double value) throws IOException {
        if (value == Math.rint(value)) {
            json.writeNumber((long) value);
        } else {
            json.writeNumber(value);
        }
    }
}
