package doppel.common.link;

import doppel.common.DoppelException;
import doppel.common.text.PlainText;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A host and port as people write them: {@code name}, {@code name:1234}, {@code ::1} or {@code [::1]:1234}. */
public record Address(String host, int port) {
    public static final int DEFAULT_PORT = 13666;

    public static final int MAX_PORT = 65535;
    private static final Pattern FORM = Pattern.compile("(?:\\[([^\\s\\]]+)]|([^\\s:\\[\\]]+))(?::(\\d{1,5}))?");

    public Address {
        if (port < 0 || port > MAX_PORT) {
            throw new DoppelException("port " + port + " is not between 0 and " + MAX_PORT);
        }
    }

    public static Address parse(String text) {
        String bare = text.strip();
        Matcher form = FORM.matcher(bare);
        if (form.matches()) {
            String host = Objects.requireNonNullElse(form.group(1), form.group(2));
            return new Address(host, form.group(3) == null ? DEFAULT_PORT : Integer.parseInt(form.group(3)));
        }
        if (bare.matches("[\\p{XDigit}.]*(:[\\p{XDigit}.]*){2,}")) {
            return new Address(bare, DEFAULT_PORT);
        }
        throw new DoppelException(PlainText.quote(text) + " is not an address; write HOST or HOST:PORT");
    }

    @Override
    public String toString() {
        return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
