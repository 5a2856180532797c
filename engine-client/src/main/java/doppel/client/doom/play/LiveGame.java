package doppel.client.doom.play;

import static java.util.Objects.requireNonNull;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.NetStats;
import doppel.client.doom.hud.Hud;
import doppel.client.doom.hud.NetGraph;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.Session;
import doppel.client.doom.screen.Banner;
import doppel.client.doom.screen.ChatLine;
import doppel.client.doom.screen.LinkTrouble;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.screen.SessionScreen;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Options;
import doppel.client.doom.view.Shot;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.gl.Image;
import doppel.client.platform.widget.Theme;
import doppel.client.platform.window.Key;
import doppel.common.DoppelException;
import doppel.common.doom.physics.PlayerPredictor;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.Vote;
import doppel.common.doom.world.WeaponPreferences;
import doppel.common.game.Pilot;
import doppel.common.state.Reference;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game being played at this window, alone, as its host or as a guest. */
public final class LiveGame implements SessionScreen {

    private static final int THUMBNAIL_WIDTH = 640;
    private static final int THUMBNAIL_HEIGHT = 480;
    private static final double LONGEST_LOOK_SECONDS = 0.25;

    private final Session session;
    private final Client client;
    private final ScreenContext context;
    private final Hud hud;
    private final CommandMaker commands;
    private final HostControls controls;
    private final ClientRecording recording;
    private final ChatLine chat;
    private final LinkTrouble trouble;
    private final NetGraph netGraph = new NetGraph();
    private final StringBuilder banner = new StringBuilder();
    private @Nullable OwnEyes eyes;
    private boolean attended;
    private boolean preferencesSent;
    private long nanos = System.nanoTime();

    /** Takes over a session, and closes it with itself. */
    public LiveGame(Session session, ScreenContext context, Path demoFolder) {
        this.session = session;
        this.context = context;
        client = session.client();
        trouble = new LinkTrouble(client, "game", "server");
        hud = context.view().hud();
        chat = new ChatLine(hud, this::say);
        commands = new CommandMaker(context.input(), context.settings());
        controls = new HostControls(session, context);
        recording = new ClientRecording(session, demoFolder, context.notices(), this::thumbnail);
        show();
        session.keepEveryCopyIf(() -> context.settings().get(Options.KEEP_EVERY_SAVE));
        String colour = context.settings().get(Options.COLOUR);
        if (!colour.isEmpty()) {
            ask(new PlayerRequest(PlayerRequest.COLOUR, colour));
        }
        session.illustrateWith(() -> thumbnail().jpeg());
    }

    private void show() {
        context.view().watch(client);
        context.soundtrack().follow(client.mirror(), event -> eyes != null && eyes.isEcho(event));
        hud.setInteractive(true);
        chat.show();
        client.steerWith((world, seat) -> board());
    }

    @Override
    public void reloadFiles() {
        context.view().forgetFiles();
        show();
    }

    private Pilot board() {
        if (!(client.predictor() instanceof PlayerPredictor predictor)) {
            throw new IllegalStateException("a Doom client must predict with a PlayerPredictor");
        }
        eyes = new OwnEyes(client, predictor, requireNonNull(context.view().shot()), commands, context);
        requireNonNull(context.view().shot()).scene().keepSeenIn(session.exploredLines());
        context.view().direct(eyes);
        return eyes;
    }

