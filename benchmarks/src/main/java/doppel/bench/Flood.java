package doppel.bench;

import doppel.common.DoppelException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Unwelcome traffic for a server on this machine: connections that say nothing or stop in mid-packet, and garbage. */
public final class Flood implements AutoCloseable {
    private static final int GARBAGE_BYTES = 16 << 10;

    /** The length of a packet of 4,000 bytes, and a start on it. */
    private static final byte[] HALF_A_PACKET = Arrays.copyOf(new byte[] {(byte) 0xA0, 0x1F, 1}, 3000);

    private final InetSocketAddress target;
    private final SocketChannel[] held;
    private final SplittableRandom random = new SplittableRandom(1);
    private final ByteBuffer scratch = ByteBuffer.allocate(GARBAGE_BYTES);
    private long connections;

    /** @param idle how many connections are kept open */
    public Flood(int loopbackPort, int idle) {
        this.target = new InetSocketAddress(InetAddress.getLoopbackAddress(), loopbackPort);
        this.held = new SocketChannel[idle];
    }

    /** Replaces the idle connections that the server has dropped, then makes so many that send garbage and vanish. */
    public void surge(int garbage) {
        try {
            for (int index = 0; index < held.length; index++) {
                if (held[index] == null || isDropped(held[index])) {
                    held[index] = open(index % 2 == 0 ? new byte[0] : HALF_A_PACKET);
                }
            }
            for (int count = 0; count < garbage; count++) {
                byte[] noise = new byte[random.nextInt(1, GARBAGE_BYTES)];
                random.nextBytes(noise);
                open(noise).close();
            }
        } catch (IOException e) {
            throw new DoppelException("the flood cannot connect: " + e.getMessage(), e);
        }
    }

    private SocketChannel open(byte[] words) throws IOException {
        SocketChannel channel = SocketChannel.open(target);
        connections++;
        // A reset leaves no port waiting, of which this would soon use up all.
        channel.setOption(StandardSocketOptions.SO_LINGER, 0).configureBlocking(false);
        channel.write(ByteBuffer.wrap(words));
        return channel;
    }

    private boolean isDropped(SocketChannel channel) throws IOException {
        try {
            if (channel.read(scratch.clear()) >= 0) {
                return false;
            }
        } catch (IOException reset) {
            // That is one way to be dropped.
        }
        channel.close();
        return true;
    }

    /** How many it has made. */
    long connections() {
        return connections;
    }

    @Override
    public void close() throws IOException {
        for (SocketChannel channel : held) {
            if (channel != null) {
                channel.close();
            }
        }
    }
}
