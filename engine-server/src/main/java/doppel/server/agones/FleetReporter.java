package doppel.server.agones;

import doppel.common.DoppelException;
import doppel.common.link.Address;
import doppel.server.host.Rooms;
import doppel.server.host.Server;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps Agones told of a server that listens. Each round compares what Agones believes with what is so, and mends the
 * difference, so a call that fails needs no retry of its own. The rooms never wait for it.
 */
public final class FleetReporter implements AutoCloseable {
    /** How long a server that Agones has allocated waits for its first player. */
    public static final int FIRST_PLAYER_SECONDS = 120;

    private static final Logger LOG = LoggerFactory.getLogger(FleetReporter.class);
    private static final int CENSUS_SECONDS = 2;
    private static final String ALLOCATED = "Allocated";
    private static final Set<String> FREE = Set.of("Ready", "Reserved");
    private static final Set<String> STARTING = Set.of("PortAllocation", "Creating", "Starting", "Scheduled");

    private final Sidecar sidecar;
    private final Server server;
    private final Consumer<Address> published;
    private final Runnable emptied;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("agones", true));
    private @Nullable CompletableFuture<Census> asked;
    private Census last = Census.NONE;
    private Set<String> failures = Set.of();
    private Optional<Address> address = Optional.empty();
    private @Nullable Long emptySinceNanos;
    private boolean played;

    /**
     * @param published is told where the world reaches this server
     * @param emptied stops the server, once it has been allocated and is empty
     */
    public FleetReporter(Sidecar sidecar, Server server, Consumer<Address> published, Runnable emptied) {
        this.sidecar = sidecar;
        this.server = server;
        this.published = published;
        this.emptied = emptied;
    }

    /** Reports every second, on a thread of its own. */
    @SuppressWarnings("FutureReturnValueIgnored") // A round reports its own failures.
    public void start() {
        thread.scheduleWithFixedDelay(() -> report(System.nanoTime()), 0, 1, TimeUnit.SECONDS);
    }

    /** One round. It logs a failure only when that is new. */
    public void report(long nanos) {
        Set<String> failed = new LinkedHashSet<>();
        Optional<Census> census = census();
        if (census.isPresent() && census.get().hasSteppedSince(last)) {
            attempt(failed, sidecar::health);
        } else if (!hasStopped()) {
            failed.add("a room is not stepping, so no health is reported");
        }
        census.ifPresent(now -> {
            last = now;
            played |= now.players() > 0;
            emptySinceNanos = now.players() > 0 ? null : emptySinceNanos;
            attempt(failed, () -> reconcile(sidecar.gameServer(), now, nanos));
        });
        if (!thread.isShutdown()) {
            failed.stream()
                    .filter(why -> !failures.contains(why))
                    .forEach(why -> LOG.warn("Agones: {}; still trying", why));
        }
        if (failed.isEmpty() && !failures.isEmpty()) {
            LOG.info("Agones: reporting again");
        }
        failures = failed;
    }

    /** A stuck server is asked only once, so that questions do not pile up. */
    private Optional<Census> census() {
        if (asked == null || asked.isDone()) {
            asked = server.call(() -> Census.of(server));
        }
        return asked.thenApply(Optional::of)
                .exceptionally(stopped -> Optional.empty())
                .completeOnTimeout(Optional.empty(), CENSUS_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private boolean hasStopped() {
        return asked != null && asked.isCompletedExceptionally();
    }

    private static void attempt(Set<String> failed, Runnable calls) {
        try {
            calls.run();
        } catch (RuntimeException e) {
            failed.add(String.valueOf(e.getMessage()));
        }
    }

    private void reconcile(Sidecar.GameServer known, Census now, long nanos) {
        if (known.address().isPresent() && !known.address().equals(address)) {
            address = known.address();
            LOG.info("Agones: players reach this server at {}", address.get());
            published.accept(address.get());
        }
        // Ready is never said to an allocated server's sidecar, which would hand it out again.
        if (STARTING.contains(known.state())) {
            sidecar.ready();
        } else if (FREE.contains(known.state()) && now.players() > 0) {
            sidecar.allocate();
        }
        if (known.state().equals(ALLOCATED) && now.players() == 0) {
            waitEmpty(nanos);
        } else {
            emptySinceNanos = null;
        }
        // Those who come back to a room that has been made smaller are over its places.
        Sidecar.Players players = new Sidecar.Players(now.players(), Math.max(now.players(), now.places()));
        if (known.players().filter(told -> !told.equals(players)).isPresent()) {
            sidecar.setPlayers(players);
        }
    }

    /** Someone whose link has broken has time to come back. */
    private void waitEmpty(long nanos) {
        int seconds = played ? Rooms.EMPTY_SECONDS : FIRST_PLAYER_SECONDS;
        if (emptySinceNanos == null) {
            emptySinceNanos = nanos;
        } else if (nanos - emptySinceNanos >= TimeUnit.SECONDS.toNanos(seconds)) {
            LOG.info("Agones: nobody has played for {} s, so the server stops", seconds);
            emptied.run();
        }
    }

    /** Tells Agones that the server is done. Call it once the games are saved, as the pod is then deleted. */
    @Override
    public void close() {
        thread.shutdownNow();
        try {
            sidecar.shutdown();
        } catch (DoppelException e) {
            LOG.warn("Agones was not told of the shutdown: {}", e.getMessage());
        }
    }
}
