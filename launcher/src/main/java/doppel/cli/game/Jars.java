package doppel.cli.game;

import doppel.common.DoppelException;
import doppel.server.doom.plugin.Plugin;
import doppel.server.doom.plugins.Plugins;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** The jars that an operator has given, which provide games or plug-ins as {@link ServiceLoader} has it. */
public final class Jars {
    private final ClassLoader loader;

    public Jars(List<Path> jars) {
        ClassLoader own = Jars.class.getClassLoader();
        loader = jars.isEmpty()
                ? own
                : new URLClassLoader(jars.stream().map(Jars::urlOf).toArray(URL[]::new), own);
    }

    private static URL urlOf(Path jar) {
        if (!Files.exists(jar)) {
            throw new DoppelException("cannot read " + jar + ": no such file or folder");
        }
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** A new instance of each provider, those on the class path included. */
    public <T> List<T> all(Class<T> service) {
        try {
            return ServiceLoader.load(service, loader).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new DoppelException(
                    "cannot load a " + service.getSimpleName().toLowerCase(Locale.ROOT) + ": " + e.getMessage(), e);
        }
    }

    /** Each jar has a class loader of its own, so that two plug-ins' libraries cannot clash. */
    public static Plugins plugins(List<Path> jars) {
        List<Plugin> plugins = new ArrayList<>();
        for (Path jar : jars) {
            List<Plugin> found = new Jars(List.of(jar)).all(Plugin.class);
            if (found.isEmpty()) {
                throw new DoppelException(
                        jar + " has no plug-in: it is no jar, or lacks META-INF/services/" + Plugin.class.getName());
            }
            plugins.addAll(found);
        }
        return new Plugins(plugins);
    }
}
