package doppel.client.platform.audio;

import doppel.common.DoppelException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC10;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays through a sound device. Music has a thread of its own, so it neither slows the game nor stops with it. */
final class DeviceSpeakers extends AlSpeakers {
    /** Opens them for the platform layer. */
    public static final class Opener implements Speakers.Factory {
        @Override
        public Speakers open() {
            return openOrSilent(null);
        }
    }

    private static final Logger LOG = LoggerFactory.getLogger(DeviceSpeakers.class);
    private static final long REFILL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);
    private static final long REOPEN_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Thread musicThread = new Thread(this::streamMusic, "doppel-music");
    private volatile boolean closed;

    private DeviceSpeakers(AlContext context) {
        super(context);
    }

    /** Opens a device by name, or the default one for null. */
    static Speakers openOrSilent(@Nullable String device) {
        try {
            return on(new AlContext(AlsaErrors.hiddenDuring(() -> ALC10.alcOpenDevice(device))));
        } catch (DoppelException | IllegalStateException | LinkageError e) {
            // LWJGL reports an OpenAL library that it cannot load or use by the last two.
            LOG.warn("Playing without sound: {}", e.getMessage());
            return Speakers.silent();
        }
    }

    static Speakers on(AlContext context) {
        DeviceSpeakers speakers = new DeviceSpeakers(context);
        speakers.musicThread.setDaemon(true);
        speakers.musicThread.start();
        return speakers;
    }

    private void streamMusic() {
        try {
            while (!closed) {
                if (!context.isConnected()) {
                    awaitDevice();
                    continue;
                }
                music.refill();
                LockSupport.parkNanos(REFILL_NANOS);
            }
        } finally {
            context.unbind();
        }
    }

    private void awaitDevice() {
        LOG.warn("The sound device was lost; looking for another");
        do {
            LockSupport.parkNanos(REOPEN_NANOS);
        } while (!closed && !context.reopen());
    }

    @Override
    public void close() {
        if (closed) {
            return;
        }
        closed = true;
        LockSupport.unpark(musicThread);
        try {
            musicThread.join();
            super.close();
        } catch (InterruptedException e) {
            // The device stays open: the music thread may still be using it.
            Thread.currentThread().interrupt();
        }
    }
}
