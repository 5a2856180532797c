package doppel.client.platform;

import java.util.ServiceLoader;

/**
 * Finds this platform's implementation of an interface of the platform layer. Those of the desktop are listed in
 * {@code META-INF/services}; the browser's build has a stand-in for this class.
 */
public final class Platform {
    private Platform() {}

    public static <T> T find(Class<T> part) {
        return ServiceLoader.load(part, part.getClassLoader()).findFirst().orElseThrow();
    }
}
