package doppel.common.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import doppel.common.wire.JsonText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;

/** An answer to a request. */
public record WebResponse(int status, String contentType, byte[] body) {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "mjs", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "json", "application/json",
            "svg", "image/svg+xml",
            "png", "image/png");

    public static WebResponse text(int status, String line) {
        return new WebResponse(status, "text/plain; charset=utf-8", (line + "\n").getBytes(UTF_8));
    }

    /** @param value maps, lists, records and plain values */
    public static WebResponse json(Object value) {
        return new WebResponse(200, "application/json", (JsonText.write(value) + "\n").getBytes(UTF_8));
    }

    /** A file from the class path, found as {@link Class#getResource} finds it, with the type that its name implies. */
    public static WebResponse resource(Class<?> owner, String name) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
            String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
            return new WebResponse(200, type, in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
