package doppel.cli.embedding;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The text of docs/embedding.md, which tests hold the code to. */
final class Guide {
    private Guide() {}

    /** Tests run in their module's folder. */
    static String text() throws IOException {
        return Files.readString(Path.of("..", "docs", "embedding.md")).replace("\r\n", "\n");
    }
}
