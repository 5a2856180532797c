package doppel.cli.process;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.TimeUnit;

/**
 * A standard stream that a thread of its own writes, since a write to a pipe that nobody reads can neither end nor be
 * interrupted. Writers wait for the reader until {@link #stopWaiting}; from then on, what does not fit in the queue is
 * dropped and counted.
 */
final class QueuedOutput extends OutputStream {
    static final int QUEUE_BYTES = 1 << 20;

    private static final int SLICE_BYTES = 4096;

    /** A reader that takes no slice for so long is stuck. */
    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final PrintStream sink;
    private ByteArrayOutputStream queue = new ByteArrayOutputStream();
    private boolean waitsForReader = true;
    private boolean writing;
    private long sliceStartNanos;
    private long droppedBytes;

    private QueuedOutput(PrintStream sink) {
        this.sink = sink;
    }

    static QueuedOutput start(PrintStream sink, String threadName) {
        QueuedOutput output = new QueuedOutput(sink);
        Thread thread = new Thread(output::copyForever, threadName);
        thread.setDaemon(true);
        thread.start();
        return output;
    }

    synchronized void stopWaiting() {
        waitsForReader = false;
        notifyAll();
    }

    @Override
    public void write(int octet) {
        write(new byte[] {(byte) octet}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (queue.size() >= QUEUE_BYTES) {
            flush();
        }
        if (queue.size() >= QUEUE_BYTES && !waitsForReader) {
            droppedBytes += length;
        } else {
            queue.write(bytes, offset, length);
            notifyAll();
        }
    }

    @Override
    public synchronized void flush() {
        if (waitsForReader) {
            drain();
        }
    }

    /** Waits until all is written; after {@link #stopWaiting}, only while the reader goes on reading. */
    synchronized void drain() {
        try {
            while ((writing || queue.size() > 0) && (waitsForReader || !isStuck())) {
                wait(100);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean isStuck() {
        return writing && System.nanoTime() - sliceStartNanos > STUCK_NANOS;
    }

    private void copyForever() {
        try {
            while (true) {
                byte[] batch = nextBatch();
                for (int offset = 0; offset < batch.length; offset += SLICE_BYTES) {
                    startSlice();
                    sink.write(batch, offset, Math.min(SLICE_BYTES, batch.length - offset));
                    sink.flush();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized byte[] nextBatch() throws InterruptedException {
        writing = false;
        notifyAll();
        while (queue.size() == 0) {
            wait();
        }
        if (droppedBytes > 0) {
            String note = "\nwarning: " + droppedBytes + " bytes are missing here, as nothing was reading them\n";
            queue.writeBytes(note.getBytes(US_ASCII));
            droppedBytes = 0;
        }
        byte[] batch = queue.toByteArray();
        queue = new ByteArrayOutputStream();
        startSlice();
        return batch;
    }

    private synchronized void startSlice() {
        writing = true;
        sliceStartNanos = System.nanoTime();
    }
}
