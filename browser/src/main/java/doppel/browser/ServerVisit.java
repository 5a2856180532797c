package doppel.browser;

import doppel.browser.platform.PageHost;
import doppel.browser.platform.WebSocketLink;
import doppel.client.connection.Client;
import doppel.client.connection.Login;
import doppel.client.doom.DoomClient;
import doppel.client.doom.app.DoomApp;
import doppel.client.doom.launch.MissingFiles;
import doppel.client.doom.launch.Prompts;
import doppel.client.doom.launch.Session;
import doppel.client.doom.launch.SessionFiles;
import doppel.client.doom.launch.WindowSession;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.finding.Downloads;
import doppel.client.finding.RefusedException;
import doppel.client.finding.RemoteServer;
import doppel.client.platform.Background;
import doppel.client.platform.canvas.Text;
import doppel.common.Limits;
import doppel.common.archive.SaveFolder;
import doppel.common.identity.KeyRing;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.Link;
import doppel.common.link.LocalLink;
import doppel.common.mirror.Mirror;
import doppel.common.state.World;
import doppel.common.text.PlainText;
import doppel.common.wire.JsonText;
import doppel.common.wire.Migration;
import doppel.common.wire.Service;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays on the page's server: the name and the password, then the files, then the game. */
final class ServerVisit {
    /** Stands for the page's server. A standby has no web port, so nothing else can be reached. */
    private static final Migration.Contact HOME = new Migration.Contact("", 0, "");

    private final PageHost page;
    private final PageLauncher launcher;
    private final RemoteServer server;
    private final String room;
    private String password = "";
    private @Nullable Client client;

    ServerVisit(PageHost page, PageLauncher launcher, String socket) {
        this.page = page;
        this.launcher = launcher;
        server = new RemoteServer(() -> new WebSocketLink(socket));
        room = page.parameter("room");
    }

    void run() {
        Settings settings = Settings.load(launcher.folders().settingsFile());
        String typed = page.askName(settings.get(Options.NAME)).await().stringValue();
        settings.set(Options.NAME, PlainText.line(typed, Limits.NAME_CHARACTERS));
        settings.save();
        Service.FileList files = listFiles();
        page.showGame();
        DoomApp.join(launcher, prompts -> enter(settings.playerName(), files, prompts), Optional.empty());
    }

    /** This takes the room's password too, and so finds out whether one is needed. */
    private Service.FileList listFiles() {
        while (true) {
            try {
                return server.files(room, password);
            } catch (RefusedException refusal) {
                if (!refusal.isForPassword()) {
                    throw refusal;
                }
                password = page.askPassword(Text.capitalised(Background.describe(refusal)))
                        .await()
                        .stringValue();
            }
        }
    }

    private Session enter(String name, Service.FileList files, Prompts prompts) {
        missing(files).offer(prompts, "The server", "Join");
        launcher.files.restore(PageLauncher.SAVES);
        launcher.files.restore(PageLauncher.AUTOMAPS);
        launcher.files.restore(PageLauncher.KEYS);
        PlayerKey key = new KeyRing(PageLauncher.KEYS).keyOf(name);
        launcher.files.storeNow();
        Login login =
                new Login(name, key, room, password, !page.parameter("spectate").isEmpty(), "");
        Client joining = new Client(dial(), login, new DoomClient(launcher.library()));
        joining.followGame(HOME, contact -> contact.equals(HOME) ? dial() : closed());
        joining.mirror().addListener(new Mirror.Listener() {
            @Override
            public void baseline(World world) {
                if (joining.tv().isPresent()) {
                    page.getSurface().showViewersButtons();
                }
            }
        });
        client = joining;
        return new WindowSession(
                        joining,
                        new SessionFiles(new SaveFolder(PageLauncher.SAVES), false, PageLauncher.AUTOMAPS),
                        Optional::empty,
                        () -> {})
                .findingMissingFilesWith(files.setting().content(), () -> missing(server.files(room, password)));
    }

    private MissingFiles missing(Service.FileList files) {
        return launcher.gather(
                files,
                (file, progress) -> PageLauncher.DOWNLOADS.keep(
                        file, Downloads.fetchBytes(server, room, password, file, progress)));
    }

    /** {@code lag} adds to the round trip, to try the netcode. */
    private Link dial() {
        String lag = page.parameter("lag");
        return lag.matches("\\d{1,4}")
                ? new FaultyLink(server.dial(), Faults.lag(Integer.parseInt(lag), 0), System::nanoTime, 0)
                : server.dial();
    }

    private static Link closed() {
        LocalLink.Pair ends = LocalLink.pair(System::nanoTime);
        ends.server().close();
        return ends.client();
    }

    String netStats() {
        return client == null
                ? "{}"
                : JsonText.write(Map.of(
                        "commands",
                        client.stats().commands(),
                        "corrections",
                        client.stats().corrections()));
    }
}
