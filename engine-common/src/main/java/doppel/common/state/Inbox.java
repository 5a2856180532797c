package doppel.common.state;

import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Holds messages for code that would rather poll than be called. Any thread may use it. */
public final class Inbox implements Consumer<Message> {
    private final BlockingQueue<Message> messages;
    private final AtomicInteger overflow = new AtomicInteger();

    public Inbox(int capacity) {
        this.messages = new ArrayBlockingQueue<>(capacity);
    }

    /** Keeps a message, or counts it as lost if the inbox is full. */
    @Override
    public void accept(Message message) {
        if (!messages.offer(message)) {
            overflow.incrementAndGet();
        }
    }

    /** The oldest message. */
    public Optional<Message> poll() {
        return Optional.ofNullable(messages.poll());
    }

    /** How many messages were lost to a full inbox since this was last asked. */
    public int takeOverflow() {
        return overflow.getAndSet(0);
    }
}
