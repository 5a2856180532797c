package doppel.cli.fuzz;

import doppel.common.DoppelException;
import java.util.List;

/** A parser, with valid inputs from which a fuzzer can start. */
interface Target {
    List<byte[]> seeds();

    /** May refuse the input with a {@link DoppelException}. Anything else that it throws is a fault. */
    void read(byte[] input);

    /** Whether the input was taken. */
    default boolean accepts(byte[] input) {
        try {
            read(input);
            return true;
        } catch (DoppelException refusal) {
            String message = refusal.getMessage();
            if (message == null || message.isBlank() || message.chars().anyMatch(Character::isISOControl)) {
                throw new AssertionError("a refusal must be one plain line", refusal);
            }
            return false;
        }
    }
}
