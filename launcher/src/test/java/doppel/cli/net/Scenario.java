package doppel.cli.net;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.SaveFile;
import doppel.common.archive.StoredFile;
import doppel.common.game.Pilot;
import doppel.common.link.Faults;
import doppel.common.mirror.Mirror;
import doppel.common.state.Audience;
import doppel.common.state.Change;
import doppel.common.state.Field;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One seeded run of any game, which checks the stream's promises as it goes. */
final class Scenario {
    private static final int[] RATES = {1000, 2000, 8000, 32000};
    private static final int MAX_QUEUED_BYTES = 64_000;

    /** A burst of two frames' allowance, one overdraft, and the player's own rows. */
    private static final int BURST_BYTES = 700;

    /** Budgets are judged from the first frame of a world, as its baseline goes outside them. */
    private static final class Watch {
        final Testbed.Guest guest;
        final int firstLine;
        long sinceNanos = -1;
        long sinceBytes;

        Watch(Testbed.Guest guest, int firstLine) {
            this.guest = guest;
            this.firstLine = firstLine;
        }
    }

    private final SplittableRandom random;
    private final Testbed bed;
    private final ClientGame clientGame;
    private final Supplier<Pilot.Factory> pilots;
    private final List<String> maps;
    private final int rate;
    private final Path demo;
    private final Map<String, Watch> watches = new TreeMap<>();
    private int lines;

    Scenario(
            Game game,
            ClientGame clientGame,
            Supplier<Pilot.Factory> pilots,
            List<String> maps,
            int seed,
            Path folder) {
        this.random = new SplittableRandom(seed);
        this.rate = RATES[random.nextInt(RATES.length)];
        this.pilots = pilots;
        this.clientGame = clientGame;
        this.maps = maps;
        this.demo = folder.resolve("all.demo.zip");
        this.bed = new Testbed(game, clientGame, RoomSettings.DEFAULT.withRate(rate), Optional.empty(), folder, seed);
        bed.room.broadcast().startRecording(demo);
    }

    void play(int moves) {
        for (int move = 0; move < moves; move++) {
            act("P" + random.nextInt(5));
            bed.run(random.nextDouble());
            bed.room
                    .status()
                    .players()
                    .forEach(player -> assertThat(player.queuedBytes()).isLessThan(MAX_QUEUED_BYTES));
            watches.values().forEach(this::checkBudget);
        }
        bed.run(8);
        List<Testbed.Guest> guests =
                watches.values().stream().map(watch -> watch.guest).toList();
        bed.assertConverges(guests);
        say();
        watches.values().forEach(this::checkLines);
        guests.forEach(guest ->
                assertThat(guest.client().stats().mends()).as("failed audits").isZero());
        checkDemo();
    }

    private void act(String name) {
        Watch watch = watches.get(name);
        if (watch == null) {
            join(name);
            return;
        }
        switch (random.nextInt(12)) {
            case 0 -> {
                watch.guest.client().close();
                forget(name);
            }
            case 1 -> {
                watch.guest.link().cut();
                forget(name);
            }
            case 2 -> watch.guest.link().stall(random.nextInt(3000));
            case 3 -> watch.guest.runner().freeze(ofMillis(random.nextInt(1500)));
            case 4 -> bed.room.controls().travel(maps.get(random.nextInt(maps.size())));
            case 5 -> bed.room.saves().save("slot" + random.nextInt(2)).join();
            case 6 ->
                bed.saves.list().stream()
                        .map(StoredFile::file)
                        .sorted()
                        .findFirst()
                        .ifPresent(file -> bed.room
                                .controls()
                                .load(
                                        bed.room.game(),
                                        SaveFile.read(file, bed.room.game().schema())));
            case 7 -> bed.room.controls().setPaused(random.nextInt(3) == 0);
            default -> say();
        }
    }

    private void say() {
        bed.room.controls().say("line " + ++lines);
    }

