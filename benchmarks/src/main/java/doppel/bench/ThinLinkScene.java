package doppel.bench;

import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.client.connection.NetStats;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.world.DoomSchema;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import java.nio.file.Path;
import java.util.List;
import org.HdrHistogram.Histogram;

/** One player among a horde, over links good and bad. A spectator on a clean link tells where the game is. */
record ThinLinkScene(Workbench bench, Path wad, String map) {
    private static final int MODEM_BYTES_PER_SECOND = 7000;

    void run() {
        bench.library.remember(null, List.of(wad));
        measure("56 kbit/s and 600 ms", Faults.lag(600, 0).withBytesPerSecond(MODEM_BYTES_PER_SECOND));
        measure("128 kbit/s, 100 ms and 30 ms jitter", Faults.lag(100, 30).withBytesPerSecond(16_000));
        measure("80 ms, and a stall of 400 ms every 3 s", Faults.lag(80, 20).withStalls(400, 3000));
    }

    private void measure(String link, Faults faults) {
        try (Workbench.Served server = bench.serve("--file", wad.toString(), "--map", map, "--wake", "--god");
                BenchClients crowd = new BenchClients(4)) {
            Client client = crowd.add(Workbench.client(
                    new FaultyLink(bench.dial(server.address()), faults, System::nanoTime, 1),
                    Login.of("one", null),
                    bench.game(),
                    Bots.fight(1)));
            Client witness = crowd.add(new Client(
                    bench.dial(server.address()), Login.of("witness", null).asSpectator(), bench.game()));
            crowd.awaitPlay();
            NetStats before = client.stats();
            Histogram behind = new Histogram(3);
            double seconds = crowd.runUntil(
                    () -> {
                        behind.recordValue(Math.max(
                                0,
                                witness.mirror().moment().frame()
                                        - client.mirror().moment().frame()));
                        return false;
                    },
                    bench.seconds);
            double ticsPerSecond = DoomSchema.SCHEMA.ticsPerSecond();
            bench.report(
                    wad.getFileName() + " " + map + " over " + link,
                    "framesPerSecond",
                    (client.stats().frames() - before.frames()) / seconds,
                    "downBytesPerSecond",
                    (client.stats().bytesDown() - before.bytesDown()) / seconds,
                    "medianAgeSeconds",
                    behind.getValueAtPercentile(50) / ticsPerSecond,
                    "maxAgeSeconds",
                    behind.getMaxValue() / ticsPerSecond);
        }
    }
}
