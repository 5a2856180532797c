package doppel.client.platform.audio;

/** A WAV file of whole or floating-point samples. */
final class WavTrack implements Track {
    private final byte[] file;
    private PcmStream stream;

    WavTrack(byte[] file) {
        this.file = file;
        this.stream = new PcmStream(file);
    }

    @Override
    public int rate() {
        return stream.rate();
    }

    @Override
    public int read(short[] samples) {
        return stream.read(samples, samples.length);
    }

    @Override
    public void rewind() {
        stream = new PcmStream(file);
    }

    @Override
    public void close() {}
}
