package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.embed.GameGuest;
import doppel.common.DoppelException;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.game.Setting;
import doppel.common.link.Faults;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.migration.ReplicaCopy;
import doppel.common.migration.Successor;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.Migration;
import doppel.server.embed.GameHost;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What joins, hitches and changes of seat must not lose or let through. */
class ComingAndGoingTest {
    @TempDir
    Path folder;

    private static Login watching(String name) {
        return Testbed.login(name).asSpectator();
    }

    @Test
    void aClientThatStoodStillDoesNotBlameTheServer() {
        Testbed bed = Testbed.ofDots(10, RoomSettings.DEFAULT, folder);
        Testbed.Guest ann = bed.join("Ann", Faults.lag(30, 0));

        ann.runner().freeze(Duration.ofSeconds(20));
        bed.run(22);

        assertThat(ann.client().state()).as(ann.client().reason()).isEqualTo(ConnectionState.IN_PLAY);
    }

    @Test
    void watchingALockedRoomIsNoWayToPlayInIt() {
        Testbed bed = Testbed.ofDots(10, RoomSettings.DEFAULT, folder);
        bed.room.quorum().setLocked(true);
        bed.awaitPlay(bed.connect(watching("Eve"), Faults.NONE));

        Testbed.Guest eve = bed.connect(Testbed.login("Eve"), Faults.NONE);
        bed.run(1);

        assertThat(eve.client().reason()).contains("locked");
    }

    @Test
    void aBodyIsNotGivenToSomeoneWhoCouldNotKeepIt() {
        Testbed bed = Testbed.ofDots(10, RoomSettings.DEFAULT, folder);
        bed.join("Ann", Faults.NONE).client().close();
        bed.awaitPlay(bed.connect(watching("Bob"), Faults.NONE));
        bed.awaitPlay(bed.connect(Login.of("Cat", null), Faults.NONE));

        assertThatThrownBy(() -> bed.room.controls().giveBody("Ann", "Bob")).hasMessageContaining("spectator");
        assertThatThrownBy(() -> bed.room.controls().giveBody("Ann", "Cat")).hasMessageContaining("guest");
    }

    @Test
    void savesOfAnEmptyRoomAreNotKeptForWhoeverComesNext() {
        Testbed bed = Testbed.ofDots(10, RoomSettings.DEFAULT, folder);
        assertThat(bed.room.saves().save("before")).isCompleted();
        bed.run(1);

        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        assertThat(bed.room.saves().save("after")).isCompleted();
        bed.run(1);

        assertThat(ann.chat()).containsExactly("Ann joined", "Saved as after");
    }

    @Test
    void aDamagedCopyOfTheMapOnlyCostsAWholeBaseline() {
        ClientGame damaged = new ClientGame() {
            @Override
            public Schema schema() {
                return Dots.SCHEMA;
            }

            @Override
            public Optional<World> origin(Setting setting) {
                throw new DoppelException("first.map is damaged");
            }
        };
        Testbed bed = new Testbed(new Dots(10), damaged, RoomSettings.DEFAULT, Optional.empty(), folder, 1);

        bed.assertConverges(List.of(bed.join("Ann", Faults.NONE)));
    }

    @Test
    void halfACharacterInATextLeavesTheMirrorEqual() {
        Testbed bed = Testbed.ofDots(10, RoomSettings.DEFAULT, folder);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);

        Seat.in(bed.room.world()).get(0).setValue("motto", "cut " + Character.highSurrogate(0x1F600));

        bed.assertConverges(List.of(ann));
    }

    @Test
    void aStandbyThatCannotTakeOverMakesWayForTheNext() {
        Village village = new Village(1, RoomSettings.DEFAULT, folder);
        Village.Machine ann = village.join("Ann", true);
        Village.Machine bob = village.join("Bob", true);
        ann.client.offerToHost(new Successor() {
            @Override
            public Migration.Volunteer standBy(Migration.Ask ask) {
                return new Migration.Volunteer(ann.port, "", "", "");
            }

            @Override
            public Supplier<Link> takeOver(
                    ReplicaCopy replica,
                    Migration.Succession succession,
                    Optional<Migration.Contact> former,
                    Dialer dialer) {
                throw new DoppelException("the game's files are gone");
            }

            @Override
            public void close() {
                ann.dead = true;
            }
        });

        village.host.kill();
        village.run(3);

        assertThat(ann.client.reason()).contains("the game's files are gone");
        assertThat(village.assertTogether(bob)).isSameAs(bob);
    }

    @Test
    void whatWasSaidToAnEmptyRoomIsNotKeptForWhoeverComesNext() {
        Testbed bed = Testbed.ofDots(10, RoomSettings.DEFAULT, folder);
        bed.room.controls().say("anybody?");
        bed.run(1);

        assertThat(bed.join("Ann", Faults.NONE).chat()).containsExactly("Ann joined");
    }

    @Test
    void chatThatIsStillWaitingArrivesWhenTheServerQuits() {
        Testbed bed = Testbed.ofDots(10, RoomSettings.DEFAULT.withRate(500), folder);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        List<String> lines = IntStream.range(0, 100)
                .mapToObj(number -> number + "!".repeat(400))
                .toList();
        lines.forEach(bed.room.controls()::say);
        bed.run(0.1);
        bed.room.controls().say("goodnight");
        bed.server.close("the host has quit", false);
        bed.run(0.1);

        assertThat(ann.chat()).containsSequence(lines).endsWith("goodnight");
        assertThat(ann.client().reason()).isEqualTo("the host has quit");
    }

    @Test
    void aStandbyThatTookOverAutosavesWhenItLeaves() {
        Village village = new Village(1, RoomSettings.DEFAULT.withSaving(true, 300), folder);
        Village.Machine ann = village.join("Ann", true);
        village.host.kill();
        village.run(3);
        int tic = ann.hosted().orElseThrow().world().tic();
        ann.client.close();

        assertThat(SaveFile.read(new SaveFolder(folder).newest(save -> true).orElseThrow())
                        .world()
                        .tic())
                .isEqualTo(tic);
    }

    @Test
    void theHostsOwnPlayerCannotBeBanned() {
        Dots dots = new Dots(0);
        try (GameHost host = new GameHost(dots, folder);
                GameGuest ann = new GameGuest(host.connect(), Testbed.login("Ann"), dots)) {
            ann.runUntil(() -> ann.client().state() == ConnectionState.IN_PLAY);

            assertThatThrownBy(() -> host.command("ban Ann")).hasMessage("Ann is the host, and cannot be banned");
            assertThat(host.command("bans")).isEqualTo("nobody is banned");
        }
    }
}
