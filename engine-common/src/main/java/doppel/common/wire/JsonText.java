package doppel.common.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.io.IOException;
import org.apache.commons.io.function.Uncheck;

/** All JSON that is read or written: messages, the entries of saves and demos, and a command's results. */
public final class JsonText {
    private static final int MAX_DEPTH = 16;

    /** A parsed tree takes many times the room of its text. */
    private static final int MAX_TOKENS = 2_000_000;

    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxTokenCount(MAX_TOKENS)
                    .build())
            .build());
    private static final ObjectWriter ASCII = MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII);

    private JsonText() {}

    public static String write(Object value) {
        return Uncheck.apply(MAPPER::writeValueAsString, value);
    }

    /** For a terminal, whose encoding is unknown. */
    public static String writeAscii(Object value) {
        return Uncheck.apply(ASCII::writeValueAsString, value);
    }

    /** For a file that people may open. */
    public static byte[] writeIndented(Object value) {
        return Uncheck.apply(MAPPER.writerWithDefaultPrettyPrinter()::writeValueAsBytes, value);
    }

    public static JsonNode read(String text) {
        return read(text.getBytes(UTF_8));
    }

    /** Reads a stranger's object. */
    public static JsonNode read(byte[] bytes) {
        try {
            JsonNode root = MAPPER.readTree(bytes);
            if (root.isObject()) {
                return root;
            }
        } catch (StreamConstraintsException e) {
            throw new MalformedException("the JSON is too large or nested more than " + MAX_DEPTH + " deep");
        } catch (IOException e) {
            throw new MalformedException("the JSON is not valid");
        }
        throw new MalformedException("the JSON is not an object");
    }
}