    private void join(String name) {
        int bandwidth = random.nextBoolean() ? 0 : 6000 + random.nextInt(60_000);
        Faults faults = Faults.lag(random.nextInt(300), random.nextInt(100))
                .withStalls(random.nextInt(3) * 200, 6000)
                .withBytesPerSecond(bandwidth);
        Login login = Testbed.login(name);
        Testbed.Guest guest = bed.connect(random.nextInt(6) == 0 ? login.asSpectator() : login, faults);
        guest.client().steerWith(pilots.get());
        guest.client().mirror().addListener(new Secrecy(guest.client().mirror(), clientGame));
        bed.network.runUntil(() -> guest.client().state().compareTo(ConnectionState.CONNECTED) >= 0, ofSeconds(9));
        Watch watch = new Watch(guest, lines + 1);
        guest.client().onStateChange(state -> watch.sinceNanos = -1);
        watches.put(name, watch);
    }

    private void forget(String name) {
        watches.remove(name).guest.runner().stop();
    }

    private void checkBudget(Watch watch) {
        Client client = watch.guest.client();
        assertThat(client.state().isOver()).as(client.reason()).isFalse();
        if (client.state() != ConnectionState.IN_PLAY) {
            return;
        }
        // Time is counted in the frames that the client has seen, so that a burst after a stall is judged fairly.
        long nanos = TimeUnit.SECONDS.toNanos(client.mirror().moment().frame())
                / bed.room.game().schema().ticsPerSecond();
        if (watch.sinceNanos < 0) {
            watch.sinceNanos = nanos;
            watch.sinceBytes = client.stats().bytesDown();
        }
        double seconds = (nanos - watch.sinceNanos) / 1e9 + 0.3;
        assertThat(client.stats().bytesDown() - watch.sinceBytes)
                .as("bytes at a rate of %d", rate)
                .isLessThan((long) (rate * seconds) + BURST_BYTES);
    }

    private void checkLines(Watch watch) {
        bed.network.runUntil(() -> watch.guest.chat().contains("line " + lines), ofSeconds(10));
        List<Integer> heard = watch.guest.chat().stream()
                .filter(text -> text.startsWith("line "))
                .map(text -> Integer.parseInt(text.substring(5)))
                .toList();
        assertThat(heard).as("reliable events").isNotEmpty();
        assertThat(heard.get(0)).isLessThanOrEqualTo(watch.firstLine);
        assertThat(heard)
                .isEqualTo(IntStream.rangeClosed(heard.get(0), lines).boxed().toList());
    }

    private void checkDemo() {
        bed.room.broadcast().finishRecording().join();
        try (Demo recorded = Demo.open(demo)) {
            DemoCursor cursor = new DemoCursor(recorded, recorded.schema());
            cursor.advanceTo(Integer.MAX_VALUE);
            assertThat(cursor.mirror().world().hash())
                    .as("the server's demo")
                    .isEqualTo(bed.room.world().hash());
        }
    }

    /** Fails as soon as a mirror holds a field that its player may not see. */
    private static final class Secrecy implements Mirror.Listener {
        private final Mirror mirror;
        private final ClientGame game;
        private World origin;

        Secrecy(Mirror mirror, ClientGame game) {
            this.mirror = mirror;
            this.game = game;
        }

        @Override
        public void baseline(World world) {
            origin = game.origin(mirror.setting()).orElseGet(() -> new World(world.schema()));
            world.tables().forEach(table -> IntStream.range(0, table.slots()).forEach(slot -> check(table, slot)));
        }

        /** What the client read from its own file of the map was not sent. */
        private boolean isOwnCopy(Table table, int slot, Field field) {
            Table own = origin.tables().get(table.index());
            return own.has(slot) && own.get(slot, field) == table.get(slot, field);
        }

        @Override
        public void changed(Change change) {
            check(change.table(), change.slot());
        }

        private void check(Table table, int slot) {
            Audience clearance = table.owner(slot) == mirror.seat() ? Audience.OWNER : Audience.EVERYONE;
            for (Field field : table.layout().fields()) {
                if (field.audience().compareTo(clearance) > 0
                        && table.get(slot, field) != 0
                        && !isOwnCopy(table, slot, field)) {
                    throw new AssertionError(table.layout().name() + "." + field.name() + " was sent");
                }
            }
        }
    }
}
