package doppel.server.host;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A figure that may look at a whole world, worked out at most four times a second however often strangers ask. */
final class CachedValue<T> {
    private static final long KEPT_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Supplier<T> source;
    private @Nullable T value;
    private long madeNanos;

    CachedValue(Supplier<T> source) {
        this.source = source;
    }

    T at(long nanos) {
        if (value == null || nanos - madeNanos >= KEPT_NANOS) {
            value = source.get();
            madeNanos = nanos;
        }
        return value;
    }
}
