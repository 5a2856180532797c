package doppel.cli.serve;

import doppel.common.DoppelException;
import doppel.common.archive.SaveFolder;
import doppel.common.wire.RoomCode;
import doppel.server.host.Rooms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives a dedicated room the code that it had last time, and holds its {@link RoomFile} while it runs. */
final class KeptCodes implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(KeptCodes.class);

    private @Nullable RoomFile file;

    /**
     * The codes that the room has had, ending with the one that it gets now.
     *
     * @param needed whether a file that cannot be written is an error, and not a warning
     */
    synchronized List<String> claim(
            SaveFolder saves, String room, int port, String mode, Optional<String> given, boolean needed) {
        close();
        String code = given.orElseGet(() -> RoomCode.choose("", taken -> false));
        // Adding the room will say what is wrong with its name.
        if (Rooms.isName(room)) {
            Path folder = saves.path().resolve("rooms");
            try {
                RoomFile claimed = RoomFile.claim(folder, room, port, mode);
                file = claimed;
                List<String> known = claimed.codes();
                claimed.keep(given.isPresent() || known.isEmpty() ? code : known.get(known.size() - 1));
                return claimed.codes();
            } catch (IOException e) {
                DoppelException failure = DoppelException.ofFile("cannot keep the room's code in", folder, e);
                if (needed) {
                    throw failure;
                }
                LOG.warn("{}", failure.getMessage());
            }
        }
        return List.of(code);
    }

    @Override
    public synchronized void close() {
        if (file != null) {
            file.close();
            file = null;
        }
    }
}
