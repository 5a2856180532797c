package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.net.Dots.Dot;
import doppel.common.link.Faults;
import doppel.common.link.LocalLink;
import doppel.common.math.Fixed;
import doppel.common.mirror.Mirror;
import doppel.common.state.Change;
import doppel.common.state.Command;
import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import doppel.server.game.Fog;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The netcode's side of a fog, in a game that is not Doom: the east half of the field of dots is secret. */
class HidingTest {
    private static final int MIDDLE = Fixed.of(Dots.FIELD / 2);

    @TempDir
    Path folder;

    private final Dots dots = new Dots(600);
    private boolean fogged = true;
    private List<Field> secretFields = List.of();

    private final Game game = new WrappedDots(dots, FoggedRules::new);

    /** Hides the east from all but Eve, and tells Ann only the hundreds of each tic's number. */
    private final class FoggedRules implements Rules, Fog {
        private final Rules plain;
        private final World world;
        private final Stage stage;

        FoggedRules(Rules plain, World world, Stage stage) {
            this.plain = plain;
            this.world = world;
            this.stage = stage;
        }

        @Override
        public void join(Seat seat) {
            plain.join(seat);
        }

        @Override
        public void command(Seat seat, Command command) {
            plain.command(seat, command);
        }

        @Override
        public void tic() {
            plain.tic();
            stage.emit(new Event(Dots.NEWS).with(Dots.NEWS_NUMBER, -world.tic()), 0, 0, Integer.MAX_VALUE, 0);
        }

        @Override
        public Fog fog() {
            return fogged ? this : null;
        }

        @Override
        public void secrets(Consumer<Row> rows) {
            Dots.dots(world).stream().filter(dot -> dot.x() > MIDDLE).forEach(rows);
        }

        @Override
        public boolean shows(Seat viewer, Row secret, int lagTics) {
            return viewer.name().equals("Eve");
        }

        @Override
        public List<Field> secretFields(Layout table) {
            return table == Dot.LAYOUT ? secretFields : List.of();
        }

        @Override
        public boolean perceives(Seat viewer, Event event) {
            if (viewer.name().equals("Ann") && event.is(Dots.NEWS)) {
                event.with(Dots.NEWS_NUMBER, event.get(Dots.NEWS_NUMBER) / 100 * 100);
            }
            return !viewer.name().equals("Bob");
        }
    }

    private Testbed open(int rate) {
        return new Testbed(game, dots, RoomSettings.DEFAULT.withRate(rate), Optional.empty(), folder, 1);
    }

    /** Joins, and notes each time that the mirror holds another's dot in the east. */
    private static Testbed.Guest spy(Testbed bed, List<Integer> leaks, List<World> baselines) {
        Testbed.Guest guest = bed.connect(Testbed.login("Ann"), Faults.lag(60, 20));
        guest.client().mirror().addListener(new Mirror.Listener() {
            @Override
            public void baseline(World world) {
                baselines.add(world);
                frameApplied();
            }

            @Override
            public void frameApplied() {
                Dots.dots(guest.world()).stream()
                        .filter(dot -> dot.x() > MIDDLE && dot.seat() != guest.seat())
                        .forEach(dot -> leaks.add(dot.slot()));
            }
        });
        bed.awaitPlay(guest);
        return guest;
    }

    /** At the low rate, most rows go by the sweep. */
    @ParameterizedTest
    @ValueSource(ints = {2000, 32_000})
    void hiddenRowsNeverArriveAndComeBackWhole(int rate) {
        Testbed bed = open(rate);
        List<Integer> leaks = new ArrayList<>();
        List<World> baselines = new ArrayList<>();
        Testbed.Guest ann = spy(bed, leaks, baselines);
        Testbed.Guest eve = bed.join("Eve", Faults.NONE);

        bed.run(15);

        assertThat(leaks).isEmpty();
        assertThat(Dots.dots(ann.world()).count()).isBetween(200, 400);
        assertThat(Dots.dotOf(ann.world(), ann.seat())).isPresent();
        bed.assertConverges(List.of(eve));
        fogged = false;
        bed.assertConverges(List.of(ann));
        assertThat(baselines).as("a failed audit brings a new baseline").hasSize(1);
    }

