package doppel.server.files;

import doppel.common.DoppelException;
import doppel.common.game.ContentFile;
import doppel.common.link.Link;
import doppel.common.wire.Service;
import doppel.server.admission.Refusal;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One file on its way out. The worker reads a piece at a time, no faster than its share and the client allow. */
final class Upload {
    private static final Logger LOG = LoggerFactory.getLogger(Upload.class);
    private static final int MAX_PIECE_BYTES = 64 << 10;
    private static final int STALL_SECONDS = 30;

    private final ContentFile file;
    private final Path path;
    private final Link link;
    private final Executor worker;
    private @Nullable CompletableFuture<byte[]> piece;
    private long offset;
    private long dueNanos;

    Upload(ContentFile file, Path path, Link link, Executor worker, long nanos) {
        this.file = file;
        this.path = path;
        this.link = link;
        this.worker = worker;
        this.dueNanos = nanos;
    }

    /** Says whether all has been sent. */
    boolean advance(long nanos, int bytesPerSecond) {
        if (piece == null) {
            // At least one piece a second, so that a slow download is never taken for a dead one.
            int length = (int) Math.min(file.size() - offset, Math.min(MAX_PIECE_BYTES, bytesPerSecond));
            long from = offset;
            piece = CompletableFuture.supplyAsync(() -> read(from, length), worker);
        }
        if (nanos - dueNanos > TimeUnit.SECONDS.toNanos(STALL_SECONDS)) {
            throw Refusal.denied("the download has stalled for " + STALL_SECONDS + " seconds");
        }
        if (nanos < dueNanos || !piece.isDone() || link.isBacklogged()) {
            return false;
        }
        byte[] bytes = piece.join();
        piece = null;
        offset += bytes.length;
        dueNanos = nanos + TimeUnit.SECONDS.toNanos(bytes.length) / bytesPerSecond;
        link.send(new Service.Piece(bytes).encode());
        link.flush();
        if (bytes.length == 0) {
            link.close();
        }
        return bytes.length == 0;
    }

    /** Opens the file each time, so that nothing is left to close however the download ends. */
    private byte[] read(long from, int length) {
        try (FileChannel channel = FileChannel.open(path)) {
            return Channels.newInputStream(channel.position(from)).readNBytes(length);
        } catch (IOException e) {
            LOG.warn("{}", DoppelException.ofFile("cannot read", path, e).getMessage());
            throw Refusal.denied("the server can no longer read " + file.name());
        }
    }
}
