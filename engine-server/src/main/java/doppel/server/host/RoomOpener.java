package doppel.server.host;

import doppel.common.DoppelException;
import doppel.common.identity.PasswordVerifier;
import doppel.common.link.Link;
import doppel.common.socket.IpAddresses;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Service;
import doppel.server.admission.Refusal;
import doppel.server.admission.Request;
import doppel.server.room.Room;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens rooms while the server runs, for its operator and, if they are allowed, for clients. */
public final class RoomOpener {
    public static final int ROOMS_PER_ADDRESS = 2;

    private static final Logger LOG = LoggerFactory.getLogger(RoomOpener.class);
    private static final int MAX_VERIFIER_BYTES = 64;

    private final Rooms rooms;
    private final Executor worker;

    /** The addresses whose rooms are being made, which count against the limits already. */
    private final List<String> making = new ArrayList<>();

    private Function<RoomPlan, Room> maker = plan -> {
        throw new DoppelException("this server opens no more rooms");
    };
    private int temporaryLimit;

    RoomOpener(Rooms rooms, Executor worker) {
        this.rooms = rooms;
        this.worker = worker;
    }

    /**
     * @param roomMaker runs on the worker, and refuses with a {@link DoppelException}
     * @param temporaryRooms how many rooms clients may have open at a time
     */
    public void makeWith(Function<RoomPlan, Room> roomMaker, int temporaryRooms) {
        maker = roomMaker;
        temporaryLimit = temporaryRooms;
    }

    boolean servesClients() {
        return temporaryLimit > 0;
    }

    /** Makes a room on the worker, as reading a map is slow. It is for the caller to add it. */
    public CompletableFuture<Room> make(RoomPlan plan) {
        rooms.requireFree(plan.name());
        Function<RoomPlan, Room> current = maker;
        return CompletableFuture.supplyAsync(() -> current.apply(plan), worker);
    }

    Request forClient(Service.CreateRoom request, Link link) {
        String household = IpAddresses.household(link.peer());
        requireAllowed(household);
        CompletableFuture<Room> made = make(planOf(request));
        making.add(household);
        return new Request() {
            @Override
            public boolean advance(long nanos) {
                if (!made.isDone()) {
                    return false;
                }
                OpenRoom entry = rooms.add(made.join(), household);
                LOG.info("{} has opened room {}", link.peer(), entry.name());
                Request.finish(link, new Service.RoomList("", true, List.of(entry.info(nanos))));
                return true;
            }

            @Override
            public void release() {
                made.cancel(false);
                making.remove(household);
            }
        };
    }

    private void requireAllowed(String household) {
        if (!servesClients()) {
            throw Refusal.denied("this server does not let players open rooms");
        }
        if (rooms.all().stream().filter(OpenRoom::isTemporary).count() + making.size() >= temporaryLimit) {
            throw Refusal.denied("the server is at its limit of " + temporaryLimit + " rooms that players open");
        }
        long own = rooms.all().stream()
                        .filter(room -> room.wasCreatedBy(household))
                        .count()
                + Collections.frequency(making, household);
        if (own >= ROOMS_PER_ADDRESS && !IpAddresses.isLoopback(household)) {
            throw Refusal.denied("your address is at the limit of " + ROOMS_PER_ADDRESS + " rooms");
        }
    }

    private static RoomPlan planOf(Service.CreateRoom request) {
        Optional<PasswordVerifier> password = Optional.empty();
        if (request.passwordSecret().length > 0) {
            if (request.passwordSalt().length == 0
                    || Math.max(request.passwordSalt().length, request.passwordSecret().length) > MAX_VERIFIER_BYTES) {
                throw new MalformedException(
                        "a password's salt and secret have from 1 to " + MAX_VERIFIER_BYTES + " bytes");
            }
            password = Optional.of(new PasswordVerifier(request.passwordSalt(), request.passwordSecret()));
        }
        return new RoomPlan(request.name(), password, request.options(), true);
    }
}
