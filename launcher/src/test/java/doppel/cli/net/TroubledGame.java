package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.ConnectionState;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.link.Faults;
import doppel.common.link.SimulatedNetwork;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.room.RoomStatus;
import doppel.server.room.SaveSearch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** One game of {@link GameNightsTest}: its machines, what befalls them, and what must hold all the same. */
final class TroubledGame {
    static final int AUTOSAVE_SECONDS = 10;
    private static final int SECOND = Dots.SCHEMA.ticsPerSecond();
    private static final int LONGEST_OUTAGE_SECONDS = 14;

    /** A 56 kbit/s link. The room sends more than it carries, so its standby's copy waits in a queue. */
    private static final Faults SLOW = Faults.lag(200, 50).withBytesPerSecond(7000);

    private static final int SLOW_STANDBY_SECONDS = 3;

    private enum Trouble {
        HOST_KILLED,
        POWER_CUT,
        SERVER_RESTARTED,
        HOST_STALLS,
        PLAYER_STALLS,
        SPLIT,
        SAVE,
        LOAD,
        TAKE_OVER
    }

    private final SplittableRandom random;
    private final Village village;
    private final List<Village.Machine> players = new ArrayList<>();
    private final List<Village.Machine> servers = new ArrayList<>();
    private final List<String> story = new ArrayList<>();

    /** For each player who must not be set back, the furthest tic that they have seen. */
    private final Map<Village.Machine, Integer> furthest = new HashMap<>();

    private GameIdentity game;
    private String code;
    private int leastTic;

    TroubledGame(SimulatedNetwork network, Path home, SplittableRandom random) {
        this.random = random;
        village = new Village(
                network, RoomSettings.DEFAULT.withSaving(true, AUTOSAVE_SECONDS), home, random.nextBoolean());
        gather();
    }

    /** Brings three players to a server that has just started. Some will not host, are slow, or cannot be reached. */
    private void gather() {
        Room room = village.host.hosted().orElseThrow();
        game = room.identity();
        code = room.notes().code();
        servers.add(village.host);
        if (random.nextInt(4) == 0) {
            story.add("a dedicated standby");
            servers.add(village.standBy(village.newMachine("spare"), village.host));
        }
        for (String name : List.of("Ann", "Bob", "Cy")) {
            Village.Machine machine = village.newMachine(name);
            machine.behindNat = random.nextInt(4) == 0;
            boolean slow = random.nextInt(4) == 0;
            machine.faults = slow ? SLOW : machine.faults;
            boolean willing = random.nextInt(4) > 0;
            story.add(name
                    + (willing ? " willing" : "")
                    + (slow ? " slow" : "")
                    + (machine.behindNat ? " behind NAT" : ""));
            players.add(village.join(machine, willing));
        }
    }

    private Village.Machine host() {
        return village.hosts().stream()
                .max(Comparator.comparingInt(
                        machine -> machine.hosted().orElseThrow().playerCount()))
                .orElseThrow();
    }

    private Room room() {
        return host().hosted().orElseThrow();
    }

    /** Starts one trouble, which is over within {@link #LONGEST_OUTAGE_SECONDS}. */
    void strike() {
        Trouble trouble = Trouble.values()[random.nextInt(Trouble.values().length)];
        double seconds = random.nextDouble(1, LONGEST_OUTAGE_SECONDS);
        Village.Machine host = host();
        Village.Machine player = players.get(random.nextInt(players.size()));
        story.add("%s (host %s, player %s, %.1f s)".formatted(trouble, host, player, seconds));
        leastTic = room().world().tic();
        players.forEach(each -> furthest.put(each, 0));
        switch (trouble) {
            case HOST_KILLED -> killHost(host);
            case POWER_CUT -> cutPower();
            case SERVER_RESTARTED -> restartServer(host);
            case HOST_STALLS -> stall(host, seconds);
            case PLAYER_STALLS -> stall(player, seconds);
            case SPLIT -> split(player, seconds);
            case SAVE -> room().saves().save(anyName()).join();
            case LOAD -> load();
            case TAKE_OVER -> takeOver();
        }
    }

