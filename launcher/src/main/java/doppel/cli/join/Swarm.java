package doppel.cli.join;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.NetStats;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Many clients on one thread, and the tally of how they fared. */
final class Swarm implements AutoCloseable {
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(7);

    private final List<Client> clients = new ArrayList<>();
    private final Set<Client> connected = new HashSet<>();
    private volatile boolean stopped;

    void add(Client client) {
        clients.add(client);
        client.onStateChange(state -> {
            if (state == ConnectionState.IN_PLAY) {
                connected.add(client);
            }
        });
    }

    /** Updates every client once. */
    void update() {
        for (Client client : clients) {
            client.update(System.nanoTime());
        }
    }

    /** Runs until each client is in play or has been refused. */
    void awaitPlay() {
        runWhile(() -> clients.stream()
                .anyMatch(
                        client -> !connected.contains(client) && !client.state().isOver()));
    }

    /** Runs for a time, or until no client is left. */
    void run(double seconds) {
        long start = System.nanoTime();
        runWhile(() -> System.nanoTime() - start < seconds * 1e9
                && !clients.stream().allMatch(client -> client.state().isOver()));
    }

    private void runWhile(BooleanSupplier condition) {
        while (!stopped && condition.getAsBoolean()) {
            long next = System.nanoTime() + PERIOD_NANOS;
            update();
            LockSupport.parkNanos(next - System.nanoTime());
        }
    }

    /** May be called from any thread. */
    void stop() {
        stopped = true;
    }

    /** Why clients were refused or dropped, each reason once. */
    List<String> failures() {
        return clients.stream()
                .filter(Swarm::isLost)
                .map(Client::reason)
                .distinct()
                .toList();
    }

    /** One that is still looking for its game has not found it. */
    private static boolean isLost(Client client) {
        return client.state().isOver() || client.state() == ConnectionState.MIGRATING;
    }

    Map<String, Object> tally() {
        List<NetStats> stats = clients.stream().map(Client::stats).toList();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("connected", connected.size());
        fields.put("dropped", connected.stream().filter(Swarm::isLost).count());
        fields.put("commands", stats.stream().mapToLong(NetStats::commands).sum());
        fields.put(
                "corrections", stats.stream().mapToLong(NetStats::corrections).sum());
        fields.put(
                "migrations",
                stats.stream().mapToInt(NetStats::migrations).max().orElse(0));
        fields.put(
                "longestGapMillis",
                stats.stream().mapToLong(NetStats::longestGapMillis).max().orElse(0));
        fields.put("bytesDown", stats.stream().mapToLong(NetStats::bytesDown).sum());
        fields.put("bytesUp", stats.stream().mapToLong(NetStats::bytesUp).sum());
        return fields;
    }

    @Override
    public void close() {
        clients.forEach(Client::close);
    }
}
