package doppel.cli.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.StreamSupport;

/** The bytes and meanings on which the Java and JavaScript codecs must agree. */
final class Vectors {
    private Vectors() {}

    static JsonNode section(String name) {
        try (InputStream in = Vectors.class.getResourceAsStream("vectors.json")) {
            return new ObjectMapper().readTree(in).required(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<JsonNode> list(JsonNode array) {
        return StreamSupport.stream(array.spliterator(), false).toList();
    }

    static byte[] bytes(JsonNode hex) {
        return HexFormat.of().parseHex(hex.asText().replace(" ", ""));
    }

    /** What a reader has after each packet of the stream. */
    static List<JsonNode> outcomes() {
        return list(section("stream")).stream()
                .<JsonNode>map(step -> ((ObjectNode) step).remove(List.of("what", "packet")))
                .toList();
    }
}
