package doppel.client.platform.desktop;

import doppel.client.platform.canvas.Font.Face;
import doppel.client.platform.canvas.Fonts;
import doppel.client.platform.canvas.Glyph;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Draws each character from the first installed font that has it. */
public final class SystemFonts implements Fonts {

    private static final int FOLDER_DEPTH = 4;
    private static final Logger LOG = LoggerFactory.getLogger(SystemFonts.class);

    private static final Map<Face, List<String>> PREFERRED = Map.of(
            Face.PLAIN,
            names("segoeui, dejavusans, notosans-regular, liberationsans-regular, arial, freesans, helvetica"),
            Face.BOLD,
            names("segoeuib, dejavusans-bold, notosans-bold, liberationsans-bold, arialbd, arial bold, freesansbold"),
            Face.MONO,
            names("consola, dejavusansmono, notosansmono-regular, liberationmono-regular, menlo, cour"));
    private static final List<String> OTHER_SCRIPTS = names("notosanscjk-regular, droidsansfallbackfull, wqy-microhei,"
            + " msyh, yugothr, malgun, nirmala, leelawui, seguisym, arial unicode, hiragino sans gb, unifont");

    private final Map<String, Path> installed = new HashMap<>();
    private final Map<Path, Optional<FontFile>> opened = new HashMap<>();

    public SystemFonts() {
        this(systemFolders());
    }

    public SystemFonts(List<Path> folders) {
        folders.stream().filter(Files::isDirectory).forEach(this::scan);
    }

    /** Where Linux, macOS and Windows keep fonts. */
    private static List<Path> systemFolders() {
        String home = System.getProperty("user.home");
        return List.of(
                Path.of(home, ".local/share/fonts"),
                Path.of(home, ".fonts"),
                Path.of("/usr/share/fonts"),
                Path.of("/usr/local/share/fonts"),
                Path.of("/System/Library/Fonts"),
                Path.of("/Library/Fonts"),
                Path.of(Objects.requireNonNullElse(System.getenv("WINDIR"), "C:/Windows"), "Fonts"));
    }

    private static List<String> names(String list) {
        return List.of(list.split(", ", -1));
    }

    private void scan(Path folder) {
        try (Stream<Path> files = Files.walk(folder, FOLDER_DEPTH, FileVisitOption.FOLLOW_LINKS)) {
            files.forEach(file -> {
                String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
                if (name.endsWith(".ttf") || name.endsWith(".ttc") || name.endsWith(".otf")) {
                    installed.putIfAbsent(name.substring(0, name.length() - ".ttf".length()), file);
                }
            });
        } catch (IOException | UncheckedIOException e) {
            LOG.debug("cannot list the fonts in {}", folder, e);
        }
    }

    @Override
    public Glyph draw(int codePoint, Face face, int pixels) {
        return fontWith(codePoint, face)
                .map(font -> font.draw(codePoint, pixels))
                .or(() -> fontWith('?', face).map(font -> font.draw(font.has(0xFFFD) ? 0xFFFD : '?', pixels)))
                .orElseGet(() -> StrokeFont.draw(codePoint, pixels));
    }

    private Optional<FontFile> fontWith(int codePoint, Face face) {
        // Noto has a file for each script, named after it.
        String script = Character.UnicodeScript.of(codePoint).name().replace("_", "");
        List<String> noto = List.of("notosans" + script.toLowerCase(Locale.ROOT) + "-regular");
        return Stream.of(PREFERRED.get(face), PREFERRED.get(Face.PLAIN), noto, OTHER_SCRIPTS)
                .flatMap(List::stream)
                .map(installed::get)
                .filter(Objects::nonNull)
                .flatMap(file -> opened.computeIfAbsent(file, FontFile::open).stream())
                .filter(font -> font.has(codePoint))
                .findFirst();
    }
}
