package doppel.server.fanout;

import static java.util.Objects.requireNonNull;

import doppel.common.game.Setting;
import doppel.common.state.Change;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Capability;
import doppel.common.wire.FrameWriter;
import doppel.common.wire.Packet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends every field of a world but the server's own to any number of {@link Recipient}s. All who keep up get the same
 * bytes, and nothing is queued for those who do not.
 */
public final class Fanout implements Change.Listener {
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** A write to a socket costs more than all else, so a crowd gets several frames in each. */
    private static final int RECIPIENTS_PER_BUNDLED_FRAME = 500;

    /** Within the jitter that a client's clock evens out. */
    private static final int MAX_BUNDLE = 4;

    private final Schema schema;
    private final int seat;
    private final Executor worker;
    private final List<Recipient> recipients = new ArrayList<>();
    private @Nullable SharedStream stream;
    private long servedNanos;
    private int rounds;

    /** @param seat the reference that every offer names */
    public Fanout(Schema schema, int seat, Executor worker) {
        this.schema = schema;
        this.seat = seat;
        this.worker = worker;
    }

    /**
     * Starts afresh from a world, which everyone is offered.
     *
     * @param origin the map as clients have it too; it is asked on the worker
     */
    public void begin(World world, Setting setting, String lineage, Moment now, Supplier<Optional<World>> origin) {
        stream = new SharedStream(world, new Packet.Offer(0, seat, setting, lineage), now, origin, worker);
        for (Recipient recipient : recipients) {
            recipient.offer(stream);
        }
    }

    public void add(Recipient recipient, Set<Capability> capabilities) {
        recipient.welcome(new Packet.Welcome(schema, capabilities));
        if (stream != null) {
            recipient.offer(stream);
        }
        recipient.link().flush();
        recipients.add(recipient);
    }

    public List<Recipient> recipients() {
        return Collections.unmodifiableList(recipients);
    }

    @Override
    public void changed(Change change) {
        if (stream != null) {
            stream.changed(change);
        }
    }

    /**
     * Sends the changes of the commit that has just been made, and returns the encoded frame.
     *
     * @param events writes those of the frame
     * @param asides encoded events for viewers alone, which stay out of the result
     */
    public byte[] publish(Moment now, Consumer<FrameWriter> events, List<byte[]> asides, long nanos) {
        byte[] frame = requireNonNull(stream).finish(now, events, asides);
        serve(true, nanos);
        return frame;
    }

    /** Keeps the links going while there are no frames. */
    public void idle(long nanos) {
        if (Math.abs(nanos - servedNanos) >= IDLE_NANOS) {
            serve(false, nanos);
        }
    }

    private void serve(boolean framed, long nanos) {
        servedNanos = nanos;
        recipients.removeIf(recipient -> !recipient.listen(nanos));
        int bundle = Math.min(MAX_BUNDLE, 1 + recipients.size() / RECIPIENTS_PER_BUNDLED_FRAME);
        rounds++;
        for (int index = 0; index < recipients.size(); index++) {
            Recipient recipient = recipients.get(index);
            recipient.serve(framed, nanos);
            if (!framed || recipient.isRelay() || (rounds + index) % bundle == 0) {
                recipient.link().flush();
            }
        }
    }

    /** Sends a packet that another will soon replace, so that those who are behind can do without it. */
    public void sendPassing(Packet packet, Predicate<Recipient> chosen) {
        byte[] encoded = packet.encode();
        recipients.stream().filter(chosen).forEach(recipient -> recipient.sendIfKeepingUp(encoded));
    }

    public void close(Packet.Goodbye.Cause cause, String reason) {
        recipients.forEach(recipient -> recipient.disconnect(cause, reason));
        recipients.clear();
    }
}
