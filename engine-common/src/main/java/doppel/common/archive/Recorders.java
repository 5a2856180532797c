package doppel.common.archive;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One recording after another. Ending one does not wait for its file, so a room or a window never stalls for that. */
public final class Recorders {
    private final List<DemoRecorder> ended = new ArrayList<>();
    private @Nullable DemoRecorder current;

    /** Makes a recorder that has not begun the current one, and ends any other. */
    public DemoRecorder switchTo(DemoRecorder next) {
        end();
        // Packing replaces its file, so it must be done before that is set aside.
        ended.stream().filter(old -> absolute(old).equals(absolute(next))).forEach(DemoRecorder::close);
        current = next;
        return next;
    }

    private static Path absolute(DemoRecorder recorder) {
        return recorder.file().toAbsolutePath().normalize();
    }

    public @Nullable DemoRecorder current() {
        return current;
    }

    /** Ends the current recording, if there is one. */
    public void end() {
        if (current != null) {
            ended.add(current);
            current = null;
        }
        ended.removeIf(recorder -> recorder.finish().isDone());
    }

    /** Ends the current recording. The future ends once every file is finished, and fails if that one had stopped early. */
    public CompletableFuture<Void> finish() {
        Optional<DemoRecorder> last = Optional.ofNullable(current);
        end();
        return CompletableFuture.allOf(ended.stream().map(DemoRecorder::finish).toArray(CompletableFuture<?>[]::new))
                .thenRun(() -> last.flatMap(DemoRecorder::failure).ifPresent(failure -> {
                    throw failure;
                }));
    }
}
