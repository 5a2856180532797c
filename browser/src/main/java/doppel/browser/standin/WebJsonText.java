package doppel.browser.standin;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.archive.DemoIndex;
import doppel.common.game.ContentFile;
import doppel.common.wire.MalformedException;
import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;
import org.teavm.jso.core.JSString;
import org.teavm.jso.json.JSON;

/** JSON by the browser's own parser, as Jackson's mapper needs reflection. It writes what saves and demos hold. */
public final class WebJsonText {
    private WebJsonText() {}

    public static WebJsonNode read(byte[] bytes) {
        return read(new String(bytes, UTF_8));
    }

    public static WebJsonNode read(String text) {
        WebJsonNode root;
        try {
            root = new WebJsonNode(JSON.parse(text));
        } catch (RuntimeException syntaxError) {
            throw new MalformedException("the JSON is not valid");
        }
        if (!root.isObject()) {
            throw new MalformedException("the JSON is not an object");
        }
        return root;
    }

    public static byte[] writeIndented(Object value) {
        return write(value).getBytes(UTF_8);
    }

    public static String write(Object value) {
        if (value instanceof String text) {
            return JSON.stringify(JSString.valueOf(text));
        } else if (value instanceof Number || value instanceof Boolean) {
            return value.toString();
        } else if (value instanceof Collection<?> items) {
            return items.stream().map(WebJsonText::write).collect(Collectors.joining(",", "[", "]"));
        }
        return fieldsOf(value).entrySet().stream()
                .map(field -> write(field.getKey()) + ":" + write(field.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
    }

    private static Map<?, ?> fieldsOf(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map;
        } else if (value instanceof ContentFile file) {
            return Map.of("name", file.name(), "size", file.size(), "sha256", file.sha256(), "base", file.base());
        } else if (value instanceof DemoIndex index) {
            return Map.of("segments", index.segments(), "marks", index.marks());
        } else if (value instanceof DemoIndex.Segment segment) {
            return Map.of("firstTic", segment.firstTic(), "epoch", segment.epoch(), "baseline", segment.baseline());
        } else if (value instanceof DemoIndex.Mark mark) {
            return Map.of("tic", mark.tic(), "kind", mark.kind(), "text", mark.text());
        }
        throw new IllegalArgumentException("a browser cannot write this as JSON: " + value);
    }
}