    private void killHost(Village.Machine host) {
        if (room().migration().hasStandby()) {
            host.kill();
            players.remove(host);
            furthest.remove(host);
        } else {
            cutPower();
        }
    }

    private void cutPower() {
        leastTic -= (AUTOSAVE_SECONDS + 1) * SECOND;
        startAgain(resumable());
        assertThat(village.host.hosted().orElseThrow().world().tic())
                .as("the tic after a crash")
                .isGreaterThanOrEqualTo(leastTic);
    }

    private Optional<Path> resumable() {
        return new SaveSearch(village.storage.saves(), village.settings.name(), List.of(code)).own();
    }

    private void startAgain(Optional<Path> save) {
        Stream.concat(players.stream(), servers.stream()).forEach(Village.Machine::kill);
        players.clear();
        servers.clear();
        furthest.clear();
        village.startHost(save);
        gather();
    }

    /** The first server comes back from its save, while the game has gone on without it. */
    private void restartServer(Village.Machine host) {
        if (village.host.dead && village.hosts().contains(host)) {
            village.startHost(resumable());
            servers.add(village.host);
        } else {
            killHost(host);
        }
    }

    /** One who wakes up may play on by themselves for a moment. */
    private void stall(Village.Machine machine, double seconds) {
        machine.stop(seconds);
        furthest.remove(machine);
    }

    /** Both sides may play on, and only one side's play can stay. */
    private void split(Village.Machine player, double seconds) {
        village.split(seconds, player, players.get(random.nextInt(players.size())));
        furthest.clear();
    }

    private String anyName() {
        return random.nextBoolean() ? SaveFolder.QUICKSAVE : "boss";
    }

    private void load() {
        SaveFolder saves = village.storage.saves();
        saves.findIn(game, anyName())
                .map(file -> SaveFile.read(file, Dots.SCHEMA))
                .ifPresent(save -> {
                    leastTic = save.world().tic();
                    furthest.clear();
                    room().controls().load(room().game(), saves.resumed(save));
                });
    }

    /** Everyone leaves this game for a new one, from the start of its demo. All games record under one name. */
    private void takeOver() {
        Path demo = village.storage.saves().path().resolve("match" + DemoRecorder.ENDING);
        room().broadcast().startRecording(demo);
        room().broadcast().finishRecording().join();
        try (Demo recorded = Demo.open(demo)) {
            Path fork = village.storage.saves().fileOf("fork");
            SaveFile.write(fork, new DemoCursor(recorded, Dots.SCHEMA).fork(), Optional.empty());
            startAgain(Optional.of(fork));
        }
    }

    /** Call it often. A migration may cost a second, and more only if it was to a slow standby. */
    void watch() {
        boolean slow = village.hosts().stream().anyMatch(host -> host.faults.equals(SLOW));
        int mostLost = SECOND * (slow ? SLOW_STANDBY_SECONDS : 1);
        furthest.replaceAll((player, tic) -> {
            int now = player.client.mirror().world().tic();
            assertThat(now).as("the tic that %s sees", player).isGreaterThanOrEqualTo(tic - mostLost);
            return now;
        });
    }

    void assertWhole() {
        for (Village.Machine player : players) {
            assertThat(player.client.state())
                    .as("%s: %s", player, player.client.reason())
                    .isEqualTo(ConnectionState.IN_PLAY);
        }
        assertThat(room().status().players())
                .extracting(RoomStatus.Player::name)
                .containsExactlyInAnyOrderElementsOf(
                        players.stream().map(player -> player.name).toList());
        assertThat(village.hosts())
                .as("other hosts that are players")
                .filteredOn(players::contains)
                .isSubsetOf(host());
        assertThat(room().identity().lineage()).isEqualTo(game.lineage());
        assertThat(room().world().tic()).isGreaterThan(leastTic);
    }

    @Override
    public String toString() {
        return String.join("; ", story);
    }
}
