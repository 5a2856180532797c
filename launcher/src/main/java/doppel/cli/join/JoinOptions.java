package doppel.cli.join;

import doppel.cli.process.Home;
import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.Login;
import doppel.common.link.Address;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.Link;
import doppel.common.link.Network;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which server to join, and how. */
public final class JoinOptions {
    private static final int STALL_EVERY_MILLIS = 10_000;

    @Parameters(index = "0", paramLabel = "HOST[:PORT]", description = "The server. The default port is 13666.")
    private String server = "";

    @Option(names = "--password", paramLabel = "TEXT", description = "The room's password.")
    private String password = "";

    @Option(names = "--room", paramLabel = "NAME", description = "Default: the server's first.")
    private String room = "";

    @Option(names = "--spectate", description = "Watch without playing.")
    private boolean spectate;

    @Option(names = "--lag", paramLabel = "MS", description = "Add this to the round trip.")
    private int lag;

    @Option(names = "--jitter", paramLabel = "MS", description = "Add up to this much more, at random.")
    private int jitter;

    @Option(names = "--stall", paramLabel = "MS", description = "Hold the link for this long, about every ten seconds.")
    private int stall;

    public JoinOptions() {}

    public JoinOptions(String server, String password, boolean spectate) {
        this.server = server;
        this.password = password;
        this.spectate = spectate;
    }

    /** Starts to connect, under this machine's key for the name. */
    public Client connect(Network network, String name, Home home, ClientGame game) {
        Login login = new Login(name, home.keys().keyOf(name), room, password, spectate);
        Link link = network.connect(Address.parse(server));
        if (lag > 0 || jitter > 0 || stall > 0) {
            link = new FaultyLink(
                    link, new Faults(lag, jitter, stall, STALL_EVERY_MILLIS, 0), System::nanoTime, name.hashCode());
        }
        return new Client(link, login, game);
    }
}
