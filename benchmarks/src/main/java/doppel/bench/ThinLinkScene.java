package doppel.bench;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.connection.NetStats;
import doppel.common.DoppelException;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.link.Faults;
import doppel.common.link.SimulatedNetwork;
import doppel.server.admission.Bans;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.room.Storage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.HdrHistogram.Histogram;

/** One player among a horde, over links good and bad. The clock is simulated, so the processor does not count. */
record ThinLinkScene(Workbench bench, Path wad, String map) {
    private static final Duration MILLISECOND = Duration.ofMillis(1);
    private static final int MODEM_BYTES_PER_SECOND = 7000;

    void run() {
        measure("56 kbit/s and 600 ms", Faults.lag(600, 0).withBytesPerSecond(MODEM_BYTES_PER_SECOND));
        measure("128 kbit/s, 100 ms and 30 ms jitter", Faults.lag(100, 30).withBytesPerSecond(16_000));
        measure("40 ms", Faults.lag(40, 0));
        measure("150 ms and 100 ms jitter", Faults.lag(150, 100));
        measure("80 ms, and a stall of 400 ms every 3 s", Faults.lag(80, 20).withStalls(400, 3000));
    }

    private void measure(String link, Faults faults) {
        DoomOptions options = DoomOptions.of(Mode.COOP)
                .withMap(map)
                .withSkill(4)
                .with(DoomOptions.GOD, true)
                .with(DoomOptions.WAKE, true);
        Room room = new Room(
                new DoomGame(bench.library.open(Workbench.IWAD, List.of(wad)), options),
                Optional.empty(),
                RoomSettings.DEFAULT,
                new Storage(new SaveFolder(bench.folder), null),
                Runnable::run);
        Server server = new Server(new Bans(null), Runnable::run);
        server.add(room);
        SimulatedNetwork network = new SimulatedNetwork(1);
        network.start(server::update, MILLISECOND);
        try (Client client = Workbench.client(
                network.connect(server::accept, faults), Login.of("one", null), bench.game(), Bots.fight(1))) {
            network.start(client::update, Duration.ofMillis(7));
            if (!network.runUntil(() -> client.state() == ConnectionState.IN_PLAY, Duration.ofMinutes(2))) {
                throw new DoppelException("the client of the benchmark could not join: " + client.reason());
            }
            NetStats before = client.stats();
            Histogram behind = new Histogram(3);
            network.start(
                    nanos -> behind.recordValue(
                            room.frame() - client.mirror().moment().frame()),
                    MILLISECOND);
            network.run(Duration.ofMillis((long) (bench.seconds * 1000)));
            double ticsPerSecond = room.game().schema().ticsPerSecond();
            bench.report(
                    wad.getFileName() + " " + map + " over " + link,
                    "framesPerSecond",
                    (client.stats().frames() - before.frames()) / bench.seconds,
                    "downBytesPerSecond",
                    (client.stats().bytesDown() - before.bytesDown()) / bench.seconds,
                    "medianAgeSeconds",
                    behind.getValueAtPercentile(50) / ticsPerSecond,
                    "maxAgeSeconds",
                    behind.getMaxValue() / ticsPerSecond);
        }
    }
}
