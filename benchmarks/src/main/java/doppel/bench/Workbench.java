package doppel.bench;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.LightClient;
import doppel.client.connection.Login;
import doppel.client.doom.DoomClient;
import doppel.common.archive.SaveFolder;
import doppel.common.doom.bots.BlindRunner;
import doppel.common.doom.content.Library;
import doppel.common.game.Pilot;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.socket.Network;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.room.Room;
import doppel.server.running.Storage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What the scenes share: a scratch folder, the network, the length of a measurement and the way to report it. */
public final class Workbench implements AutoCloseable {
    public static final String IWAD = "freedoom2.wad";

    /** A dedicated server on loopback, in a process of its own. */
    record Served(Child process, Address address, double startSeconds) implements AutoCloseable {
        @Override
        public void close() {
            process.close();
        }
    }

    final Path folder;
    final Library library;
    final double warmUpSeconds;
    final double seconds;

    private final BiConsumer<String, Map<String, ?>> results;
    private final Network network = new Network();
    private final DoomClient game;
    private final ScratchFolder scratch = ScratchFolder.create();
    private final List<Child> children = new CopyOnWriteArrayList<>();

    private @Nullable Path peer;

    /** A server outlives the end of its input, so a benchmark that is stopped must take its own along. */
    private final Thread onSignal = new Thread(this::clear, "clearing");

    /** @param results takes each scene's figures, as text and as fields */
    public Workbench(
            Library library, double warmUpSeconds, double seconds, BiConsumer<String, Map<String, ?>> results) {
        this.results = results;
        this.warmUpSeconds = warmUpSeconds;
        this.seconds = seconds;
        this.library = library;
        this.game = new DoomClient(library);
        this.folder = scratch.path();
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    /** Runs a scene. If it has started other processes, it runs again with those taken from another release's jar. */
    public void run(Runnable scene, @Nullable Path otherJar) {
        int started = children.size();
        scene.run();
        if (otherJar != null && children.size() > started) {
            peer = otherJar;
            try {
                scene.run();
            } finally {
                peer = null;
            }
        }
    }

    /** Whether the server is another release's, of which nothing in this process tells. */
    boolean servesPeer() {
        return peer != null;
    }

    String iwad(String name) {
        return library.open(name, List.of()).paths().get(0).toString();
    }

    /** Co-op at skill 4 on Freedoom Phase 2, unless the options say otherwise. */
    Served serve(String... options) {
        return serve(List.of(), options);
    }

    Served serve(List<String> javaOptions, String... options) {
        List<String> arguments = new ArrayList<>(List.of(
                "serve",
                "--bind",
                "127.0.0.1",
                "--port",
                "0",
                "--no-lan",
                "--iwad",
                iwad(IWAD),
                "--skill",
                "4",
                "--seed",
                "1",
                "--autosave",
                "0"));
        arguments.addAll(List.of(options));
        return listening(javaOptions, arguments);
    }

    /** Starts a command that says where it listens. */
    Served listening(List<String> arguments) {
        return listening(List.of(), arguments);
    }

    private Served listening(List<String> javaOptions, List<String> arguments) {
        long started = System.nanoTime();
        Child server = start(javaOptions, arguments);
        Address address = Address.parse(server.read().path("listening").asText());
        return new Served(server, address, (System.nanoTime() - started) / 1e9);
    }

    Child start(List<String> arguments) {
        return start(List.of(), arguments);
    }

    private Child start(List<String> javaOptions, List<String> arguments) {
        String classPath = peer == null ? System.getProperty("java.class.path") : peer.toString();
        Child child = new Child(folder, classPath, javaOptions, arguments);
        children.add(child);
        return child;
    }

    /** A room in this process, which does its background work at once. */
    Room room(Game played, RoomSettings settings) {
        return new Room(played, Optional.empty(), settings, new Storage(new SaveFolder(folder), null), Runnable::run);
    }

    Link dial(Address address) {
        return network.connect(address);
    }

    DoomClient game() {
        return game;
    }

    Client client(Address address, String name, Pilot.Factory pilot) {
        return client(dial(address), Login.of(name, null), game, pilot);
    }

    static Client client(Link link, Login login, ClientGame game, Pilot.Factory pilot) {
        Client client = new Client(link, login, game);
        client.steerWith(pilot);
        return client;
    }

    /** A client with no mirror, which runs, turns and fires blindly. */
    static LightClient lightClient(Link link, int number) {
        return new LightClient(link, Login.of("light" + number, null), Map.of(), new BlindRunner(number, true));
    }

    /** Prints one scene's figures, given as names and values in turn. */
    void report(String title, Object... figures) {
        String scene = peer == null ? title : title + ", served by " + peer.getFileName();
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("scene", scene));
        StringBuilder text = new StringBuilder(scene + ":");
        for (int index = 0; index < figures.length; index += 2) {
            Object value = figures[index + 1] instanceof Double number ? rounded(number) : figures[index + 1];
            fields.put((String) figures[index], value);
            text.append(index == 0 ? " " : ", ")
                    .append(figures[index])
                    .append(' ')
                    .append(value);
        }
        results.accept(text.toString(), fields);
    }

    private static Object rounded(double number) {
        if (!Double.isFinite(number)) {
            return "not measured";
        }
        return Math.abs(number) >= 100 ? (Object) Math.round(number) : (Object) (Math.round(number * 1000) / 1000.0);
    }

    @Override
    public void close() {
        network.close();
        clear();
        Runtime.getRuntime().removeShutdownHook(onSignal);
    }

    private void clear() {
        children.forEach(Child::close);
        scratch.close();
    }
}
