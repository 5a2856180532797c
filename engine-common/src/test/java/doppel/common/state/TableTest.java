package doppel.common.state;

import static doppel.common.state.Audience.EVERYONE;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Release;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableTest {
    private final Layout.Builder fields = Layout.named("rows");
    private final Field height = fields.length("height", EVERYONE);
    private final Field label = fields.text("label", EVERYONE);
    private final Layout layout = fields.build();
    private final Schema schema = new Schema("test", 10, List.of(layout), List.of(), List.of(), Release.CURRENT);
    private final World world = new World(schema);
    private final Table table = world.table(layout);

    private List<String> commit() {
        List<String> changes = new ArrayList<>();
        world.commit(change -> changes.add(change.kind() + " " + change.slot() + " " + change.before(height.index())));
        return changes;
    }

    @Test
    void aCommitReportsEachRowOnceWithWhatItHeldBefore() {
        int slot = table.create();
        table.set(slot, height.index(), 5);
        world.commit();

        table.set(slot, height.index(), 6);
        table.set(slot, height.index(), 7);
        table.create();

        assertThat(commit()).containsExactly("UPDATED 0 5", "CREATED 1 0");
        assertThat(commit()).isEmpty();
    }

    @Test
    void aValueThatIsPutBackIsNoChange() {
        int slot = table.create();
        world.commit();

        table.set(slot, height.index(), 9);
        table.set(slot, height.index(), 0);

        assertThat(commit()).isEmpty();
    }

    @Test
    void theLowestSlotIsReusedAndOldReferencesDoNotFollow() {
        IntStream.range(0, 3).forEach(unused -> table.create());
        int old = table.reference(1);
        table.remove(2);
        table.remove(1);

        assertThat(table.create()).isEqualTo(1);
        assertThat(table.find(old)).isEqualTo(-1);
        assertThat(table.find(table.reference(1))).isEqualTo(1);
    }

    @Test
    void theHashGoesByTextAndNotByItsNumber() {
        World other = new World(schema);
        other.texts().intern("interned first");
        for (World each : List.of(world, other)) {
            each.table(layout)
                    .set(
                            each.table(layout).create(),
                            label.index(),
                            each.texts().intern("same"));
        }
        assertThat(other.hash()).isEqualTo(world.hash());

        table.set(0, label.index(), world.texts().intern("changed"));
        assertThat(other.hash()).isNotEqualTo(world.hash());
    }

    @Test
    void textsThatNoRowHoldsAreForgotten() {
        int kept = table.create();
        int changing = table.create();
        table.set(kept, label.index(), world.texts().intern("kept"));
        for (int number = 0; number < 50_000; number++) {
            table.set(changing, label.index(), world.texts().intern("text " + number));
            world.commit();
        }

        assertThat(world.texts().count()).isLessThan(20_000);
        World copy = world.copy();
        assertThat(copy.texts().get(table.get(kept, label))).isEqualTo("kept");
        assertThat(copy.texts().get(table.get(changing, label))).isEqualTo("text 49999");
    }

    @ParameterizedTest
    @CsvSource({"4, 9, 100", "4, 10, 100", "4, 12, 108", "4, 99, 120", "-4, 12, 92"})
    void aTrajectoryWaitsMovesAndStops(int speed, int tic, int expected) {
        assertThat(Trajectory.evaluate(100, speed, 10, 100 + 5 * speed, tic)).isEqualTo(expected);
    }
}
