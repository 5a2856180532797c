package doppel.server.replication;

import static doppel.common.state.Audience.EVERYONE;

import doppel.common.game.Setting;
import doppel.common.mirror.Mirror;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/**
 * One client at the origin of a world of dots, served within a budget. Tests see only its mirror, so a new design of
 * the sending side changes this class alone.
 */
final class PriorityScene {
    static final int TICS_PER_SECOND = 35;
    static final int NEAR = 512;

    private static final Layout.Builder DOT = Layout.named("dots");
    private static final Field X = DOT.integer("x", EVERYONE);
    private static final Field Y = DOT.integer("y", EVERYONE);
    private static final Field STAMP = DOT.integer("stamp", EVERYONE);
    private static final Field OWNER = DOT.owner("owner");
    private static final Layout DOTS = DOT.position(X, Y, NEAR).build();

    private static final Layout.Builder SIGN = Layout.named("signs");
    private static final Field SHOWN = SIGN.integer("shown", EVERYONE);
    private static final Layout SIGNS = SIGN.build();

    private static final Schema SCHEMA = Schema.of("dots", TICS_PER_SECOND, List.of(DOTS, SIGNS), List.of(), List.of());

    private final World world = new World(SCHEMA);
    private final Table dots = world.table(DOTS);
    private final Mirror mirror = new Mirror(false);
    private final Map<Integer, Integer> updates = new HashMap<>();
    private final int seat = newSeat();
    private final int sign = world.table(SIGNS).create();
    private ChangeIndex changes;
    private Subscription subscription;
    private int frame;

    /** The slot of the client's own dot. */
    final int own = add(0, 0, seat);

    private int newSeat() {
        Table seats = world.table(Seat.LAYOUT);
        return seats.reference(seats.create());
    }

    private int add(int x, int y, int owner) {
        int slot = dots.create();
        dots.set(slot, X.index(), x);
        dots.set(slot, Y.index(), y);
        dots.set(slot, OWNER.index(), owner);
        return slot;
    }

    /** The slots of new dots, so far east of the client. */
    int[] dotsAt(int distance, int count) {
        return IntStream.range(0, count).map(unused -> add(distance, 0, 0)).toArray();
    }

    int[] playersAt(int distance, int count) {
        return IntStream.range(0, count)
                .map(unused -> add(distance, 0, newSeat()))
                .toArray();
    }

    /** Gives the client its baseline. */
    void join() {
        Setting setting = new Setting("", "", List.of());
        Moment start = new Moment(0, 0, 0, false);
        changes = new ChangeIndex(world, 0);
        subscription = new Subscription(
                new PublishedWorld(
                        changes,
                        setting,
                        "",
                        CompletableFuture::new,
                        new Outbox(SCHEMA),
                        new Priority(true),
                        Runnable::run),
                seat,
                start,
                new RowSet(world));
        mirror.begin(SCHEMA, world.copy(), setting, start);
    }

    /** Changes every dot. */
    void stirAll() {
        IntStream.range(0, dots.slots()).filter(dots::has).forEach(this::stir);
    }

    void stir(int slot) {
        dots.set(slot, STAMP.index(), frame + 1);
    }

    void move(int slot, int x) {
        dots.set(slot, X.index(), x);
    }

    void remove(int slot) {
        dots.remove(slot);
    }

    void changeSign() {
        world.table(SIGNS).set(sign, SHOWN.index(), frame + 1);
    }

    /** Sends one frame, and returns its size. */
    int send(int budgetBytes) {
        changes.startFrame(++frame);
        world.setTic(frame);
        world.commit(changes);
        byte[] bytes = subscription.nextFrame(new Moment(frame, frame, frame, false), new ArrayDeque<>(), budgetBytes);
        if (bytes == null) {
            return 0;
        }
        mirror.apply((Packet.Frame) Packet.decode(bytes));
        IntStream.range(0, dots.slots())
                .filter(slot -> isShown(slot) && ageFrames(slot) == 0)
                .forEach(slot -> updates.merge(slot, 1, Integer::sum));
        return bytes.length;
    }

    /** Runs frames in each of which every dot changes. */
    void bustle(int frames, int budgetBytes) {
        for (int count = 0; count < frames; count++) {
            stirAll();
            send(budgetBytes);
        }
    }

    /** How many frames ago the client's copy of a dot was last stirred. */
    int ageFrames(int slot) {
        return frame - mirror.world().table(DOTS).get(slot, STAMP);
    }

    double meanUpdates(int[] slots) {
        return IntStream.of(slots)
                .map(slot -> updates.getOrDefault(slot, 0))
                .average()
                .orElseThrow();
    }

    boolean isShown(int slot) {
        return mirror.world().table(DOTS).has(slot);
    }

    int shownX(int slot) {
        return mirror.world().table(DOTS).get(slot, X);
    }

    boolean isSignCurrent() {
        return mirror.world().table(SIGNS).get(sign, SHOWN)
                == world.table(SIGNS).get(sign, SHOWN);
    }

    boolean isMirrorEqual() {
        return mirror.world().hash() == world.hash();
    }
}
