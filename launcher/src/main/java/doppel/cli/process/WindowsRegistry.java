package doppel.cli.process;

import static java.nio.charset.StandardCharsets.UTF_16;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the registry through {@code reg export}, which unlike {@code reg query} keeps every letter of a path. */
final class WindowsRegistry {
    /** Steam's folder, and those of GOG's Doom games; none on other systems. */
    static final List<String> STORE_FOLDERS = System.getProperty("os.name").startsWith("Windows")
            ? Stream.concat(
                            values("HKCU\\Software\\Valve\\Steam", "SteamPath"),
                            values("HKLM\\SOFTWARE\\WOW6432Node\\GOG.com\\Games", "path")
                                    .filter(folder -> folder.matches("(?i).*doom.*")))
                    .toList()
            : List.of();

    private WindowsRegistry() {}

    /** Those of one name, in a key and below it. */
    private static Stream<String> values(String key, String name) {
        try {
            Path exported = Files.createTempFile("doppel", ".reg");
            try {
                SystemTool.run("reg", "export", key, exported.toString(), "/y");
                return Pattern.compile("(?im)^\"" + name + "\"=\"(.*)\"")
                        .matcher(Files.readString(exported, UTF_16))
                        .results()
                        .map(value -> value.group(1).replace("\\\\", "/"));
            } finally {
                Files.delete(exported);
            }
        } catch (IOException notInstalled) {
            return Stream.empty();
        }
    }
}
