package doppel.cli.files;

import doppel.common.archive.DemoRecorder;
import doppel.common.archive.Meta;
import doppel.common.archive.SaveFile;
import java.nio.file.Path;
import java.util.Locale;

/** What a file holds, told from its content, as people rename files. */
public enum FileKind {
    /** A WAD, a patch, or an archive of them. */
    WAD,
    SAVE,
    DEMO;

    public static FileKind of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (!name.endsWith(SaveFile.ENDING) && !name.endsWith(DemoRecorder.ENDING) && !Meta.isArchive(file)) {
            return WAD;
        }
        return Meta.of(file).kind() == Meta.Kind.SAVE ? SAVE : DEMO;
    }
}
