package doppel.browser.standin;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;

/** Jackson's tree, over what {@code JSON.parse} gives. As there, a value that is missing or of another type reads as a default. */
public final class WebJsonNode {
    private final @Nullable JSObject value;
    private final String type;

    WebJsonNode(@Nullable JSObject value) {
        this.value = value;
        type = value == null ? "undefined" : JSArray.isArray(value) ? "array" : JSObjects.typeOf(value);
    }

    public boolean isObject() {
        return type.equals("object");
    }

    public boolean isMissingNode() {
        return type.equals("undefined");
    }

    public boolean has(String field) {
        return !path(field).isMissingNode();
    }

    @SuppressWarnings("unchecked") // Any object of JavaScript's is a map of its fields.
    public WebJsonNode path(String field) {
        return new WebJsonNode(isObject() ? ((JSMapLike<JSObject>) present()).get(field) : null);
    }

    public Stream<WebJsonNode> valueStream() {
        List<WebJsonNode> items = new ArrayList<>();
        if (type.equals("array")) {
            JSArray<? extends JSObject> array = asArray(present());
            for (int index = 0; index < array.getLength(); index++) {
                items.add(new WebJsonNode(array.get(index)));
            }
        }
        return items.stream();
    }

    @SuppressWarnings("unchecked") // JSON holds nothing of Java's.
    private static JSArray<JSObject> asArray(JSObject array) {
        return (JSArray<JSObject>) array;
    }

    public String asText() {
        return type.equals("string") || type.equals("number") || type.equals("boolean")
                ? JSObjects.toString(present())
                : "";
    }

    public int asInt() {
        return (int) asLong(0);
    }

    public int asInt(int otherwise) {
        return (int) asLong(otherwise);
    }

    public long asLong() {
        return asLong(0);
    }

    public long asLong(long otherwise) {
        return type.equals("number") ? (long) ((JSNumber) present()).doubleValue() : otherwise;
    }

    public boolean asBoolean() {
        return asBoolean(false);
    }

    public boolean asBoolean(boolean otherwise) {
        return type.equals("boolean") ? ((JSBoolean) present()).booleanValue() : otherwise;
    }

    private JSObject present() {
        return requireNonNull(value);
    }
}
