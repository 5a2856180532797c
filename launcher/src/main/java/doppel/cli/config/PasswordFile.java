package doppel.cli.config;

import doppel.common.DoppelException;
import doppel.common.text.TextFile;
import java.nio.file.Path;

/** {@code --password-file}, which keeps a password out of the list of processes. */
public final class PasswordFile {
    public static final String FLAG = "--password-file";
    public static final String HELP = "Take the password from the first line of this file.";

    private static final int MAX_BYTES = 4096;

    private PasswordFile() {}

    public static String read(Path file) {
        String password =
                TextFile.read(file, MAX_BYTES, "a password").lines().findFirst().orElse("");
        if (password.isBlank()) {
            // Most likely a secret that was never filled in, and a server that went on would admit anyone.
            throw new DoppelException(file + " has no password in its first line");
        }
        return password;
    }
}
