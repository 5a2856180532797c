package doppel.cli.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Network namespaces that stand for homes behind NAT. Each reaches a hub, and what it sends to any other is dropped.
 * Nothing touches the machine's own interfaces.
 */
final class Households implements AutoCloseable {
    /** The hub's address, from every household. */
    static final String HUB = "10.77.0.1";

    private final String ip = Needs.program("ip").toString();
    private final String prefix = "doppel" + ProcessHandle.current().pid() + "-";
    private final List<String> made = new ArrayList<>();

    Households() throws IOException {
        Needs.that(
                run("netns add " + prefix + "hub").isEmpty(),
                "network namespaces cannot be made here; that takes root");
        made.add("hub");
        configure("hub", "link set lo up", "address add " + HUB + "/32 dev lo");
    }

    /** Adds a household, and returns its address. */
    String add(String name) throws IOException {
        String subnet = "10.77." + made.size() + ".";
        assertThat(run("netns add " + prefix + name)).isEmpty();
        made.add(name);
        configure(
                "hub",
                "link add " + name + " type veth peer name up0 netns " + prefix + name,
                "address add " + subnet + "1/24 dev " + name,
                "link set " + name + " up",
                "rule add iif " + name + " blackhole");
        configure(
                name,
                "link set lo up",
                "address add " + subnet + "2/24 dev up0",
                "link set up0 up",
                "route add default via " + subnet + "1");
        return subnet + "2";
    }

    /** What to put before a command, for it to run in a household or in the {@code hub}. */
    List<String> in(String name) {
        return List.of(ip, "netns", "exec", prefix + name);
    }

    private void configure(String name, String... lines) throws IOException {
        for (String line : lines) {
            assertThat(run("-netns " + prefix + name + " " + line)).as(line).isEmpty();
        }
    }

    /** Returns what went wrong, if anything did. */
    private Optional<String> run(String line) throws IOException {
        Process process = new ProcessBuilder(
                        Stream.concat(Stream.of(ip), Stream.of(line.split(" "))).toList())
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        return process.onExit().join().exitValue() == 0 ? Optional.empty() : Optional.of(said);
    }

    @Override
    public void close() throws IOException {
        for (String name : made) {
            assertThat(run("netns delete " + prefix + name)).isEmpty();
        }
    }
}
