package doppel.common.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import doppel.common.wire.JsonText;
import java.net.URL;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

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
        String type = TYPES.getOrDefault(FilenameUtils.getExtension(name), "application/octet-stream");
        URL file = requireNonNull(owner.getResource(name), name);
        return new WebResponse(200, type, Uncheck.get(() -> IOUtils.toByteArray(file)));
    }
}
