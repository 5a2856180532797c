package doppel.bench;

import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.client.doom.DoomClient;
import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.game.Pilot;
import doppel.common.link.Faults;
import doppel.common.link.SimulatedNetwork;
import doppel.server.admission.Bans;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.running.Jpeg;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A game of bots, by default a deathmatch, that play over simulated links with lag, recorded as a server's demo. */
final class RecordedMatch {
    private static final int LAG_MILLIS = 60;
    private static final int JITTER_MILLIS = 10;
    private static final Duration CLIENT_PERIOD = Duration.ofMillis(14);

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final List<Client> clients = new ArrayList<>();
    private final Room room;
    private final DemoRecorder recorder;

    RecordedMatch(Library library, Content content, String map, int players, Path file) {
        this(
                library,
                new DoomGame(
                        content, DoomOptions.of(Mode.DEATHMATCH).withMap(map).with(DoomOptions.WEAPONS_STAY, false)),
                IntStream.rangeClosed(1, players).mapToObj(Bots::fight).toList(),
                file);
    }

    RecordedMatch(Library library, DoomGame played, List<Pilot.Factory> pilots, Path file) {
        Server server = new Server(new Bans(null), Runnable::run);
        room = new Room(
                played,
                Optional.empty(),
                RoomSettings.DEFAULT,
                new Storage(new SaveFolder(file.resolveSibling("saves")), Jpeg::encode),
                Runnable::run);
        server.add(room);
        network.start(server::update, Duration.ofMillis(1));
        recorder = room.broadcast().startRecording(file);
        DoomClient game = new DoomClient(library);
        for (int number = 1; number <= pilots.size(); number++) {
            Client client = new Client(
                    network.connect(server::accept, Faults.lag(LAG_MILLIS, JITTER_MILLIS)),
                    Login.of("Bot " + number, null),
                    game);
            client.steerWith(pilots.get(number - 1));
            network.start(client::update, CLIENT_PERIOD);
            clients.add(client);
        }
    }

    /** Plays on, and waits for the recorder. */
    void play(Duration time) {
        network.run(time);
        recorder.catchUp();
        for (Client client : clients) {
            if (client.state().isOver()) {
                throw new DoppelException("a bot was dropped: " + client.reason());
            }
        }
    }

    void finish() {
        room.broadcast().finishRecording().exceptionally(thrownBelow -> null).join();
        Optional<DoppelException> failure = recorder.failure();
        if (failure.isPresent()) {
            throw failure.get();
        }
    }
}
