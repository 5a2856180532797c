package doppel.client.platform.audio;

import java.util.function.Supplier;

/** The speakers of a machine that has none. */
final class Silence implements Speakers {
    @Override
    public boolean isAudible() {
        return false;
    }

    @Override
    public void start(int voice, Clip clip) {}

    @Override
    public void place(int voice, float gain, float right, float ahead) {}

    @Override
    public boolean isBusy(int voice) {
        return false;
    }

    @Override
    public void stop(int voice) {}

    @Override
    public void hold(int voice, boolean held) {}

    @Override
    public void forgetClips() {}

    @Override
    public void playMusic(Supplier<Track> track) {}

    @Override
    public void stopMusic() {}

    @Override
    public void setMusicGain(float gain) {}

    @Override
    public void close() {}
}
