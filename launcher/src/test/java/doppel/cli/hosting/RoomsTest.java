package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.net.Dots;
import doppel.cli.net.Testbed;
import doppel.client.connection.ConnectionState;
import doppel.common.Versions;
import doppel.common.identity.PasswordVerifier;
import doppel.common.link.Faults;
import doppel.common.link.Link;
import doppel.common.socket.Links;
import doppel.common.wire.Packet;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Service;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.host.Rooms;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rooms that come and go, by a made-up clock. */
class RoomsTest {
    private final Dots dots = new Dots(3);
    private Testbed bed;

    @TempDir
    Path folder;

    @BeforeEach
    void start() {
        bed = Testbed.ofDots(3, RoomSettings.DEFAULT, folder);
    }

    private Room room(Game game, String name, Optional<PasswordVerifier> password) {
        RoomSettings settings = new RoomSettings(name, 4, 4, RoomSettings.DEFAULT_RATE, password, 0, true, 300);
        return new Room(game, Optional.empty(), settings, new Storage(bed.saves, null), Runnable::run);
    }

    private void allowRooms(int count) {
        bed.server.opener().makeWith(plan -> room(dots, plan.name(), plan.password()), count);
    }

    static Packet answer(Testbed bed, Link link) {
        AtomicReference<Link.Arrival> arrival = new AtomicReference<>();
        bed.network.runUntil(
                () -> {
                    link.flush();
                    return arrival.updateAndGet(none -> link.poll()) != null;
                },
                Duration.ofSeconds(20));
        return Packet.decode(arrival.get().packet());
    }

    private Packet ask(Packet request) {
        Link link = bed.network.connect(bed.server::accept, Faults.NONE);
        Links.send(link, request.encode());
        return answer(bed, link);
    }

    private Packet create(String name) {
        return ask(new Service.CreateRoom(Versions.PROTOCOL, name, new byte[0], new byte[0], Map.of()));
    }

    private String refusal(String name) {
        return ((Packet.Goodbye) create(name)).reason();
    }

    private List<String> names() {
        return ((Service.RoomList) ask(new Service.ListRooms(Versions.PROTOCOL)))
                .rooms().stream().map(RoomInfo::name).toList();
    }

    private Testbed.Guest join(String name, String room) {
        Testbed.Guest guest = bed.connect(Party.login(name, room, "", false), Faults.NONE);
        bed.awaitPlay(guest);
        return guest;
    }

    @Test
    void aTemporaryRoomIsJoinedByItsCodeAndVanishesOnceItStaysEmpty() {
        allowRooms(1);
        RoomInfo made = ((Service.RoomList) create("ours")).rooms().get(0);
        Testbed.Guest ann = join("Ann", made.code().toLowerCase(Locale.ROOT));
        bed.run(2 * Rooms.EMPTY_SECONDS);
        assertThat(bed.server.room("ours").orElseThrow().status().players()).hasSize(1);
        assertThat(bed.room.status().players()).isEmpty();

        ann.client().close();
        bed.run(Rooms.EMPTY_SECONDS - 1);
        assertThat(names()).containsExactly("main", "ours");
        bed.run(2);
        assertThat(names()).containsExactly("main");
        assertThat(create("another")).isInstanceOf(Service.RoomList.class);
    }

    @Test
    void openingARoomIsRefusedWithTheLimitThatStandsInTheWay() {
        assertThat(refusal("a")).contains("does not let players open rooms");
        allowRooms(1);
        assertThat(refusal("MAIN")).contains("already");
        assertThat(refusal("../a")).contains("letters, digits");
        create("a");
        assertThat(refusal("b")).contains("limit of 1 rooms");
        allowRooms(9);
        create("b");
        assertThat(refusal("c")).contains("your address is at the limit of 2 rooms");
    }

    @Test
    void aRoomThatThrowsIsSavedAndTheOthersGoOn() {
        AtomicBoolean broken = new AtomicBoolean();
        bed.server.add(room(
                new Meddled(dots, "tic", none -> {
                    if (broken.get()) {
                        throw new IllegalStateException("a fault in the rules, made by the test");
                    }
                    return null;
                }),
                "frail",
                Optional.empty()));
        Testbed.Guest ann = join("Ann", "main");
        Testbed.Guest bob = join("Bob", "frail");

        broken.set(true);
        int tic = ann.world().tic();
        bed.run(1);

        Party.assertEnded(bob.client(), ConnectionState.FAILED, "the game failed on the server");
        assertThat(ann.world().tic()).isGreaterThan(tic + 20);
        assertThat(names()).containsExactly("main");
        assertThat(bed.saves.list().get(0).meta().players()).containsExactly("Bob");
    }

    @Test
    void aServerOfEmptyRoomsAsksNeverToBeWoken() {
        bed.server.add(room(dots, "second", Optional.empty()));
        Testbed.Guest ann = join("Ann", "second");
        assertThat(bed.server.update(bed.network.nanos())).isLessThan(Room.NEVER);
        ann.client().close();
        bed.run(1);
        assertThat(bed.server.update(bed.network.nanos())).isEqualTo(Room.NEVER);
    }

    @Test
    void aHandshakeIsGivenTenSeconds() {
        Link silent = bed.network.connect(bed.server::accept, Faults.NONE);
        assertThat(((Packet.Goodbye) answer(bed, silent)).reason()).contains("over 10 seconds");
        assertThat(Duration.ofNanos(bed.network.nanos()).toSeconds()).isEqualTo(10);
    }
}
