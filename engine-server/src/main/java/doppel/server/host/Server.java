package doppel.server.host;

import doppel.common.DoppelException;
import doppel.common.link.Link;
import doppel.common.wire.Migration;
import doppel.common.wire.Service;
import doppel.server.admission.Bans;
import doppel.server.admission.Request;
import doppel.server.admission.RequestRouter;
import doppel.server.room.Room;
import doppel.server.running.RoomThreads;
import doppel.server.succession.HostProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Rooms, and the requests of those who are not in one yet. It has no thread or clock of its own: {@link ServerThread}
 * steps it by the real one, and tests by theirs. Other threads reach its rooms and requests only through
 * {@link #accept}, {@link #call}, {@link #ask} and {@link #execute}. While such a task runs, every room stands still.
 */
public final class Server {
    private static final long REQUEST_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    private final Bans bans;
    private final Executor worker;
    private final RequestRouter requests;
    private final HostProfile profile;
    private final Rooms rooms;
    private final List<LongConsumer> pollers = new ArrayList<>();
    private final RoomOpener opener;
    private final Queue<LongConsumer> tasks = new ConcurrentLinkedQueue<>();
    private volatile Runnable wake = () -> {};
    private volatile boolean closed;
    private volatile String name = "";
    private @Nullable ListedRoom relayed;
    private long nanos;
    private long nextPollNanos = Room.NEVER;

    /** @param worker takes slow work off the server's thread, one task at a time */
    public Server(Bans bans, Executor worker) {
        this(bans, worker, RoomThreads.NONE);
    }

    Server(Bans bans, Executor worker, RoomThreads threads) {
        this.bans = bans;
        this.worker = worker;
        this.profile = new HostProfile(bans::lines);
        this.rooms = new Rooms(profile, threads, () -> wake.run());
        this.requests = new RequestRouter(this::room, bans, worker);
        this.opener = new RoomOpener(rooms, worker);
        requests.serve(Service.ListRooms.class, (request, link) -> Request.finish(link, listing()));
        requests.serve(Service.CreateRoom.class, opener::forClient);
        requests.serve(Migration.Probe.class, (probe, link) -> Request.finish(link, standingOf(probe.room())));
    }

    private Migration.Standing standingOf(String room) {
        return room(room).map(found -> found.migration().standing()).orElse(Migration.Standing.WAITING);
    }

    public void add(Room room) {
        rooms.add(room);
    }

    /** A room by name or code, or the first for the empty name. */
    public Optional<Room> room(String nameOrCode) {
        return rooms.find(nameOrCode).map(OpenRoom::room);
    }

    /** Makes this server a relay, which shows a room that runs elsewhere and has none of its own. */
    public void relay(ListedRoom room) {
        relayed = room;
    }

    /** What listings and pages show. */
    public List<ListedRoom> listed() {
        return relayed == null ? List.copyOf(rooms.all()) : List.of(relayed);
    }

    /** As {@link #room}. A relay has one room, whatever it is asked for. */
    public Optional<ListedRoom> listed(String nameOrCode) {
        return Optional.ofNullable(relayed).or(() -> rooms.find(nameOrCode));
    }

    public Rooms rooms() {
        return rooms;
    }

    public HostProfile profile() {
        return profile;
    }

    /** Has something stepped on the server's thread, every few milliseconds from now on. */
    public void poll(LongConsumer poller) {
        execute(() -> pollers.add(poller));
    }

    public RoomOpener opener() {
        return opener;
    }

    public RequestRouter requests() {
        return requests;
    }

    public Bans bans() {
        return bans;
    }

    public Executor worker() {
        return worker;
    }

    /** Says what listings call this server. */
    public void setName(String name) {
        this.name = name;
    }

    /** What anyone may know of the rooms. */
    public Service.RoomList listing() {
        return new Service.RoomList(
                name,
                opener.servesClients(),
                listed().stream().map(room -> room.info(nanos)).toList());
    }

    /** The time of the latest update. */
    public long nanos() {
        return nanos;
    }

    public void accept(Link link) {
        submit(now -> {
            if (closed) {
                link.close();
            } else {
                requests.receive(link, now);
            }
        });
    }

    /** Runs something on the server's thread, between frames. */
    public <T> CompletableFuture<T> call(Supplier<T> task) {
        return CompletableFuture.supplyAsync(
                () -> {
                    if (closed) {
                        throw new DoppelException("the server has stopped");
                    }
                    return task.get();
                },
                this::execute);
    }

    /** The same, and waits for it. */
    public <T> T ask(Supplier<T> task) {
        return await(call(task));
    }

    /** Waits for a task, and throws what it threw. */
    public static <T> T await(CompletableFuture<T> task) {
        try {
            return task.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Runs something on the server's thread, between frames; once the server has stopped, on the caller's. */
    public void execute(Runnable task) {
        submit(now -> task.run());
    }

    private void submit(LongConsumer task) {
        tasks.add(task);
        wake.run();
        if (closed) {
            runTasks();
        }
    }

    private void runTasks() {
        for (var task = tasks.poll(); task != null; task = tasks.poll()) {
            task.accept(nanos);
        }
    }

    private boolean hasTasks() {
        return !tasks.isEmpty();
    }

    void onWork(Runnable waker) {
        wake = waker;
    }

    /** Does what is due, and returns when there will be more, or {@link Room#NEVER}. */
    public long update(long now) {
        nanos = now;
        RoomScheduler scheduler = rooms.scheduler();
        boolean still = scheduler.isStill();
        if (still) {
            runTasks();
            pollers.forEach(poller -> poller.accept(now));
            nextPollNanos = requests.update(now) || !pollers.isEmpty() ? now + REQUEST_POLL_NANOS : Room.NEVER;
        }
        boolean waits = !still && (hasTasks() || Math.min(nextPollNanos, rooms.nextEndNanos(now)) <= now);
        long nextStep = scheduler.step(now, waits);
        if (rooms.nextEndNanos(now) <= now && scheduler.isStill()) {
            rooms.removeEnded(now);
        }
        // What has to wait for a room is woken by the end of its step.
        long nextOwn = Math.min(nextPollNanos, rooms.nextEndNanos(now));
        return nextOwn > now ? Math.min(nextStep, nextOwn) : Math.min(nextStep, now + REQUEST_POLL_NANOS);
    }

    /** Ends every room, telling its players why, and waits until its files are finished. */
    public void close(String reason, boolean autosave) {
        rooms.scheduler().awaitStill();
        requests.close(reason);
        rooms.all().forEach(room -> rooms.close(room, reason, autosave));
        closed = true;
        runTasks();
        rooms.awaitRecordings();
    }
}
