package doppel.common.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import doppel.common.wire.JsonText;
import io.netty.handler.codec.http.QueryStringEncoder;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * An answer to a request.
 *
 * @param file sent in place of the body, as it is read
 * @param runsWebAssembly whether the content security policy lets this page do so
 * @param location where a redirect leads; else empty
 */
public record WebResponse(
        int status, String contentType, byte[] body, Optional<Path> file, boolean runsWebAssembly, String location) {
    private static final String BYTES = "application/octet-stream";
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "mjs", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "json", "application/json",
            "svg", "image/svg+xml",
            "png", "image/png");

    public WebResponse(int status, String contentType, byte[] body) {
        this(status, contentType, body, Optional.empty(), false, "");
    }

    public WebResponse runningWebAssembly() {
        return new WebResponse(status, contentType, body, file, true, location);
    }

    /** A file of any size, as plain bytes. */
    public static WebResponse file(Path file) {
        return new WebResponse(200, BYTES, new byte[0], Optional.of(file), false, "");
    }

    /** @param path relative to the request's, so that it holds under a proxy's prefix */
    public static WebResponse redirect(String path, Map<String, List<String>> query) {
        QueryStringEncoder target = new QueryStringEncoder(path);
        query.forEach((name, values) -> values.forEach(value -> target.addParam(name, value)));
        return new WebResponse(302, BYTES, new byte[0], Optional.empty(), false, target.toString());
    }

    public static WebResponse text(int status, String line) {
        return new WebResponse(status, "text/plain; charset=utf-8", (line + "\n").getBytes(UTF_8));
    }

    /** @param value maps, lists, records and plain values */
    public static WebResponse json(Object value) {
        return new WebResponse(200, "application/json", (JsonText.write(value) + "\n").getBytes(UTF_8));
    }

    /** A file from the class path, found as {@link Class#getResource} finds it, with the type that its name implies. */
    public static WebResponse resource(Class<?> owner, String name) {
        String type = TYPES.getOrDefault(FilenameUtils.getExtension(name), BYTES);
        URL file = requireNonNull(owner.getResource(name), name);
        return new WebResponse(200, type, Uncheck.get(() -> IOUtils.toByteArray(file)));
    }
}
