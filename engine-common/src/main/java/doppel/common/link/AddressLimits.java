package doppel.common.link;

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

    private final int connections;
    private final int attemptsPerMinute;
    private final boolean loopbackToo;
    private final LongSupplier clock;
    private final Map<String, Integer> open = new HashMap<>();
    private final Map<String, Long> paidUntil = new LinkedHashMap<>(16, 0.75f, true);
    private final AtomicInteger explaining = new AtomicInteger();
    private int allOpen;
    private long refused;

    /** @param loopbackToo whether this machine's own addresses are limited as others are */
    public AddressLimits(int connections, int attemptsPerMinute, boolean loopbackToo, LongSupplier clock) {
        if (connections < 1 || attemptsPerMinute < 1) {
            throw new DoppelException("an address must be allowed at least one connection and one attempt a minute");
        }
        this.connections = connections;
        this.attemptsPerMinute = attemptsPerMinute;
        this.loopbackToo = loopbackToo;
        this.clock = clock;
    }

    public static AddressLimits usual() {
        return new AddressLimits(USUAL_CONNECTIONS, USUAL_ATTEMPTS_PER_MINUTE, false, System::nanoTime);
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
        String household = Peers.household(peer);
        Optional<String> refusal = loopbackToo || !Peers.isLoopback(peer) ? objection(household) : Optional.empty();
        if (refusal.isEmpty() && allOpen >= ALL_CONNECTIONS) {
            refusal = Optional.of("the server is at its limit of " + ALL_CONNECTIONS + " connections");
        }
        if (refusal.isEmpty()) {
            open.merge(household, 1, Integer::sum);
            allOpen++;
        } else {
            refused++;
        }
        return refusal;
    }

    /** Each attempt is paid for with its share of a minute, and an address may run up to a minute into debt. */
    private Optional<String> objection(String household) {
        long now = clock.getAsLong();
        long debt = Math.max(0, paidUntil.getOrDefault(household, now) - now) + MINUTE_NANOS / attemptsPerMinute;
        if (debt > MINUTE_NANOS) {
            return Optional.of("your address is over the limit of " + attemptsPerMinute + " attempts a minute");
        }
        paidUntil.put(household, now + debt);
        if (paidUntil.size() > REMEMBERED) {
            paidUntil.remove(paidUntil.keySet().iterator().next());
        }
        return open.getOrDefault(household, 0) >= connections
                ? Optional.of("your address is at the limit of " + connections + " connections")
                : Optional.empty();
    }

    synchronized void leave(String peer) {
        open.computeIfPresent(Peers.household(peer), (household, count) -> count == 1 ? null : count - 1);
        allOpen--;
    }

    public synchronized int openConnections() {
        return allOpen;
    }

    public synchronized long refusedConnections() {
        return refused;
    }
}
