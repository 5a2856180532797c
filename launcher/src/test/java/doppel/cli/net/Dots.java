package doppel.cli.net;

import static doppel.common.state.Audience.EVERYONE;
import static doppel.common.state.Audience.OWNER;
import static doppel.common.state.Audience.SERVER;

import doppel.client.connection.ClientGame;
import doppel.common.DoppelException;
import doppel.common.game.Predictor;
import doppel.common.math.Fixed;
import doppel.common.state.Command;
import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Reference;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.state.Trajectory;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import doppel.server.game.Summary;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tiny game that is not Doom: players push dots about a field of crumbs that wander, vanish and come back. */
public final class Dots implements Game, ClientGame {
    static final int FIELD = 8192;
    static final int RATE = 35;
    static final int MAX_PUSH = 10;

    private final int crumbs;

    public Dots(int crumbs) {
        this.crumbs = crumbs;
    }

    /** A player's dot, or with no owner a crumb. */
    public static final class Dot extends Row {
        private static final Layout.Builder FIELDS = Layout.named("dots");
        public static final Field X = FIELDS.length("x", EVERYONE);
        public static final Field Y = FIELDS.length("y", EVERYONE);
        static final Field STEPS = FIELDS.integer("steps", OWNER);
        static final Field SECRET = FIELDS.integer("secret", SERVER);
        static final Field SEAT = FIELDS.owner("seat");
        public static final Layout LAYOUT = FIELDS.position(X, Y, Fixed.of(512)).build();

        Dot(Table table, int slot) {
            super(table, slot);
        }

        public int x() {
            return get(X);
        }

        int y() {
            return get(Y);
        }

        /** How many commands have moved it. */
        public int steps() {
            return get(STEPS);
        }

        int seat() {
            return get(SEAT);
        }

        void place(int x, int y) {
            set(X, x);
            set(Y, y);
        }

        void write(Field field, int value) {
            set(field, value);
        }
    }

    /** The one row that has no place: the map's name, the dice and a gate that moves. */
    static final class Board extends Row {
        private static final Layout.Builder FIELDS = Layout.named("board");
        static final Field MAP = FIELDS.text("map", EVERYONE);
        static final Field DICE = FIELDS.integer("dice", SERVER);
        static final Field NEWS = FIELDS.integer("news", SERVER);
        static final Trajectory GATE = FIELDS.trajectory(FIELDS.length("gate", EVERYONE));
        static final Layout LAYOUT = FIELDS.build();

        Board(Table table, int slot) {
            super(table, slot);
        }

        int roll(int bound) {
            set(DICE, get(DICE) * 1_103_515_245 + 12_345);
            return (get(DICE) >>> 8) % bound;
        }

        int nextNews() {
            set(NEWS, get(NEWS) + 1);
            return get(NEWS);
        }

        void moveGate() {
            int to = Fixed.of(roll(128));
            set(GATE, get(GATE), to > get(GATE) ? Fixed.of(4) : Fixed.of(-4), world().tic(), to);
        }

        String map() {
            return text(MAP);
        }

        void setMap(String map) {
            set(MAP, map);
        }
    }

    private static final Layout.Builder NEWS_FIELDS = Layout.named("news");
    static final Field NEWS_NUMBER = NEWS_FIELDS.integer("number", EVERYONE);
    static final Layout NEWS = NEWS_FIELDS.build();
    static final Layout CRUNCH = Layout.named("crunch").build();

    public static final Schema SCHEMA = Schema.of(
            "dots",
            RATE,
            List.of(Dot.LAYOUT, Board.LAYOUT),
            List.of(NEWS, CRUNCH),
            List.of(new Schema.Control("dx", -MAX_PUSH, MAX_PUSH), new Schema.Control("dy", -MAX_PUSH, MAX_PUSH)));

    public static Rows<Dot> dots(World world) {
        return new Rows<>(world, Dot.LAYOUT, Dot::new);
    }

