package doppel.common.web;

import io.netty.handler.codec.http.HttpHeaders;
import java.util.List;
import java.util.Map;

/**
 * A GET request.
 *
 * @param rest what follows the route's prefix in the decoded path; empty for an exact route
 * @param peer who asks: behind a proxy on this machine, whom the proxy names
 * @param pin of the certificate, if the request came over TLS; else empty
 */
public record WebRequest(String rest, Map<String, List<String>> query, HttpHeaders headers, String peer, String pin) {
    /** A query parameter; empty if it is not given. */
    public String parameter(String name) {
        return query.getOrDefault(name, List.of("")).get(0);
    }
}
