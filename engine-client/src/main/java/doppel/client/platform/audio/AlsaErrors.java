package doppel.client.platform.audio;

import static org.lwjgl.system.libffi.LibFFI.ffi_type_void;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import java.lang.invoke.MethodHandles;
import java.util.function.Supplier;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** On a Linux machine with no sound card, ALSA prints eight lines of its insides. The caller says it in one. */
final class AlsaErrors {
    /** An error handler for ALSA. A C function need not declare the arguments that it ignores. */
    @FunctionalInterface
    interface Handler extends CallbackI {
        Callback.Descriptor DESCRIPTOR =
                new Callback.Descriptor(Handler.class, MethodHandles.lookup(), APIUtil.apiCreateCIF(ffi_type_void));

        void invoke();

        @Override
        default Callback.Descriptor getDescriptor() {
            return DESCRIPTOR;
        }

        @Override
        default void callback(long result, long arguments) {
            invoke();
        }
    }

    private AlsaErrors() {}

    /** Keeps ALSA quiet on this thread while a device is opened. Its later errors are printed as usual. */
    static <T> T hiddenDuring(Supplier<T> opening) {
        long alsa = Platform.get() == Platform.LINUX ? dlopen("libasound.so.2", RTLD_LAZY) : MemoryUtil.NULL;
        long setHandler = alsa == MemoryUtil.NULL ? MemoryUtil.NULL : dlsym(alsa, "snd_lib_error_set_local");
        if (setHandler == MemoryUtil.NULL) {
            return opening.get();
        }
        Handler ignore = () -> {};
        long handler = ignore.address();
        long previous = JNI.invokePP(handler, setHandler);
        try {
            return opening.get();
        } finally {
            JNI.invokePP(previous, setHandler);
            Callback.free(handler);
        }
    }
}
