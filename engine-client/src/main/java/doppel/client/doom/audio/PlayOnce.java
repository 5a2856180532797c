package doppel.client.doom.audio;

import doppel.client.platform.audio.Track;
import java.util.Arrays;

/** A track that is followed by silence instead of by itself. */
record PlayOnce(Track track) implements Track {
    @Override
    public int rate() {
        return track.rate();
    }

    @Override
    public int read(short[] samples) {
        int count = track.read(samples);
        Arrays.fill(samples, count, samples.length, (short) 0);
        return count > 0 ? count : samples.length;
    }

    @Override
    public void rewind() {
        track.rewind();
    }

    @Override
    public void close() {
        track.close();
    }
}
