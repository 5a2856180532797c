package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.connection.ConnectionState;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SaveWriter;
import doppel.common.archive.SavedGame;
import doppel.common.link.Faults;
import doppel.common.link.SimulatedNetwork;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.room.RoomStatus;
import doppel.server.room.SaveSearch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * One game of {@link LostGameTest}: its machines, what befalls them, and what must hold all the same. Each trouble comes
 * once the game has been whole for a while after the last.
 */
final class TroubledGame {
    private static final int AUTOSAVE_SECONDS = 6;
    private static final int SECOND = Dots.SCHEMA.ticsPerSecond();
    private static final int MOST_TROUBLES = 4;
    private static final int LONGEST_OUTAGE_SECONDS = 14;

    /** The longest outage, and then the time to find one another. */
    private static final int SETTLING_SECONDS = 32;

    /** A 56 kbit/s link. A busy room sends more than it carries. */
    private static final Faults SLOW = Faults.lag(200, 50).withBytesPerSecond(7000);

    /** Hosts that are this close count as level, and either may stay. */
    private static final long LEVEL_SECONDS = 2;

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
    private final WatchedFolder files;
    private final Village village;
    private final boolean busy;
    private final List<Village.Machine> players = new ArrayList<>();
    private final List<Village.Machine> servers = new ArrayList<>();
    private final List<String> story = new ArrayList<>();

    /** For each player who must not be set back, the tic that they saw last. */
    private final Map<Village.Machine, Integer> seen = new LinkedHashMap<>();

    private final Map<Village.Machine, Room> rooms = new LinkedHashMap<>();
    private final Set<Room> yielded = new HashSet<>();
    private GameIdentity game;

    /** Tics of the last split. Where most players were on its other side they were not played, and no save need have them. */
    private int splitTics;

    private int troublesLeft;
    private int leastTic;
    private boolean loaded;
    private double outageEnd;
    private double deadline;
    private double calmSeconds;
    private double unsettledAt;

    TroubledGame(SimulatedNetwork network, WatchedFolder files, SplittableRandom random) {
        this.random = random;
        this.files = files;
        busy = random.nextInt(10) == 0;
        troublesLeft = 1 + random.nextInt(MOST_TROUBLES);
        Dots dots = new Dots(busy ? 40 : 2);
        RoomSettings settings = RoomSettings.DEFAULT.withSaving(true, AUTOSAVE_SECONDS);
        boolean hasLobby = random.nextBoolean();
        village = new Village(
                network, random.nextLong(), Village.Pace.COARSE, settings, files.path, hasLobby, dots, dots);
        village.afterServerStep = this::watchYielding;
        story.add((busy ? "busy" : "quiet") + (hasLobby ? ", with a lobby" : ""));
        gather();
        awaitCalm();
    }

    /** Brings three players to a server that has just started. Some will not host, are slow, or cannot be reached. */
    private void gather() {
        game = village.host.hosted().orElseThrow().identity();
        servers.add(village.host);
        if (random.nextInt(4) == 0) {
            story.add("a dedicated standby");
            Village.Machine spare = village.newMachine("spare");
            village.startStandby(spare, village.host);
            servers.add(spare);
        }
        for (String name : List.of("Ann", "Bob", "Cy")) {
            Village.Machine machine = village.newMachine(name);
            machine.behindNat = random.nextInt(4) == 0;
            boolean slow = random.nextInt(busy ? 2 : 4) == 0;
            machine.faults = slow ? SLOW : machine.faults;
            boolean willing = random.nextInt(4) > 0;
            story.add(name
                    + (willing ? " willing" : "")
                    + (slow ? " slow" : "")
                    + (machine.behindNat ? " behind NAT" : ""));
            village.startClient(machine, Testbed.login(name), village.host, willing);
            if (random.nextInt(12) == 0) {
                SaveWriter writer = new SaveWriter(village.storage.saves());
                machine.client.onSaveCopy(copy -> writer.keep(copy, Optional.empty(), meta -> true));
            }
            players.add(machine);
        }
    }

    private double now() {
        return village.network.nanos() / 1e9;
    }

    private void awaitCalm() {
        deadline = now() + SETTLING_SECONDS;
        unsettledAt = now();
        // Most troubles follow hard on the last. A long calm shows what goes wrong late.
        calmSeconds = random.nextInt(16) == 0 ? random.nextDouble(4, 20) : random.nextDouble(2, 4);
    }

