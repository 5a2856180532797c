package doppel.common;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** A failure that the user can act on. Its message is one line that names the cause, fit to show as it is. */
public class DoppelException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DoppelException(String message) {
        super(message);
    }

    public DoppelException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Words a failed file operation, such as {@code "cannot read"}, without Java's class names. */
    public static DoppelException ofFile(String action, Path file, IOException cause) {
        return new DoppelException(action + " " + file + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof java.nio.file.AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof java.nio.file.FileAlreadyExistsException clash) {
            return clash.getFile() + " is in the way";
        }
        if (cause instanceof java.nio.file.FileSystemException named && named.getReason() != null) {
            return named.getReason();
        }
        return Objects.requireNonNullElse(cause.getMessage(), "input or output failed");
    }
}
