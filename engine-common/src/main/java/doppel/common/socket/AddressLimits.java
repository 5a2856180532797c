package doppel.common.socket;

import doppel.common.DoppelException;
import io.netty.channel.Channel;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** How many connections one address may hold and make, and how many all may hold. Any thread may use it. */
public final class AddressLimits {
    public static final int USUAL_CONNECTIONS = 64;
    public static final int USUAL_ATTEMPTS_PER_MINUTE = 240;
    public static final int ALL_CONNECTIONS = 8192;

    /** So many refused connections at a time are held open to be told why. The rest are just closed. */
    private static final int EXPLAINED = 64;

    /** Beyond this, the attempts of those that were heard from longest ago are forgotten. */
    private static final int REMEMBERED = 1 << 14;

    private static final long MINUTE_NANOS = TimeUnit.MINUTES.toNanos(1);

    /** @param loopbackToo whether this machine's own addresses are held to it as others are */
    public record Limit(int most, boolean loopbackToo) {
        public Limit {
            if (most < 1) {
                throw new DoppelException("a limit on connections or attempts must be at least 1");
            }
        }

        /** One that a crowd of bots on this machine is free of. */
        public static Limit remote(int most) {
            return new Limit(most, false);
        }

        private boolean holdsFor(String peer) {
            return loopbackToo || !IpAddresses.isLoopback(peer);
        }
    }

    private final Limit connections;
    private final Limit attemptsPerMinute;
    private final LongSupplier clock;
    private final Map<String, Integer> open = new HashMap<>();
    private final Map<String, Long> paidUntil = new LinkedHashMap<>(16, 0.75f, true);
    private final AtomicInteger explaining = new AtomicInteger();
    private int allOpen;
    private long refused;

    public AddressLimits(Limit connections, Limit attemptsPerMinute, LongSupplier clock) {
        this.connections = connections;
        this.attemptsPerMinute = attemptsPerMinute;
        this.clock = clock;
    }

    static AddressLimits usual() {
        return new AddressLimits(
                Limit.remote(USUAL_CONNECTIONS), Limit.remote(USUAL_ATTEMPTS_PER_MINUTE), System::nanoTime);
    }

    /**
     * Counts a channel until it closes, or refuses it.
     *
     * @param refuse tells the peer a reason, and closes the channel
     */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do about a close that fails.
    public boolean admit(Channel channel, String peer, Consumer<String> refuse) {
        Optional<String> refusal = enter(peer);
        if (refusal.isEmpty()) {
            channel.closeFuture().addListener(closed -> leave(peer));
            return true;
        }
        boolean explain = explaining.incrementAndGet() <= EXPLAINED;
        channel.closeFuture().addListener(closed -> explaining.decrementAndGet());
        if (explain) {
            refuse.accept(refusal.get());
        } else {
            channel.close();
        }
        return false;
    }

    /** Counts a connection, or says why not. */
    synchronized Optional<String> enter(String peer) {
        String household = IpAddresses.household(peer);
        if (attemptsPerMinute.holdsFor(peer) && !payForAttempt(household)) {
            return refuse("your address is over the limit of " + attemptsPerMinute.most() + " attempts a minute");
        }
        if (connections.holdsFor(peer) && open.getOrDefault(household, 0) >= connections.most()) {
            return refuse("your address is at the limit of " + connections.most() + " connections");
        }
        if (allOpen >= ALL_CONNECTIONS) {
            return refuse("the server is at its limit of " + ALL_CONNECTIONS + " connections");
        }
        open.merge(household, 1, Integer::sum);
        allOpen++;
        return Optional.empty();
    }

    private Optional<String> refuse(String reason) {
        refused++;
        return Optional.of(reason);
    }

    /** Each attempt costs its share of a minute, and an address may run up to a minute into debt. */
    private boolean payForAttempt(String household) {
        long now = clock.getAsLong();
        long debt = Math.max(0, paidUntil.getOrDefault(household, now) - now) + MINUTE_NANOS / attemptsPerMinute.most();
        if (debt > MINUTE_NANOS) {
            return false;
        }
        paidUntil.put(household, now + debt);
        if (paidUntil.size() > REMEMBERED) {
            paidUntil.remove(paidUntil.keySet().iterator().next());
        }
        return true;
    }

    synchronized void leave(String peer) {
        open.computeIfPresent(IpAddresses.household(peer), (household, count) -> count == 1 ? null : count - 1);
        allOpen--;
    }

    public synchronized int openConnections() {
        return allOpen;
    }

    public synchronized long refusedConnections() {
        return refused;
    }
}
