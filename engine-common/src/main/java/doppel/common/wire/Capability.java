package doppel.common.wire;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a peer can do beyond 1.0. The names go on the wire, at the end of a hello or a welcome. */
public enum Capability {
    /** A server that compares only the shared fields of a client's copy of the map. */
    PARTIAL_ORIGIN,
    /** A server that reads an input as its difference from the one before. */
    INPUT_STEPS,

    /** A server that is a relay: it takes no commands, and can be rewound. */
    RELAY,
    /** A client that stands by as a host only if it has every table and field of the server's schema. */
    WHOLE_STANDBY;

    public static final Set<Capability> OF_SERVER = Set.of(PARTIAL_ORIGIN, INPUT_STEPS);
    public static final Set<Capability> OF_RELAY = Set.of(INPUT_STEPS, RELAY);
    public static final Set<Capability> OF_CLIENT = Set.of(WHOLE_STANDBY);

    /** Skips the names of later releases. */
    static Set<Capability> read(WireIn in) {
        List<String> names = in.hasMore() ? in.list(in::text) : List.of();
        return Arrays.stream(values())
                .filter(known -> names.contains(known.name()))
                .collect(Collectors.toUnmodifiableSet());
    }

    static void write(Set<Capability> capabilities, WireOut out) {
        out.list(capabilities.stream().sorted().map(Capability::name).toList(), out::text);
    }
}
