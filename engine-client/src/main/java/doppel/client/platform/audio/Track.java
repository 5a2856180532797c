package doppel.client.platform.audio;

/** Stereo sound that is decoded as it is read. Damaged input ends it early or throws a {@code DoppelException}. */
public interface Track extends AutoCloseable {
    /** Samples a second in each channel. */
    int rate();

    /**
     * Decodes the next samples, left and right in turn.
     *
     * @return how many were written: an even number, and zero only at the end
     */
    int read(short[] samples);

    /** Goes back to the start. */
    void rewind();

    @Override
    default void close() {}
}
