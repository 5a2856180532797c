package doppel.examples.maze;

import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.client.embed.GameGuest;
import doppel.common.DoppelException;
import doppel.common.identity.KeyRing;
import doppel.common.link.Address;
import doppel.common.text.TextFile;
import doppel.server.embed.GameHost;
import java.awt.GraphicsEnvironment;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Hosts or joins a maze, and shows it in a window. */
public final class MazeMain {
    private static final String USAGE = "usage: play host NAME [ADDRESS [MAZE.txt]] | play join NAME [ADDRESS]";
    private static final Path FOLDER = Path.of(System.getProperty("user.home"), ".doppel-maze");
    private static final int PICTURE_MILLIS = 15;

    private MazeMain() {}

    public static void main(String[] args) {
        try {
            run(args.length == 0 ? List.of("host", System.getProperty("user.name")) : List.of(args));
        } catch (DoppelException e) {
            System.err.println("maze: " + e.getMessage());
            System.exit(1);
        }
    }

    private static void run(List<String> args) {
        if (args.size() < 2 || !List.of("host", "join").contains(args.get(0))) {
            throw new DoppelException(USAGE);
        }
        if (GraphicsEnvironment.isHeadless()) {
            throw new DoppelException("there is no display to open a window on");
        }
        boolean hosting = args.get(0).equals("host");
        Login login = Login.of(args.get(1), new KeyRing(FOLDER).keyOf(args.get(1)));
        Address usual = new Address(hosting ? "" : "localhost", Address.DEFAULT_PORT);
        Address address = args.size() > 2 ? Address.parse(args.get(2)) : usual;
        if (hosting) {
            host(args.size() > 3 ? new Maze(TextFile.read(Path.of(args.get(3)))) : new Maze(), address, login);
        } else {
            join(new Maze(), address, login);
        }
    }

    private static void host(Maze maze, Address address, Login login) {
        GameHost host = new GameHost(maze, FOLDER);
        // The host closes first, so that the game is handed on while its own player is still in it.
        try (GameGuest guest = new GameGuest(host.connect(), login, maze);
                host) {
            host.allowMigration();
            host.takeCommands(System.in, System.out);
            show(guest.client(), host.listen(address).port());
        }
    }

    private static void join(Maze maze, Address address, Login login) {
        // Not the host's own port, as both may be on one machine.
        int standbyPort = address.port() + 1;
        try (GameGuest guest = new GameGuest(address, login, maze)) {
            guest.offerToHost(GameHost.standby(maze, FOLDER, standbyPort));
            show(guest.client(), standbyPort);
        }
    }

    /** Returns when the window is closed. Until then the client belongs to Swing's thread. */
    private static void show(Client client, int port) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        SwingUtilities.invokeLater(() -> {
            Arrows arrows = new Arrows();
            client.steerWith((world, seat) -> arrows);
            JFrame window = new JFrame("Maze");
            window.setContentPane(new MazeView(client, port));
            Timer clock = new Timer(PICTURE_MILLIS, tick -> {
                client.update(System.nanoTime());
                window.repaint();
            });
            window.addKeyListener(arrows);
            window.addWindowListener(new WindowAdapter() {
                @Override
                public void windowDeactivated(WindowEvent event) {
                    arrows.releaseAll();
                }

                @Override
                public void windowClosing(WindowEvent event) {
                    clock.stop();
                    window.dispose();
                    closed.complete(null);
                }
            });
            window.pack();
            window.setLocationByPlatform(true);
            window.setVisible(true);
            clock.start();
        });
        closed.join();
    }
}
