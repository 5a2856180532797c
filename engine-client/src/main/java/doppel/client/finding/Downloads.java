package doppel.client.finding;

import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.game.ContentFile;
import doppel.common.text.DownloadName;
import doppel.common.text.PlainText;
import doppel.common.wire.Bytes;
import doppel.common.wire.Service;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;

/** The folder that a server's files are fetched into. A file appears there whole and checked, or not at all. */
public record Downloads(Path folder, long maxBytes) {
    public static final int USUAL_MAX_MEBIBYTES = 256;

    private static final Duration PIECE_PATIENCE = Duration.ofSeconds(30);

    private static final Pattern WEB_PAGE = Pattern.compile("(?i)\\s*<(!doctype|html|head|\\?xml)");

    /** Why a file would not be fetched, as can be told before asking the user. */
    public Optional<String> objection(ContentFile file) {
        if (!file.sha256().matches("[0-9a-f]{64}") || file.size() < 0) {
            return Optional.of("the server describes it wrongly");
        }
        if (file.name().matches("|.*[/\\\\].*") || !PlainText.isFileName(DownloadName.of(file.name(), file.sha256()))) {
            return Optional.of("its name is not that of a plain file");
        }
        return file.size() > maxBytes
                ? Optional.of("it is over the limit of " + (maxBytes >> 20) + " MiB for a download")
                : Optional.empty();
    }

    /**
     * Fetches one of a room's files, and returns where it is kept. Interrupting the thread gives it up.
     *
     * @param progress is told how many bytes have come
     */
    public Path fetch(RemoteServer server, String room, String password, ContentFile file, LongConsumer progress) {
        try {
            Optional<String> objection = objection(file);
            if (objection.isPresent()) {
                throw new DoppelException(objection.get());
            }
            Path target = folder.resolve(DownloadName.of(file.name(), file.sha256()));
            try (ServiceCall call = new ServiceCall(server.dial())) {
                pull(call, room, password, file);
                AtomicFile.write(target, out -> receive(call, file, out, progress));
            }
            return target;
        } catch (DoppelException e) {
            throw new DoppelException(file.name() + " was not downloaded: " + e.getMessage(), e);
        }
    }

    /** Fetches as {@link #fetch} does, but into memory, for {@link #keep}. A page cannot wait while it writes a file. */
    public static byte[] fetchBytes(
            RemoteServer server, String room, String password, ContentFile file, LongConsumer progress) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ServiceCall call = new ServiceCall(server.dial())) {
            pull(call, room, password, file);
            receive(call, file, bytes, progress);
            return bytes.toByteArray();
        } catch (DoppelException | IOException e) {
            throw new DoppelException(file.name() + " was not downloaded: " + e.getMessage(), e);
        }
    }

    private static void pull(ServiceCall call, String room, String password, ContentFile file) {
        RemoteServer.files(call, room, password);
        call.send(new Service.Pull(HexFormat.of().parseHex(file.sha256())));
    }

    /** Checks and keeps a file that came some other way, and returns where. */
    public Path keep(ContentFile file, byte[] bytes) {
        if (!HexFormat.of().formatHex(Bytes.sha256(bytes)).equals(file.sha256())) {
            throw new DoppelException(file.name() + " was not downloaded: " + diagnose(bytes, bytes.length, file));
        }
        Path target = folder.resolve(DownloadName.of(file.name(), file.sha256()));
        AtomicFile.write(target, bytes);
        return target;
    }

    private static void receive(ServiceCall call, ContentFile file, OutputStream out, LongConsumer progress)
            throws IOException {
        MessageDigest digest = Bytes.newSha256();
        long received = 0;
        byte[] first = next(call, received, file);
        for (byte[] piece = first; piece.length > 0; piece = next(call, received, file)) {
            received += piece.length;
            if (received > file.size()) {
                break;
            }
            digest.update(piece);
            out.write(piece);
            progress.accept(received);
        }
        if (received != file.size()
                || !HexFormat.of().formatHex(digest.digest()).equals(file.sha256())) {
            throw new DoppelException(diagnose(first, received, file));
        }
    }

    private static String diagnose(byte[] first, long received, ContentFile file) {
        if (WEB_PAGE.matcher(new String(first, StandardCharsets.ISO_8859_1)).lookingAt()) {
            return "what the server sent is a web page";
        }
        if (received > file.size()) {
            return "the server sent more than its " + file.size() + " bytes";
        }
        return received < file.size()
                ? cutShort(received, file)
                : "what the server sent is another file: its SHA-256 is not the one announced";
    }

    private static byte[] next(ServiceCall call, long received, ContentFile file) {
        try {
            return call.await(Service.Piece.class, PIECE_PATIENCE).bytes();
        } catch (DoppelException e) {
            throw received == 0 ? e : new DoppelException(cutShort(received, file) + " (" + e.getMessage() + ")", e);
        }
    }

    private static String cutShort(long received, ContentFile file) {
        return "it was cut short after " + received + " of " + file.size() + " bytes";
    }
}
