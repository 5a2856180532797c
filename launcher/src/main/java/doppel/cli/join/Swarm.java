package doppel.cli.join;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.LightClient;
import doppel.client.connection.NetStats;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** Many clients on one thread, and the tally of how they fared. */
final class Swarm implements AutoCloseable {
    private static final long PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(7);

    /** A client of either kind. */
    private record Bot(
            LongConsumer update,
            Supplier<ConnectionState> state,
            Supplier<String> reason,
            Supplier<NetStats> stats,
            Runnable close) {
        boolean isOver() {
            return state.get().isOver();
        }

        /** One that is still looking for its game has not found it. */
        boolean isLost() {
            return isOver() || state.get() == ConnectionState.MIGRATING;
        }
    }

    private final List<Bot> bots = new ArrayList<>();
    private final List<Bot> joining = new ArrayList<>();
    private final List<Bot> connected = new ArrayList<>();
    private volatile boolean stopped;

    void add(Client client) {
        add(new Bot(client::update, client::state, client::reason, client::stats, client::close));
    }

    void add(LightClient client) {
        add(new Bot(client::update, client::state, client::reason, client::stats, client::close));
    }

    private void add(Bot bot) {
        bots.add(bot);
        joining.add(bot);
    }

    /** Updates every client once. */
    void update() {
        for (Bot bot : bots) {
            bot.update().accept(System.nanoTime());
        }
        joining.removeIf(bot -> bot.state().get() == ConnectionState.IN_PLAY ? connected.add(bot) : bot.isOver());
    }

    /** Runs until all but so many clients are in play or have been refused. Returns false if it was stopped. */
    boolean awaitPlay(int allBut) {
        runWhile(() -> joining.size() > allBut);
        return !stopped;
    }

    /** Runs for a time, or until no client is left. */
    void run(double seconds) {
        long start = System.nanoTime();
        runWhile(() ->
                System.nanoTime() - start < seconds * 1e9 && !bots.stream().allMatch(Bot::isOver));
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
        return bots.stream()
                .filter(Bot::isLost)
                .map(bot -> bot.reason().get())
                .distinct()
                .toList();
    }

    Map<String, Object> tally() {
        List<NetStats> stats = bots.stream().map(bot -> bot.stats().get()).toList();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("connected", connected.size());
        fields.put("dropped", connected.stream().filter(Bot::isLost).count());
        fields.put("commands", stats.stream().mapToLong(NetStats::commands).sum());
        fields.put(
                "corrections", stats.stream().mapToLong(NetStats::corrections).sum());
        fields.put(
                "migrations",
                stats.stream().mapToInt(NetStats::migrations).max().orElse(0));
        fields.put(
                "longestGapMillis",
                stats.stream().mapToLong(NetStats::longestGapMillis).max().orElse(0));
        fields.put("frames", stats.stream().mapToLong(NetStats::frames).sum());
        fields.put("bytesDown", stats.stream().mapToLong(NetStats::bytesDown).sum());
        fields.put("bytesUp", stats.stream().mapToLong(NetStats::bytesUp).sum());
        return fields;
    }

    @Override
    public void close() {
        bots.forEach(bot -> bot.close().run());
    }
}