    public static Optional<Dot> dotOf(World world, int seat) {
        Table table = world.table(Dot.LAYOUT);
        for (int slot = 0; slot < table.slots(); slot++) {
            if (table.has(slot) && table.owner(slot) == seat) {
                return Optional.of(new Dot(table, slot));
            }
        }
        return Optional.empty();
    }

    private static Board board(World world) {
        return new Rows<>(world, Board.LAYOUT, Board::new).get(0);
    }

    private static int pushed(int position, int push) {
        return Math.max(0, Math.min(Fixed.of(FIELD), position + Fixed.of(push) / 3));
    }

    @Override
    public Schema schema() {
        return SCHEMA;
    }

    @Override
    public void start(World world) {
        fill(world, "first");
    }

    private void fill(World world, String map) {
        Board board = new Rows<>(world, Board.LAYOUT, Board::new).create();
        board.setMap(map);
        Rows<Dot> dots = dots(world);
        for (int crumb = 0; crumb < crumbs; crumb++) {
            scatter(dots.create(), board);
        }
    }

    private static void scatter(Dot dot, Board board) {
        dot.place(Fixed.of(board.roll(FIELD)), Fixed.of(board.roll(FIELD)));
        dot.write(Dot.SECRET, 1 + board.roll(1000));
    }

    @Override
    public Rules open(World world, Stage stage) {
        Rows<Dot> dots = dots(world);
        Board board = board(world);
        return new Rules() {
            @Override
            public void join(Seat seat) {
                if (dotOf(world, seat.reference()).isEmpty()) {
                    Dot dot = dots.create();
                    scatter(dot, board);
                    dot.write(Dot.SEAT, seat.reference());
                }
            }

            @Override
            public void forget(Seat seat) {
                dotOf(world, seat.reference()).ifPresent(dots::remove);
            }

            @Override
            public void command(Seat seat, Command command) {
                Dot dot = dotOf(world, seat.reference()).orElseThrow();
                dot.place(pushed(dot.x(), command.value(0)), pushed(dot.y(), command.value(1)));
                dot.write(Dot.STEPS, dot.steps() + (command.value(0) != 0 ? 1 : 0));
            }

            @Override
            public void tic() {
                for (int slot = 0; slot < dots.slots(); slot++) {
                    if (dots.has(slot) && dots.get(slot).seat() == Reference.NONE) {
                        wander(dots.get(slot));
                    }
                }
                if (world.tic() % 10 == 0) {
                    board.moveGate();
                    stage.announce(new Event(NEWS).with(NEWS_NUMBER, board.nextNews()));
                }
            }

            private void wander(Dot crumb) {
                int luck = board.roll(600);
                if (luck == 0) {
                    stage.emit(new Event(CRUNCH), crumb.x(), crumb.y(), Fixed.of(1024), Reference.NONE);
                    dots.remove(crumb);
                    scatter(dots.create(), board);
                } else if (luck < 200) {
                    crumb.place(pushed(crumb.x(), board.roll(49) - 24), pushed(crumb.y(), board.roll(49) - 24));
                }
            }

            @Override
            public void travel(String map, World next) {
                if (map.equals("nowhere")) {
                    throw new DoppelException("there is no map nowhere");
                }
                fill(next, map);
            }

            @Override
            public Summary summary() {
                return new Summary(board.map(), "free", Map.of("dots", dots.count()));
            }
        };
    }

    @Override
    public Optional<Predictor> predictor(World world, Seat seat) {
        return Optional.of(new Guess(world, seat.reference()));
    }

    /** The predicted place of one's own dot. */
    static final class Guess implements Predictor {
        private final World world;
        private final int seat;
        int x;
        int y;

        Guess(World world, int seat) {
            this.world = world;
            this.seat = seat;
        }

        @Override
        public void reset() {
            Dot dot = dotOf(world, seat).orElseThrow();
            x = dot.x();
            y = dot.y();
        }

        @Override
        public void step(Command command, boolean replay) {
            x = pushed(x, command.value(0));
            y = pushed(y, command.value(1));
        }

        @Override
        public int fingerprint() {
            return 31 * x + y;
        }
    }
}