    @Test
    void aMaskedRowKeepsItsOpenFields() {
        secretFields = List.of(Dot.X);
        Testbed bed = open(32_000);
        List<Integer> leaks = new ArrayList<>();
        List<World> baselines = new ArrayList<>();
        Testbed.Guest ann = spy(bed, leaks, baselines);

        bed.run(8);
        bed.room.controls().setPaused(true);
        bed.run(4);

        assertThat(leaks).isEmpty();
        assertThat(Dots.dots(ann.world()).stream().map(Dot::y))
                .containsExactlyElementsOf(
                        Dots.dots(bed.room.world()).stream().map(Dot::y).toList());
        fogged = false;
        bed.assertConverges(List.of(ann));
        assertThat(baselines).hasSize(1);
    }

    @Test
    void aRowLeavesTheMirrorWhenTheFogComes() {
        fogged = false;
        Testbed bed = open(32_000);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        bed.room.controls().setPaused(true);
        bed.run(3);
        List<Change.Kind> changes = new ArrayList<>();
        ann.client().mirror().addListener(new Mirror.Listener() {
            @Override
            public void changed(Change change) {
                changes.add(change.kind());
            }
        });

        fogged = true;
        bed.run(0.1);

        assertThat(changes).hasSizeGreaterThan(200).containsOnly(Change.Kind.REMOVED);
    }

    @Test
    void eachViewerGetsTheirOwnVersionOfAPassingEvent() {
        Testbed bed = open(32_000);
        Testbed.Guest ann = bed.join("Ann", Faults.NONE);
        Testbed.Guest bob = bed.join("Bob", Faults.NONE);
        Testbed.Guest eve = bed.join("Eve", Faults.NONE);

        bed.run(7);

        assertThat(passingNews(ann)).containsOnly(-100, -200);
        assertThat(passingNews(bob)).isEmpty();
        assertThat(passingNews(eve)).contains(-101, -102, -103);
    }

    private static List<Integer> passingNews(Testbed.Guest guest) {
        return guest.events().stream()
                .filter(event -> event.is(Dots.NEWS))
                .map(event -> event.get(Dots.NEWS_NUMBER))
                .filter(number -> number < 0)
                .toList();
    }

    @Test
    void noCopyOfASaveIsSent() {
        Testbed bed = open(32_000);
        List<Packet.SaveCopy> copies = new ArrayList<>();
        bed.join("Ann", Faults.NONE).client().onSaveCopy(copies::add);

        bed.room.saves().save("fogged").join();
        bed.run(2);
        fogged = false;
        bed.room.saves().save("clear").join();
        bed.run(2);

        assertThat(copies).extracting(Packet.SaveCopy::name).containsExactly("clear");
    }

    @Test
    void aPlayerStandsByOnlyWhileThereIsNoFog() {
        Village village = new Village(1, RoomSettings.DEFAULT, folder, game, dots);
        var migration = village.host.hosted().orElseThrow().migration();
        Village.Machine ann = village.join("Ann", true);
        village.run(3);
        assertThat(migration.hasStandby()).isFalse();

        fogged = false;
        village.run(3);
        assertThat(migration.hasStandby()).isTrue();

        fogged = true;
        village.run(1);
        assertThat(migration.hasStandby()).isFalse();
        assertThat(ann.heard).anyMatch(line -> line.contains("there is fog"));

        fogged = false;
        village.run(3);
        village.host.kill();
        village.run(5);
        assertThat(village.assertTogether(ann)).isSameAs(ann);
    }

    @Test
    void aHostWhoCountsOnMigrationIsWarnedOfFogOnce() {
        Village village = new Village(1, RoomSettings.DEFAULT, folder, game, dots);
        LocalLink.Pair ends = LocalLink.pair(village.network::nanos);
        village.host.server.accept(ends.server());
        village.startClient(village.host, ends.client(), Testbed.login("Ann"), village.host, false);
        Village.Machine bob = village.join("Bob", true);
        village.run(3);

        assertThat(village.host.heard).containsOnlyOnce("No player can take this game over while it has fog");
        assertThat(bob.heard).noneMatch(line -> line.contains("fog"));
    }

    @Test
    void aDedicatedStandbyTakesAFoggedGameOver() {
        Village village = new Village(1, RoomSettings.DEFAULT, folder, game, dots);
        Village.Machine spare = village.standBy(village.newMachine("spare"), village.host);
        Village.Machine ann = village.join("Ann", true);
        village.run(3);

        village.host.kill();
        village.run(5);

        assertThat(village.assertTogether(ann)).isSameAs(spare);
    }
}
