package doppel.client.platform.audio;

import doppel.common.DoppelException;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALCCapabilities;
import org.lwjgl.openal.ALCapabilities;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTReopenDevice;

/** An OpenAL device and its context. Each thread binds it for itself, so a game and a video export can run at once. */
final class AlContext implements AutoCloseable {
    private final long device;
    private final long context;
    private final ALCapabilities capabilities;
    private final boolean reopens;

    /** Takes over an open device. The attributes are pairs of a name and a value. */
    AlContext(long device, int... attributes) {
        if (device == 0) {
            throw new DoppelException("there is no sound device");
        }
        this.device = device;
        ALCCapabilities deviceCapabilities = ALC.createCapabilities(device);
        reopens = deviceCapabilities.ALC_EXT_disconnect && deviceCapabilities.ALC_SOFT_reopen_device;
        context = ALC10.alcCreateContext(device, Arrays.copyOf(attributes, attributes.length + 1));
        if (context == 0) {
            ALC10.alcCloseDevice(device);
            throw new DoppelException("the sound device refused to start");
        }
        EXTThreadLocalContext.alcSetThreadContext(context);
        capabilities = AL.createCapabilities(deviceCapabilities);
    }

    long device() {
        return device;
    }

    /** False once the device is gone, as when a headset is unplugged. */
    boolean isConnected() {
        return !reopens || ALC10.alcGetInteger(device, EXTDisconnect.ALC_CONNECTED) != ALC10.ALC_FALSE;
    }

    /** Moves to the machine's default device, with all sources and buffers kept. False if there is none. */
    boolean reopen() {
        return AlsaErrors.hiddenDuring(
                () -> SOFTReopenDevice.alcReopenDeviceSOFT(device, (CharSequence) null, (IntBuffer) null));
    }

    /** Directs this thread's OpenAL calls here. */
    void bind() {
        if (EXTThreadLocalContext.alcGetThreadContext() != context) {
            EXTThreadLocalContext.alcSetThreadContext(context);
            AL.setCurrentThread(capabilities);
        }
    }

    void unbind() {
        EXTThreadLocalContext.alcSetThreadContext(0);
    }

    @Override
    public void close() {
        unbind();
        ALC10.alcDestroyContext(context);
        ALC10.alcCloseDevice(device);
    }
}
