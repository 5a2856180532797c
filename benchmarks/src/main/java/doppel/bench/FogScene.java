package doppel.bench;

import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.link.Faults;
import doppel.common.link.SimulatedNetwork;
import doppel.server.admission.Bans;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.room.Room;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * What fog adds to a room's tic. Sixteen bots fight as clients on a simulated network, and the fog is turned on and off
 * every few seconds, so that both figures come from one match and one compiler's work. Socket work is in neither.
 */
final class FogScene {
    private static final int PLAYERS = 16;
    private static final Faults LINK = Faults.lag(100, 10);
    private static final Duration TURN = Duration.ofSeconds(4);

    /** The first frames after a change send or take away every hidden row at once, which a real match does not. */
    private static final Duration SETTLING = Duration.ofMillis(300);

    private static final class Tally {
        long nanos;
        long tics;
        long bytes;
        long rivals;
        long rivalsSent;

        double microsPerTic() {
            return nanos / 1e3 / tics;
        }
    }

    private final Workbench bench;
    private final String scene;
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final Server server = new Server(new Bans(null), Runnable::run);
    private final Room room;
    private final List<Client> clients = new ArrayList<>();
    private Tally tally = new Tally();

    private FogScene(Workbench bench, String iwad, String map) {
        this.bench = bench;
        scene = PLAYERS + " fighting bots on " + map + " of " + iwad;
        DoomOptions options = DoomOptions.of(Mode.DEATHMATCH)
                .withMap(map)
                .orSeed(1)
                .with(DoomOptions.NO_MONSTERS, true)
                .with(DoomOptions.NO_EXIT, true);
        room = bench.room(
                new DoomGame(bench.library.open(iwad, List.of()), options), RoomSettings.DEFAULT.withSaving(false, 0));
    }

    static void run(Workbench bench) {
        new FogScene(bench, "freedm.wad", "MAP12").measure();
        new FogScene(bench, Workbench.IWAD, "MAP28").measure();
    }

    private void measure() {
        server.add(room);
        network.start(this::step, Duration.ofMillis(2));
        for (int number = 0; number < PLAYERS; number++) {
            Login login = Login.of("bot" + number, null);
            Client client =
                    Workbench.client(network.connect(server::accept, LINK), login, bench.game(), Bots.fight(number));
            network.start(client::update, Duration.ofMillis(14));
            clients.add(client);
        }
        alternate(bench.warmUpSeconds, new Tally(), new Tally());
        Tally clear = new Tally();
        Tally fogged = new Tally();
        alternate(bench.seconds, clear, fogged);
        bench.report(
                scene,
                "ticMicros",
                clear.microsPerTic(),
                "foggedTicMicros",
                fogged.microsPerTic(),
                "addedPercent",
                100 * (fogged.microsPerTic() / clear.microsPerTic() - 1),
                "rivalsHiddenPercent",
                100 - 100.0 * fogged.rivalsSent / fogged.rivals,
                "bytesRatio",
                (double) fogged.bytes / fogged.tics / ((double) clear.bytes / clear.tics));
    }

    private void step(long now) {
        int frame = room.frame();
        long start = Gauges.threadCpuNanos();
        server.update(now);
        if (room.frame() != frame) {
            tally.nanos += Gauges.threadCpuNanos() - start;
            tally.tics++;
        }
    }

    private void alternate(double seconds, Tally clear, Tally fogged) {
        long end = System.nanoTime() + (long) (seconds * 1e9);
        do {
            play("off", clear);
            play("on", fogged);
        } while (System.nanoTime() < end);
    }

    private void play(String fog, Tally into) {
        room.controls().set(DoomOptions.FOG.key(), fog);
        tally = new Tally();
        network.run(SETTLING);
        tally = into;
        long bytes = bytesDown();
        network.run(TURN);
        into.bytes += bytesDown() - bytes;
        for (Client client : clients) {
            DoomWorld mirror = new DoomWorld(client.mirror().world());
            into.rivals += PLAYERS - 1;
            into.rivalsSent += mirror.players().stream()
                            .filter(player -> player.body() != null)
                            .count()
                    - 1;
        }
    }

    private long bytesDown() {
        return clients.stream().mapToLong(client -> client.stats().bytesDown()).sum();
    }
}
