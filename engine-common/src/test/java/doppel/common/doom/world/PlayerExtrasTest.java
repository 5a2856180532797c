package doppel.common.doom.world;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Release;
import doppel.common.doom.map.TestMap;
import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.state.World;
import org.junit.jupiter.api.Test;

/** With a field added to the table, as a later feature would. */
class PlayerExtrasTest {
    private final Layout.Builder fields = Layout.named(PlayerExtras.LAYOUT.name());
    private final Field seat = fields.owner("seat");
    private final Field lives = fields.integer("lives", Audience.OWNER);
    private final DoomWorld doom = worldWith(fields.build());
    private final Table table = doom.world().table(PlayerExtras.LAYOUT);

    private static DoomWorld worldWith(Layout extras) {
        Schema stock = DoomSchema.SCHEMA;
        World world = new World(new Schema(
                stock.game(),
                stock.ticsPerSecond(),
                stock.tables().stream()
                        .map(layout -> layout.name().equals(extras.name()) ? extras : layout)
                        .toList(),
                stock.events(),
                stock.command(),
                Release.CURRENT));
        Level.write(new TestMap().room(64).build(), world);
        DoomWorld.createMatch(world, 0);
        return new DoomWorld(world);
    }

    private Player join() {
        return doom.createPlayer(doom.seats().create());
    }

    @Test
    void aPlayerHasNoRowUntilAFieldIsWrittenAndThenOwnsIt() {
        Player ann = join();
        Player bob = join();
        assertThat(bob.extras().get(lives)).isZero();
        assertThat(table.count()).isZero();

        bob.extras().set(lives, 3);

        assertThat(bob.extras().get(lives)).isEqualTo(3);
        assertThat(ann.extras().get(lives)).isZero();
        assertThat(table.count()).isOne();
        assertThat(table.get(bob.slot(), seat)).isEqualTo(bob.seat());
        ann.extras().remove();
        bob.extras().remove();
        assertThat(table.count()).isZero();
    }

    @Test
    void theNextPlayerInASlotInheritsNothing() {
        Player ann = join();
        ann.extras().set(lives, 3);
        Seat left = doom.seats().get(ann.slot());
        doom.players().remove(ann);
        doom.seats().remove(left);

        Player bob = join();

        assertThat(bob.slot()).isZero();
        assertThat(bob.extras().get(lives)).isZero();
        bob.extras().set(lives, 1);
        assertThat(bob.extras().get(lives)).isOne();
    }
}