    boolean isOver() {
        return servers.isEmpty();
    }

    /** Call it often. */
    void step() {
        if (isOver()) {
            return;
        }
        watchPlayers();
        watchHosts();
        if (now() < outageEnd || !looksWhole()) {
            unsettledAt = now();
            if (now() > deadline) {
                assertWhole();
            }
        } else if (now() - unsettledAt >= calmSeconds) {
            assertWhole();
            files.assertKept();
            story.add("whole at %.1f s, tic %d, bytes %s"
                    .formatted(
                            now(),
                            room().world().tic(),
                            players.stream()
                                    .map(player -> player.client.stats().bytesDown())
                                    .toList()));
            if (troublesLeft-- > 0) {
                strike();
                files.assertKept();
                awaitCalm();
            } else {
                crash();
            }
        }
    }

    private Village.Machine host() {
        return village.hosts().stream()
                .max(Comparator.comparingInt(
                        machine -> machine.hosted().orElseThrow().playerCount()))
                .orElseThrow(() -> new AssertionError("nobody hosts the game"));
    }

    private Room room() {
        return host().hosted().orElseThrow();
    }

    /** Starts one trouble, which is over within {@link #LONGEST_OUTAGE_SECONDS}. */
    private void strike() {
        Trouble trouble = Trouble.values()[random.nextInt(Trouble.values().length)];
        // A server that is down is mostly started again, or few seeds would see that.
        trouble = village.host.dead && random.nextInt(3) == 0 ? Trouble.SERVER_RESTARTED : trouble;
        double seconds = random.nextDouble(1, LONGEST_OUTAGE_SECONDS);
        Village.Machine host = host();
        Village.Machine player = players.get(random.nextInt(players.size()));
        story.add("%s (host %s, player %s, %.1f s)".formatted(trouble, host, player, seconds));
        leastTic = room().world().tic();
        players.forEach(each -> seen.put(each, each.client.mirror().world().tic()));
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
        if (room().migration().hasStandby() && !players.equals(List.of(host))) {
            host.kill();
            players.remove(host);
            seen.remove(host);
        } else {
            cutPower();
        }
    }

    private void cutPower() {
        Optional<Path> save = crash();
        leastTic = 0;
        village.startHost(save);
        gather();
    }

    /** Kills every machine, and returns what {@code --resume} finds, which may lack an autosave interval of play. */
    private Optional<Path> crash() {
        GameIdentity reached = room().identity();
        int tic = room().world().tic();
        killAll();
        Optional<Path> file = resumable();
        Optional<SavedGame> save = file.map(found -> SaveFile.read(found, Dots.SCHEMA));
        int mostLost = (AUTOSAVE_SECONDS + 1) * SECOND;
        assertThat(save.map(SavedGame::identity)
                        .filter(reached::isSameGame)
                        .map(GameIdentity::playedTics)
                        .orElse(0L))
                .as("the played tics after a crash")
                .isGreaterThanOrEqualTo(reached.playedTics() - mostLost);
        if (!loaded) {
            assertThat(save.map(saved -> saved.world().tic()).orElse(0))
                    .as("the tic after a crash")
                    .isGreaterThanOrEqualTo(tic - mostLost - splitTics);
        }
        return file;
    }

    private Optional<Path> resumable() {
        return new SaveSearch(village.storage.saves(), village.settings.name(), List.of(village.code)).own();
    }

    private void killAll() {
        Stream.concat(players.stream(), servers.stream()).forEach(Village.Machine::kill);
        players.clear();
        servers.clear();
        seen.clear();
    }

    /** The first server comes back from its save, while the game has gone on without it. */
    private void restartServer(Village.Machine host) {
        if (village.host.dead) {
            village.startHost(resumable());
            servers.add(village.host);
        } else {
            killHost(host);
        }
    }

    /** One who wakes up may play on by themselves for a moment. */
    private void stall(Village.Machine machine, double seconds) {
        machine.stop(seconds);
        seen.remove(machine);
        outageEnd = now() + seconds;
    }

    /** Both sides may play on, and only one side's play can stay. */
    private void split(Village.Machine player, double seconds) {
        Village.Machine other = players.get(random.nextInt(players.size()));
        story.add("with " + other);
        village.split(seconds, player, other);
        splitTics = (int) (seconds * SECOND);
        seen.clear();
        outageEnd = now() + seconds;
    }

    private String anyName() {
        return random.nextBoolean() ? SaveFolder.QUICKSAVE : "boss";
    }

