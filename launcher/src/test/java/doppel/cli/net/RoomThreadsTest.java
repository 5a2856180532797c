package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.common.archive.SaveFolder;
import doppel.common.link.LocalLink;
import doppel.common.mirror.Differences;
import doppel.common.state.World;
import doppel.server.admin.Reply;
import doppel.server.admission.Bans;
import doppel.server.assembly.LocalServer;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rooms on real threads. What is slow here waits for the test, so nothing depends on the machine's speed. */
class RoomThreadsTest {
    private final Dots dots = new Dots(1500);
    private final LocalServer server = new LocalServer(new Bans(null), setting -> dots);
    private final List<Client> clients = new ArrayList<>();
    private final CompletableFuture<Void> released = new CompletableFuture<>();
    private final AtomicBoolean armed = new AtomicBoolean();
    private final AtomicBoolean stuck = new AtomicBoolean();

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        released.complete(null);
        clients.forEach(Client::close);
        server.close();
    }

    private void stick() {
        if (armed.get()) {
            stuck.set(true);
            released.join();
        }
    }

    private Room open(String name, Runnable inTic, Runnable inLoading) {
        return server.add(new Room(
                        new SlowDots(dots, inTic, inLoading),
                        Optional.empty(),
                        new RoomSettings(name, 100, 0, RoomSettings.DEFAULT_RATE, Optional.empty(), 0, false, 0),
                        new Storage(new SaveFolder(folder), null),
                        server.worker()))
                .room();
    }

    private List<Client> join(String room, int count) {
        List<Client> joined = IntStream.range(0, count)
                .mapToObj(number -> {
                    LocalLink.Pair ends = LocalLink.remotePair(System::nanoTime);
                    server.server().accept(ends.server());
                    Client client = new Client(
                            ends.client(), Login.of("dot" + number, null).withRoom(room), dots);
                    client.steerWith((world, seat) -> () -> new int[] {number % 21 - 10, world.tic() % 7 - 3});
                    return client;
                })
                .toList();
        clients.addAll(joined);
        runUntil(() -> joined.stream().allMatch(client -> client.state() == ConnectionState.IN_PLAY));
        return joined;
    }

    private void runUntil(Callable<Boolean> condition) {
        await().atMost(Duration.ofMinutes(1))
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(5))
                .until(() -> {
                    clients.forEach(client -> client.update(System.nanoTime()));
                    return condition.call();
                });
    }

    private void runFrames(Client client, int frames) {
        int end = client.mirror().moment().frame() + frames;
        runUntil(() -> client.mirror().moment().frame() >= end);
    }

    @Test
    void everyMirrorEndsEqualWhenRoomsAndPacketsAreMadeAtOnce() {
        Room large = open("large", () -> {}, () -> {});
        Room small = open("small", () -> {}, () -> {});
        List<Client> many = join("large", 72);
        List<Client> few = join("small", 3);
        runFrames(many.get(0), 70);
        assertConverges(large, many);
        assertConverges(small, few);
    }

    private void assertConverges(Room room, List<Client> members) {
        World truth = server.server().ask(() -> {
            room.controls().setPaused(true);
            return room.world().copy();
        });
        for (Client client : members) {
            runUntil(() -> Differences.between(
                            truth, client.mirror().world(), client.mirror().seat())
                    .isEmpty());
            assertThat(client.stats().mends()).isZero();
        }
    }

    @Test
    void aRoomThatIsStuckInATicHoldsUpNoOtherAndTasksWaitForIt() {
        open("slow", this::stick, () -> {});
        open("quick", () -> {}, () -> {});
        join("slow", 1);
        Client neighbour = join("quick", 1).get(0);
        armed.set(true);
        runUntil(stuck::get);
        CompletableFuture<Boolean> task = server.server().call(released::isDone);
        runFrames(neighbour, 20);
        released.complete(null);
        assertThat(task.join()).as("the task ran after the tic").isTrue();
    }

    @Test
    void aRoomServesItsClientsAndTheConsoleWhileItsNextMapLoads() {
        Room room = open("main", () -> {}, this::stick);
        Client client = join("main", 1).get(0);
        armed.set(true);
        CompletableFuture<Reply> reply = server.console().run("map second");
        runUntil(() -> client.mirror().moment().paused());
        int tic = server.server().ask(() -> room.world().tic());
        runFrames(client, 15);
        assertThat(server.console().run("status").join().fields()).containsEntry("map", "first");
        assertThat(server.server().ask(() -> room.world().tic())).isEqualTo(tic);
        assertThat(reply).isNotDone();

        released.complete(null);
        assertThat(reply.join().fields()).containsEntry("map", "second");
        runUntil(() -> client.mirror().setting().map().equals("second"));
    }

    @Test
    void aRoomThatRunsOutOfMemoryEndsAlone() {
        open(
                "greedy",
                () -> {
                    if (armed.get()) {
                        throw new OutOfMemoryError("for the test");
                    }
                },
                () -> {});
        open("modest", () -> {}, () -> {});
        Client victim = join("greedy", 1).get(0);
        Client neighbour = join("modest", 1).get(0);
        armed.set(true);
        runUntil(() -> victim.state().isOver());
        assertThat(victim.reason()).contains("the game failed on the server");
        runFrames(neighbour, 10);
    }
}