    private Image thumbnail() {
        return context.view().capture(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
    }

    @Override
    public Session session() {
        return session;
    }

    public HostControls controls() {
        return controls;
    }

    @Override
    public void update(long now, boolean attended) {
        this.attended = attended;
        double seconds = Math.max(0, Math.min(LONGEST_LOOK_SECONDS, (now - nanos) / 1e9));
        nanos = now;
        controls.attend(attended);
        keepPreferences();
        if (eyes != null) {
            eyes.look(seconds);
        }
        boolean paused = client.mirror().moment().paused();
        if (paused) {
            context.input().forgetTaps();
        }
        client.update(now);
        if (client.state().isOver()) {
            throw new DoppelException(client.reason());
        }
        context.view().advance(now);
        context.soundtrack().setPaused(paused);
        Shot shot = context.view().shot();
        if (shot != null) {
            recording.track(shot);
        }
        if (context.settings().get(Options.NET_GRAPH) && netGraph.isDue(now)) {
            NetStats stats = client.stats();
            int roundTrip = client.ping(Reference.slot(client.mirror().seat()));
            int age = (int) client.silenceMillis();
            netGraph.sample(now, roundTrip, stats.bytesDown(), stats.bytesUp(), stats.corrections(), age);
        }
    }

    @Override
    public void overlay(Canvas canvas) {
        recording.draw(canvas);
        if (context.settings().get(Options.NET_GRAPH) && !context.input().isDown(KeyAction.SCORES)) {
            netGraph.draw(canvas);
        }
        if (trouble.draw(canvas)) {
            return;
        }
        if (client.state() != ConnectionState.IN_PLAY) {
            Banner.draw(canvas, loading(client.progress()), Theme.TEXT);
        } else if (client.mirror().moment().paused() && client.peers().isWaiting()) {
            Banner.draw(canvas, "Waiting for players", Theme.ACCENT);
        } else if (client.mirror().moment().paused() && attended && !controls.isResuming()) {
            Banner.draw(canvas, "Paused", Theme.ACCENT);
        }
    }

    /** There is no figure before the map starts to come, or once it is all here. */
    private StringBuilder loading(double progress) {
        Text.reuse(banner).append("Loading");
        return progress > 0 ? banner.append(' ').append((int) (progress * 100)).append('%') : banner;
    }

    @Override
    public String status() {
        Shot shot = context.view().shot();
        String map = shot == null ? "Loading" : Hud.title(shot.doom().match());
        return map
                + session.host()
                        .flatMap(ListenServer::address)
                        .map(address -> ", hosting on " + Invitation.to(address))
                        .orElse("");
    }

    @Override
    public boolean capturesMouse() {
        return true;
    }

    @Override
    public boolean isTyping() {
        return chat.isOpen();
    }

    @Override
    public boolean pressed(Key key) {
        return chat.pressed(key);
    }

    /** A server of release 1.0 has no commands, and would show everyone what was meant for a few. */
    public void say(String text) {
        boolean takesCommands = player().filter(
                        own -> !own.doom().agenda().chosen().given().isEmpty())
                .isPresent();
        if (!takesCommands && text.matches("(?i)/(t|team|w|whisper|msg|ignore|unignore) .*")) {
            context.notices().warn("Not sent: this server has only chat for everyone.");
        } else {
            client.say(text);
        }
    }

    /** Opens the line of chat, with its start typed already. */
    public void beginChat(String start) {
        chat.open(start);
    }

    @Override
    public void typed(int codePoint) {
        chat.typed(codePoint);
    }

    @Override
    public void perform(KeyAction action, boolean repeat) {
        if (repeat) {
            return;
        }
        switch (action) {
            case CHAT -> beginChat("");
            case TEAM_CHAT -> beginChat("/team ");
            case VOTE_YES -> ask(new PlayerRequest(Vote.REQUEST, "yes"));
            case VOTE_NO -> ask(new PlayerRequest(Vote.REQUEST, "no"));
            case READY -> player().ifPresent(this::readyOrJoin);
            case FOLLOW -> ask(new PlayerRequest(PlayerRequest.FOLLOW, "next"));
            case PAUSE -> controls.togglePause();
            case QUICK_SAVE -> controls.quickSave();
            case QUICK_LOAD -> controls.quickLoad();
            case RECORD -> recording.toggle();
            case NET_GRAPH -> context.settings().toggle(Options.NET_GRAPH);
            default -> {
                Player player = eyes == null ? null : eyes.player();
                if (player != null) {
                    commands.chooseWeapon(action, player);
                }
            }
        }
    }

    @Override
    public void close() {
        session.close();
    }

    /** Asks the rules for something. They answer by doing it, or with a message that says why not. */
    public void ask(PlayerRequest request) {
        client.peers().setValue(request.key(), request.value());
    }

    /** This window's player, once they are in the world. */
    public Optional<Player> player() {
        return Optional.ofNullable(context.view().shot())
                .map(shot -> shot.doom().playerIn(client.mirror().seat()));
    }

    private void readyOrJoin(Player player) {
        if (player.isSpectator()) {
            ask(new PlayerRequest(PlayerRequest.PLAY, ""));
        } else if (player.match().isWarmingUp()) {
            ask(new PlayerRequest(PlayerRequest.READY, player.is(Player.Status.READY) ? "off" : "on"));
        }
    }

    /** They can change only in the menu or the console, so they are compared once on each return from there. */
    private void keepPreferences() {
        preferencesSent &= attended;
        if (attended && !preferencesSent) {
            player().ifPresent(player -> {
                WeaponPreferences wanted = context.settings().weaponPreferences();
                if (!wanted.equals(player.extras().weaponPreferences())) {
                    ask(wanted.request());
                }
                preferencesSent = true;
            });
        }
    }
}
