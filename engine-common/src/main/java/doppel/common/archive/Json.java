package doppel.common.archive;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import doppel.common.Limits;
import doppel.common.text.PlainText;
import doppel.common.wire.MalformedException;
import java.io.IOException;

/** The JSON entries of an archive. */
final class Json {
    static final int TEXT_CHARACTERS = 2 * Limits.CHAT_CHARACTERS;

    private static final int MAX_DEPTH = 16;

    /** A parsed tree takes many times the room of its text. */
    private static final int MAX_TOKENS = 2_000_000;

    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxTokenCount(MAX_TOKENS)
                    .build())
            .build());

    private Json() {}

    static byte[] write(Object value) {
        try {
            return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(value);
        } catch (JacksonException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static JsonNode read(byte[] bytes) {
        try {
            JsonNode root = MAPPER.readTree(bytes);
            if (root.isObject()) {
                return root;
            }
        } catch (com.fasterxml.jackson.core.exc.StreamConstraintsException e) {
            throw new MalformedException("the JSON is too large or nested more than " + MAX_DEPTH + " deep");
        } catch (IOException e) {
            throw new MalformedException("the JSON is not valid");
        }
        throw new MalformedException("the JSON is not an object");
    }

    static String text(JsonNode object, String field) {
        return PlainText.line(object.path(field).asText(), TEXT_CHARACTERS);
    }
}
