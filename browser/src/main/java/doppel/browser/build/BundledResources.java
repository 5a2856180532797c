package doppel.browser.build;

import doppel.client.platform.Platform;
import doppel.common.DoppelException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Puts every resource of the common and client modules into the WebAssembly, so that a new one needs no listing. */
public final class BundledResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return Stream.of(DoppelException.class, Platform.class)
                .map(member -> Path.of(java.net.URI.create(member.getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString())))
                .flatMap(module -> Uncheck.apply(BundledResources::inModule, module).stream())
                .toArray(String[]::new);
    }

    private static List<String> inModule(Path module) throws IOException {
        if (Files.isDirectory(module)) {
            return under(module);
        }
        try (FileSystem jar = FileSystems.newFileSystem(module)) {
            return under(jar.getPath("/"));
        }
    }

    private static List<String> under(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve("doppel"))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> !name.endsWith(".class"))
                    .sorted()
                    .toList();
        }
    }
}
