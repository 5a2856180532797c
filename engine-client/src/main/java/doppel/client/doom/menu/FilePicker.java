package doppel.client.doom.menu;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Page;
import doppel.common.DoppelException;
import doppel.common.doom.wad.DataFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Walks through folders to a WAD, an archive or a patch. */
final class FilePicker extends Page {

    private final MenuContext context;
    private final Consumer<Path> picked;
    private String location = "";

    FilePicker(MenuContext context, Consumer<Path> picked) {
        super("Choose a file", 560);
        this.context = context;
        this.picked = picked;
        Path home = Path.of(System.getProperty("user.home"));
        visit(Stream.of(home.resolve("Downloads"), home)
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(Path.of("").toAbsolutePath()));
    }

    void visit(Path folder) {
        context.background().run(() -> list(folder), entries -> show(folder, entries), context::complain);
    }

    /** Folders first, then files; each in the order of their names. */
    private static Map<Boolean, List<Path>> list(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !name(entry).startsWith("."))
                    .filter(entry -> Files.isDirectory(entry) || DataFile.isDataName(name(entry)))
                    .sorted(Comparator.comparing(FilePicker::name, String.CASE_INSENSITIVE_ORDER))
                    .collect(Collectors.partitioningBy(Files::isDirectory));
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot list", folder, e);
        }
    }

    private static String name(Path path) {
        return Objects.requireNonNullElse(path.getFileName(), path).toString();
    }

    private void show(Path folder, Map<Boolean, List<Path>> byIsFolder) {
        location = folder.toString();
        items().clear();
        Path parent = folder.getParent();
        if (parent != null) {
            add(new Button("Up to " + name(parent), () -> visit(parent)));
        } else {
            // Windows has a root for each drive.
            for (Path root : folder.getFileSystem().getRootDirectories()) {
                add(new Button(name(root), () -> "Drive", () -> visit(root)).onlyIf(() -> !root.equals(folder)));
            }
        }
        for (Path inner : byIsFolder.getOrDefault(true, List.of())) {
            add(new Button(name(inner), () -> "Folder", () -> visit(inner)));
        }
        for (Path file : byIsFolder.getOrDefault(false, List.of())) {
            Runnable pick = () -> {
                context.menu().close(this);
                picked.accept(file);
            };
            add(new Button(name(file), pick).primary());
        }
    }

    @Override
    protected float bodyHeight(Canvas canvas, float bodyWidth) {
        return 336;
    }

    @Override
    protected String hint() {
        return location;
    }
}
