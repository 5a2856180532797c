package doppel.cli.net;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.Client;
import doppel.common.link.Faults;
import doppel.common.mirror.Mirror;
import doppel.common.state.Audience;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.tv.TvGame;
import doppel.server.tv.TvRelay;
import doppel.server.tv.TvSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A game of {@link Dots} with one player, and what is needed to judge a broadcast of it. */
final class Studio {
    static final int SECOND = Dots.RATE;

    final Village village;
    final Village.Machine ann;

    /** By frame number, a hash of all that is not the server's alone, taken from the room itself. */
    private final Map<Integer, Long> truth = new HashMap<>();

    private final List<Village.Machine> hosts = new ArrayList<>();

    Studio(Path folder) {
        village = new Village(1, RoomSettings.DEFAULT, folder);
        village.network.start(
                nanos -> Stream.concat(Stream.of(village.host), hosts.stream())
                        .flatMap(machine -> machine.hosted().stream())
                        // The frame in which a map changes has two worlds, and a viewer is shown the first.
                        .forEach(room -> truth.computeIfAbsent(room.frame(), frame -> hash(room.world()))),
                ofMillis(1));
        ann = village.join("Ann", false);
    }

    Village.Machine standby(String name) {
        hosts.add(village.join(name, true));
        return hosts.get(hosts.size() - 1);
    }

    void restartHost() {
        village.host.kill();
        village.run(3);
        truth.clear();
        village.startHost(Optional.empty());
    }

    Room room() {
        return village.host.hosted().orElseThrow();
    }

    static long hash(World world) {
        long hash = world.tic();
        for (String name : List.of("dots", "board")) {
            Table table = world.table(name).orElseThrow();
            for (int slot = 0; slot < table.slots(); slot++) {
                hash = table.hash(hash, slot, Audience.OWNER);
            }
        }
        return hash;
    }

    void assertTrue(Mirror mirror, int frame) {
        assertThat(hash(mirror.world())).as("the world at frame %d", frame).isEqualTo(truth.get(frame));
    }

    static TvSettings delayed(int seconds) {
        return new TvSettings("", seconds, 1 << 24, 100, Optional.empty(), true, Optional.empty());
    }

    record Station(Village.Machine machine, TvRelay relay) {}

    Station relay(Village.Machine source, TvSettings settings) {
        Village.Machine machine = village.newMachine("relay");
        return new Station(machine, village.relay(machine, source, "relay", TvGame.of(new Dots(0)), settings));
    }

    /** A viewer, with the numbers of the running frames that it has had. Each is checked as it comes. */
    record Watcher(Village.Machine machine, List<Integer> frames) {
        Client client() {
            return machine.client;
        }

        int frame() {
            return client().tv().orElseThrow().frame();
        }
    }

    Watcher watch(String name, Station station, Faults faults) {
        Village.Machine machine = village.newMachine(name);
        machine.faults = faults;
        Watcher watcher =
                new Watcher(village.connect(machine, Testbed.login(name), station.machine(), false), new ArrayList<>());
        Mirror mirror = machine.client.mirror();
        mirror.addListener(new Mirror.Listener() {
            @Override
            public void frameApplied() {
                if (!mirror.moment().paused()) {
                    watcher.frames().add(watcher.frame());
                    assertTrue(mirror, watcher.frame());
                }
            }
        });
        return watcher;
    }
}
