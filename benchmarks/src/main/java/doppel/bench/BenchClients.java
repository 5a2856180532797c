package doppel.bench;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.LightClient;
import doppel.client.connection.NetStats;
import doppel.common.DoppelException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A scene's clients, all on the calling thread. */
final class BenchClients implements AutoCloseable {
    private static final int JOIN_SECONDS = 180;

    private final long periodNanos;
    private final List<Client> clients = new ArrayList<>();
    private final List<LightClient> lightClients = new ArrayList<>();
    private final Set<Client> resting = new HashSet<>();

    /** @param periodMillis how often each client is updated */
    BenchClients(int periodMillis) {
        this.periodNanos = TimeUnit.MILLISECONDS.toNanos(periodMillis);
    }

    Client add(Client client) {
        clients.add(client);
        return client;
    }

    void add(LightClient light) {
        lightClients.add(light);
    }

    List<Client> clients() {
        return clients;
    }

    /** Stops updating a client, or starts again. */
    void setResting(Client client, boolean rests) {
        if (rests) {
            resting.add(client);
        } else {
            resting.remove(client);
        }
    }

    void awaitPlay() {
        runUntil(
                () -> clients.stream().allMatch(client -> client.state().compareTo(ConnectionState.IN_PLAY) >= 0)
                        && lightClients.stream()
                                .allMatch(light -> light.state().compareTo(ConnectionState.IN_PLAY) >= 0),
                JOIN_SECONDS);
        clients.stream().filter(client -> client.state().isOver()).findFirst().ifPresent(refused -> {
            throw new DoppelException("a client of the benchmark could not join: " + refused.reason());
        });
    }

    /** Returns how many seconds it really ran. */
    double run(double seconds) {
        return runUntil(() -> false, seconds);
    }

    /** Returns how many seconds it ran. */
    double runUntil(BooleanSupplier condition, double limitSeconds) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean() && System.nanoTime() - start < limitSeconds * 1e9) {
            long next = System.nanoTime() + periodNanos;
            clients.stream()
                    .filter(client -> !resting.contains(client))
                    .forEach(client -> client.update(System.nanoTime()));
            lightClients.forEach(light -> light.update(System.nanoTime()));
            LockSupport.parkNanos(next - System.nanoTime());
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /** How many frames each has had. */
    long[] frames() {
        return Stream.concat(
                        clients.stream().map(Client::stats),
                        lightClients.stream().map(LightClient::stats))
                .mapToLong(NetStats::frames)
                .toArray();
    }

    long dropped() {
        return clients.stream()
                        .filter(client -> client.state().compareTo(ConnectionState.IN_PLAY) > 0)
                        .count()
                + lightClients.stream().filter(light -> light.state().isOver()).count();
    }

    @Override
    public void close() {
        clients.forEach(Client::close);
        lightClients.forEach(LightClient::close);
    }
}
