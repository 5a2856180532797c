package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import doppel.common.game.Setting;
import doppel.common.identity.PasswordVerifier;
import doppel.common.mirror.Mirror;
import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.FieldType;
import doppel.common.state.Layout;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;
import doppel.common.wire.WireOut;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JavaVectorsTest {
    private static final ObjectMapper JSON = new ObjectMapper()
            .registerModule(new SimpleModule().addSerializer(byte[].class, new JsonSerializer<>() {
                @Override
                public void serialize(byte[] bytes, JsonGenerator out, SerializerProvider unused) throws IOException {
                    out.writeString(HexFormat.of().formatHex(bytes));
                }
            }));

    @Test
    void everyFieldTypeHasItsBytesAtTheEdges() {
        Set<FieldType> seen = EnumSet.noneOf(FieldType.class);
        for (JsonNode vector : Vectors.section("values")) {
            FieldType type = FieldType.valueOf(vector.get("type").asText().toUpperCase(Locale.ROOT));
            JsonNode value = vector.get("value");
            byte[] bytes = Vectors.bytes(vector.get("bytes"));
            boolean text = type == FieldType.TEXT;
            WireOut written = text ? new WireOut().text(value.asText()) : new WireOut().value(type, value.asInt());
            Object read = text ? new WireIn(bytes).text() : new WireIn(bytes).value(type);
            assertThat(written.toBytes()).as("%s", vector).isEqualTo(bytes);
            assertThat(read.toString()).as("%s", vector).isEqualTo(value.asText());
            seen.add(type);
        }
        assertThat(seen).containsExactly(FieldType.values());
    }

    @Test
    void packetsHaveTheirFieldsAndAreWrittenBackTheSame() throws IOException {
        for (JsonNode vector : Vectors.section("packets")) {
            byte[] bytes = Vectors.bytes(vector.get("bytes"));
            Packet packet = Packet.decode(bytes);
            ObjectNode fields = (ObjectNode) JSON.readTree(JSON.writeValueAsString(packet));
            fields.put("type", packet.getClass().getSimpleName());
            ObjectNode expected = ((ObjectNode) vector.get("fields")).without("magic");
            if (packet instanceof Packet.Goodbye) {
                String cause = expected.get("cause").asText();
                expected.put("cause", cause.replaceAll("[A-Z]", "_$0").toUpperCase(Locale.ROOT));
            }
            if (packet instanceof Packet.Offer) {
                // The JavaScript client has no use for it, so no vector has one.
                expected.put("lineage", "");
            }
            assertThat((Object) fields).isEqualTo(expected);
            assertThat(packet.encode()).as("%s", vector).isEqualTo(bytes);
        }
    }

    @Test
    void aStreamLeavesTheRowsAndEventsThatItShould() {
        byte[] welcome = Vectors.bytes(Vectors.section("welcome"));
        assertThat(Packet.decode(welcome).encode()).isEqualTo(welcome);
        Schema schema = ((Packet.Welcome) Packet.decode(welcome)).schema();
        Mirror mirror = new Mirror(false);
        List<Map<String, Object>> events = new ArrayList<>();
        mirror.addListener(new Mirror.Listener() {
            @Override
            public void event(Event event) {
                events.add(fields(event.layout(), event::get, event::text));
            }
        });
        List<JsonNode> outcomes = new ArrayList<>();
        for (JsonNode step : Vectors.section("stream")) {
            Packet packet = Packet.decode(Vectors.bytes(step.get("packet")));
            if (packet instanceof Packet.Snapshot snapshot) {
                World world = new World(schema);
                mirror.begin(
                        schema, world, Setting.NONE, Baseline.apply(Bytes.inflate(snapshot.deflated()), schema, world));
                mirror.setSeat(Reference.of(3, 1));
            } else {
                mirror.apply((Packet.Frame) packet);
            }
            Map<String, Object> outcome = new HashMap<>(Map.of("moment", mirror.moment(), "events", events));
            mirror.world().tables().forEach(table -> outcome.put(table.layout().name(), rows(table)));
            outcomes.add(JSON.valueToTree(outcome));
            events.clear();
        }
        assertThat(outcomes).isEqualTo(Vectors.outcomes());
    }

    @Test
    void passwordsGiveTheirProofs() {
        for (JsonNode vector : Vectors.section("passwords")) {
            assertThat(PasswordVerifier.of(vector.get("password").asText(), Vectors.bytes(vector.get("salt")))
                            .prove(Vectors.bytes(vector.get("nonce"))))
                    .isEqualTo(Vectors.bytes(vector.get("proof")));
        }
    }

    private static List<Map<String, Object>> rows(Table table) {
        return IntStream.range(0, table.slots())
                .filter(table::has)
                .mapToObj(slot -> {
                    Map<String, Object> row = fields(
                            table.layout(),
                            field -> table.current(slot, field),
                            field -> table.world().texts().get(table.get(slot, field)));
                    row.put("$reference", table.reference(slot));
                    return row;
                })
                .toList();
    }

    private static Map<String, Object> fields(
            Layout layout, ToIntFunction<Field> number, Function<Field, String> text) {
        Map<String, Object> fields = new HashMap<>();
        for (Field field : layout.fields()) {
            fields.put(field.name(), field.type() == FieldType.TEXT ? text.apply(field) : number.applyAsInt(field));
        }
        fields.values().removeAll(List.of(0, ""));
        return fields;
    }
}