    /** By a name, or else {@code latest}. */
    private void load() {
        SaveFolder saves = village.storage.saves();
        saves.findIn(game, anyName())
                .or(() -> saves.newest(save -> save.isOf(game)))
                .map(file -> SaveFile.read(file, Dots.SCHEMA))
                .ifPresent(save -> {
                    leastTic = save.world().tic();
                    loaded = true;
                    seen.clear();
                    room().controls().load(room().game(), saves.resumed(save));
                });
    }

    /** Everyone leaves this game for a new one, from the start of its demo. All games record under one name. */
    private void takeOver() {
        Path demo = files.path.resolve("match" + DemoRecorder.ENDING);
        room().broadcast().startRecording(demo);
        room().broadcast().finishRecording().join();
        try (Demo recorded = Demo.open(demo)) {
            SavedGame fork = new DemoCursor(recorded, Dots.SCHEMA).fork();
            assertThat(fork.identity().lineage()).isNotEmpty().isNotEqualTo(game.lineage());
            Path file = village.storage.saves().fileOf("fork");
            SaveFile.write(file, fork.with(GameIdentity.ofNewGame(random.nextLong())), Optional.empty());
            killAll();
            loaded = true;
            village.startHost(Optional.of(file));
            gather();
        }
    }

    /** A migration may cost a second. */
    private void watchPlayers() {
        seen.replaceAll((player, before) -> {
            int tic = player.client.mirror().world().tic();
            if (tic < before) {
                assertThat(before - tic)
                        .as("the tics by which %s is set back", player)
                        .isLessThanOrEqualTo(SECOND);
            }
            return tic;
        });
    }

    /** Whoever yields saves first. It is checked at once, as the winner's next autosave may take that one's place. */
    private void watchYielding(Village.Machine machine) {
        Room room = rooms.get(machine);
        if (room != null && room.isClosed() && !machine.dead && yielded.add(room)) {
            assertThat(files.hasSaveOf(room.identity()) || room.identity().playedTics() == 0)
                    .as("whether %s has saved", machine)
                    .isTrue();
        }
    }

    /** The newest copy wins. */
    private void watchHosts() {
        List<Village.Machine> hosts = village.hosts();
        rooms.forEach((machine, room) -> {
            if (room.isClosed() && !machine.dead) {
                GameIdentity left = room.identity();
                story.add("%s yields at %.1f s".formatted(machine, now()));
                assertThat(hosts)
                        .extracting(host -> host.hosted().orElseThrow().identity())
                        .as("the copies that stay when %s gives up %s", machine, left)
                        .anyMatch(other -> other.isSameGame(left)
                                && other.playedTics() >= left.playedTics() - LEVEL_SECONDS * SECOND);
            }
        });
        for (Village.Machine host : hosts) {
            if (!rooms.containsKey(host)) {
                story.add("%s hosts at %.1f s".formatted(host, now()));
            }
        }
        rooms.clear();
        hosts.forEach(host -> rooms.put(host, host.hosted().orElseThrow()));
    }

    /** Those that host this game. A server that had no save to start again from has begun another. */
    private List<Village.Machine> hostsOfGame() {
        return rooms.keySet().stream()
                .filter(host -> rooms.get(host).identity().isSameGame(game))
                .toList();
    }

    private boolean looksWhole() {
        List<Village.Machine> hosts = hostsOfGame();
        return hosts.size() == 1
                && rooms.get(hosts.get(0)).playerCount() == players.size()
                && players.stream().allMatch(player -> player.client.state() == ConnectionState.IN_PLAY);
    }

    private void assertWhole() {
        for (Village.Machine player : players) {
            assertThat(player.client.state())
                    .as("%s: %s", player, player.client.reason())
                    .isEqualTo(ConnectionState.IN_PLAY);
        }
        assertThat(hostsOfGame()).as("the hosts").containsExactly(host());
        assertThat(room().status().players())
                .extracting(RoomStatus.Player::name)
                .containsExactlyInAnyOrderElementsOf(
                        players.stream().map(player -> player.name).toList());
        assertThat(village.host.dead || village.host.hosted().isPresent())
                .as("whether the first server still has a room")
                .isTrue();
        assertThat(room().notes().code()).isEqualTo(village.code);
        assertThat(room().world().tic()).isGreaterThan(leastTic);
    }

    @Override
    public String toString() {
        return String.join("; ", story) + "\n";
    }
}
