package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.common.Release;
import doppel.common.Versions;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.Progress;
import doppel.common.link.Faults;
import doppel.common.link.Link;
import doppel.common.migration.Dialer;
import doppel.common.migration.ReplicaCopy;
import doppel.common.migration.Successor;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.text.BundledText;
import doppel.common.wire.Migration;
import doppel.server.game.RoomSettings;
import doppel.server.page.ServerPage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A client and a server whose editions of one game differ. */
class OtherSchemaTest {
    /** Long enough for the audits to go round every table. */
    private static final double AUDIT_SECONDS = 4;

    @TempDir
    Path folder;

    static Stream<Arguments> editions() {
        return Stream.of(
                Arguments.argumentSet("a newer server", Crates.with("paint"), Crates.with()),
                Arguments.argumentSet("a newer client", Crates.with(), Crates.with("paint")),
                Arguments.argumentSet("each with its own", Crates.with("paint", "rust"), Crates.with("rust", "moss")));
    }

    private Testbed bed(Crates server, ClientGame client) {
        return new Testbed(server, client, RoomSettings.DEFAULT, Optional.empty(), folder, 1);
    }

    private static List<Integer> places(World world) {
        return IntStream.range(2, Crates.COUNT)
                .mapToObj(slot -> Crates.get(world, slot, "x"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("editions")
    void aClientJoinsByDifferenceAndPlays(Crates server, Crates client) {
        Testbed bed = bed(server, client);
        Testbed.Guest ann = bed.join("Ann", Faults.lag(20, 0));
        long whole = bed(server, () -> client.schema())
                .join("Bob", Faults.lag(20, 0))
                .client()
                .stats()
                .bytesDown();

        assertThat(ann.client().stats().bytesDown()).isLessThan(whole / 10);
        assertThat(ann.world().schema()).isSameAs(client.schema());
        assertThat(places(ann.world())).isEqualTo(places(bed.room.world()));

        int[] push = new int[client.schema().command().size()];
        push[push.length - 1] = 1;
        ann.client().steerWith((world, seat) -> push::clone);
        bed.run(1);
        assertThat(Crates.get(ann.world(), 0, "x")).isBetween(25, 35);
    }

    @ParameterizedTest
    @MethodSource("editions")
    void auditsPassASoundMirrorAndMendADamagedOne(Crates server, Crates client) {
        Testbed bed = bed(server, client);
        Testbed.Guest ann = bed.join("Ann", Faults.lag(20, 0));
        bed.run(AUDIT_SECONDS);
        assertThat(ann.client().stats().mends()).isZero();

        IntStream.range(2, Crates.COUNT).forEach(slot -> Crates.set(ann.world(), slot, "x", 1));
        bed.run(AUDIT_SECONDS);

        assertThat(ann.client().stats().mends()).isEqualTo(1);
        assertThat(places(ann.world())).isEqualTo(places(bed.room.world()));
    }

    @ParameterizedTest
    @MethodSource("editions")
    void aDemoHasAllThatWasSentWhetherItStartsBeforeOrDuringPlay(Crates server, Crates client) {
        Testbed bed = bed(server, client);
        Testbed.Guest ann = bed.connect(Testbed.login("Ann"), Faults.lag(20, 0));
        for (String name : List.of("before", "during")) {
            Path file = folder.resolve(name + ".demo.zip");
            ann.client().startRecording(file);
            bed.run(2);
            ann.client().finishRecording().join();

            try (Demo demo = Demo.open(file)) {
                demo.verify(Progress.NONE);
                DemoCursor cursor = new DemoCursor(demo, server.schema());
                cursor.advanceTo(demo.meta().lastTic());
                World last = cursor.mirror().world();
                assertThat(Crates.get(last, 1, "x"))
                        .isEqualTo(ann.world().tic())
                        .isGreaterThan(35);
                assertThat(places(last)).isEqualTo(places(bed.room.world()));
                if (last.table("paint").isPresent()) {
                    assertThat(Crates.get(last, 7, "paint")).isEqualTo(77);
                    assertThat(Crates.get(last, 1, "paint")).isEqualTo(-last.tic());
                    assertThat(last.table("paint").orElseThrow().count()).isEqualTo(1);
                }
            }
        }
    }

    private boolean standsBy(Crates server, Crates client) {
        Testbed bed = bed(server, client);
        Dialer nowhere = contact -> bed.network.connect(Link::close, Faults.lag(20, 0));
        bed.room.migration().allow();
        // Any port that answers will do for a standby's.
        bed.server.profile().setDialer(contact -> bed.network.connect(bed.server::accept, Faults.NONE));
        Client ann = bed.connect(Testbed.login("Ann"), Faults.lag(20, 0)).client();
        ann.followGame(null, nowhere);
        ann.offerToHost(new Successor() {
            @Override
            public Migration.Volunteer standBy(Migration.Ask ask) {
                return new Migration.Volunteer(1, "", "", "");
            }

            @Override
            public Supplier<Link> takeOver(
                    ReplicaCopy replica,
                    Migration.Succession succession,
                    Optional<Migration.Contact> former,
                    Dialer dialer) {
                throw new AssertionError("the host is not lost");
            }

            @Override
            public void close() {}
        });
        bed.run(3);
        assertThat(ann.state()).isEqualTo(ConnectionState.IN_PLAY);
        return bed.room.migration().hasStandby();
    }

    @Test
    void aClientStandsByOnlyForAWorldThatItCanHoldWhole() {
        Schema own = Crates.with().schema();
        Schema later = new Schema(
                own.game(), own.ticsPerSecond(), own.tables(), own.events(), own.command(), new Release(9, 1));

        assertThat(standsBy(Crates.with(), Crates.with("paint"))).isTrue();
        assertThat(standsBy(Crates.with("paint"), Crates.with())).isFalse();
        assertThat(standsBy(new Crates(later), Crates.with())).isFalse();
    }

    @Test
    void theProgramAndTheBrowsersClientNameOneRelease() {
        assertThat(Versions.PROGRAM).startsWith(Release.CURRENT + ".");
        assertThat(BundledText.lines(ServerPage.class, "doppel.js"))
                .contains("const RELEASE = { major: %d, minor: %d };"
                        .formatted(Release.CURRENT.major(), Release.CURRENT.minor()));
    }

    @Test
    void aWorldThatComesToNeedALaterReleaseSendsAClientAwayUnseenAndKeepsItOut() {
        Testbed bed = bed(Crates.with(), Crates.with());
        Testbed.Guest ann = bed.join("Ann", Faults.lag(20, 0));

        Crates.set(bed.room.world(), 2, "x", 0);
        Testbed.Guest bob = bed.connect(Testbed.login("Bob"), Faults.lag(20, 0));
        bed.run(1);

        assertThat(Crates.get(ann.world(), 2, "x")).isNotZero();
        assertThat(bob.client().mirror().hasWorld()).isFalse();
        for (Client client : List.of(ann.client(), bob.client())) {
            assertThat(client.state()).isEqualTo(ConnectionState.VERSION_MISMATCH);
            assertThat(client.reason()).contains("needs Doppel 9.1 or later", Release.CURRENT.toString());
        }
    }
}
