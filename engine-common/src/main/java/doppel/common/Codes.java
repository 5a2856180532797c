package doppel.common;

import java.util.List;

/** What the numbers in a field or packet stand for. Any other, as a later release may write, reads as the fallback. */
public record Codes<T>(List<T> known, T fallback) {
    public T of(long code) {
        return code >= 0 && code < known.size() ? known.get((int) code) : fallback;
    }
}
