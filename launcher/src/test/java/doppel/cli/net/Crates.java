package doppel.cli.net;

import static doppel.common.state.Audience.EVERYONE;

import doppel.client.connection.ClientGame;
import doppel.common.Release;
import doppel.common.game.Setting;
import doppel.common.state.Chat;
import doppel.common.state.Command;
import doppel.common.state.Event;
import doppel.common.state.Layout;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * A game in any number of editions. Each extra is a field, a table, an event and a control of that name, declared first
 * so that it moves everything else. The map has many crates; a push moves the first, and every tic changes the second.
 */
record Crates(Schema schema) implements Game, ClientGame {
    static final int COUNT = 3000;

    static Crates with(String... extras) {
        Layout.Builder crates = Layout.named("crates");
        List<Layout> own = new ArrayList<>();
        for (String extra : extras) {
            crates.integer(extra, EVERYONE);
            Layout.Builder layout = Layout.named(extra);
            layout.integer("x", EVERYONE);
            own.add(layout.build());
        }
        crates.integer("x", EVERYONE);
        crates.text("label", EVERYONE);
        return new Crates(Schema.of(
                "crates",
                35,
                Stream.concat(own.stream(), Stream.of(crates.build())).toList(),
                own,
                Stream.concat(Stream.of(extras), Stream.of("push"))
                        .map(name -> new Schema.Control(name, 0, 1))
                        .toList()));
    }

    static Table in(World world) {
        return world.table("crates").orElseThrow();
    }

    static int get(World world, int slot, String field) {
        return in(world).get(slot, in(world).layout().field(field).orElseThrow());
    }

    static void set(World world, int slot, String field, int value) {
        in(world).set(slot, in(world).layout().field(field).orElseThrow().index(), value);
    }

    private List<Layout> extras() {
        return schema.events().stream().filter(event -> event != Chat.LAYOUT).toList();
    }

    @Override
    public void start(World world) {
        SplittableRandom random = new SplittableRandom(1);
        for (int slot = 0; slot < COUNT; slot++) {
            set(world, in(world).create(), "x", slot == 0 ? 0 : random.nextInt());
            set(world, slot, "label", world.texts().intern("crate " + slot));
        }
        for (Layout extra : extras()) {
            set(world, 7, extra.name(), 77);
            world.table(extra).set(world.table(extra).create(), 0, 5);
        }
    }

    @Override
    public Optional<World> origin(String map) {
        World world = new World(schema);
        start(world);
        return Optional.of(world);
    }

    @Override
    public Optional<World> origin(Setting setting) {
        return origin(setting.map());
    }

    @Override
    public Rules open(World world, Stage stage) {
        return new Rules() {
            @Override
            public void command(Seat seat, Command command) {
                set(world, 0, "x", get(world, 0, "x") + command.value(extras().size()));
            }

            @Override
            public void tic() {
                set(world, 1, "x", world.tic());
                for (Layout extra : extras()) {
                    set(world, 1, extra.name(), -world.tic());
                    stage.announce(new Event(extra).with(extra.fields().get(0), 1));
                }
            }

            /** The third crate stands for a rule of a release that is still to come. */
            @Override
            public Release neededRelease() {
                return get(world, 2, "x") == 0 ? new Release(9, 1) : Release.V1_0;
            }
        };
    }
}
