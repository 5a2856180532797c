package doppel.server.room;

import org.jspecify.annotations.Nullable;

/** An allowance that refills with time. */
public final class Allowance {
    private final double perNano;
    private final double most;
    private double left;
    private @Nullable Long lastNanos;

    public Allowance(double perSecond, double most) {
        this.perNano = perSecond * 1e-9;
        this.most = most;
        this.left = most;
    }

    public boolean take(int amount, long nanos) {
        left = Math.min(most, left + (lastNanos == null ? 0 : Math.max(0, nanos - lastNanos) * perNano));
        lastNanos = nanos;
        boolean enough = left >= amount;
        left -= enough ? amount : 0;
        return enough;
    }
}
