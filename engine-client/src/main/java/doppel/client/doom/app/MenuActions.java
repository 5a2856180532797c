package doppel.client.doom.app;

import doppel.client.doom.demo.DemoScreen;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.Launcher;
import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.Session;
import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.menu.AppActions;
import doppel.client.doom.menu.InviteLink;
import doppel.client.doom.play.Invitation;
import doppel.client.doom.play.LiveGame;
import doppel.client.doom.screen.FileNames;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.screen.SessionScreen;
import doppel.client.platform.Background;
import doppel.client.platform.widget.Menu;
import doppel.common.DoppelException;
import doppel.common.archive.RoomNote;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.mirror.Mirror;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out what the player chooses in the menus. */
record MenuActions(
        ScreenSwitcher switcher, Launcher launcher, ScreenContext context, Menu menu, Consumer<String> clipboard)
        implements AppActions {
    @Override
    public Activity activity() {
        if (!(switcher.screen() instanceof SessionScreen)) {
            return switcher.screen() instanceof DemoScreen ? Activity.DEMO : Activity.TITLE;
        }
        return switcher.host()
                .map(host -> host.address().isEmpty() ? Activity.ALONE : Activity.HOSTING)
                .orElse(Activity.GUEST);
    }

    @Override
    public String status() {
        return switcher.screen().status();
    }

    @Override
    public void start(GameSetup setup, @Nullable ListenSettings hosting) {
        String name = context.settings().playerName();
        switcher.play(
                "Loading",
                "Starting " + setup.options().get(DoomOptions.MAP),
                prompts -> opened(launcher.start(setup, name), hosting));
    }

    @Override
    public void load(StoredGame save, @Nullable ListenSettings hosting) {
        // A second server would save the state that is being given up as the game's newest, when the first one stops.
        boolean sameGame = activity() == Activity.ALONE && save.lineage().equals(lineage());
        if (activity() == Activity.HOSTING || sameGame) {
            menu.closeAll();
            switcher.game()
                    .orElseThrow()
                    .controls()
                    .load(String.valueOf(save.file().getFileName()));
        } else {
            switcher.resume(save.file(), session -> opened(session, hosting));
        }
    }

    private static Session opened(Session session, @Nullable ListenSettings hosting) {
        try {
            if (hosting != null) {
                session.host().orElseThrow().open(hosting);
            }
            return session;
        } catch (DoppelException e) {
            session.close();
            throw e;
        }
    }

    @Override
    public void join(JoinRequest request) {
        switcher.join(request);
    }

    @Override
    public void watch(Path demo) {
        switcher.watch(demo);
    }

    @Override
    public void save(String name) {
        menu.closeAll();
        switcher.game().ifPresent(game -> game.controls().save(name));
    }

    @Override
    public void restartMap() {
        menu.closeAll();
        switcher.game().ifPresent(game -> game.controls().restartMap());
    }

    @Override
    public void giveBack(String name) {
        menu.closeAll();
        switcher.game().ifPresent(game -> game.controls().giveBack(name));
    }

    @Override
    public GameSetup setup() {
        Content content = context.view().content();
        List<Path> added = new ArrayList<>(content.paths());
        Path iwad = content.isBuiltin() ? null : added.remove(0);
        Mirror mirror = switcher.game().orElseThrow().session().client().mirror();
        int skill = new DoomWorld(mirror.world()).match().skill();
        return new GameSetup(iwad, added, DoomOptions.of(Mode.COOP).withSkill(skill));
    }

    @Override
    public String suggestedSaveName() {
        return FileNames.stamped(switcher.game()
                .map(game -> game.session().client().mirror().setting().map())
                .orElse(""));
    }

    @Override
    public void openToOthers(ListenSettings hosting) {
        ListenServer host = switcher.host().orElseThrow();
        try {
            host.open(hosting);
            menu.closeAll();
            String address = host.address().map(Invitation::to).orElse("");
            context.notices().tell("Others can join on " + address + ", or by the code " + host.code());
        } catch (DoppelException e) {
            switcher.menus().complain(Background.describe(e));
        }
    }

    @Override
    public String lineage() {
        return switcher.game().map(game -> game.session().client().lineage()).orElse("");
    }

    @Override
    public RoomNote room() {
        return switcher.host().map(ListenServer::room).orElse(RoomNote.NONE);
    }

    @Override
    public String code() {
        return switcher.host().map(ListenServer::code).orElse("");
    }

    @Override
    public InviteLink inviteLink() {
        ListenServer host = requireHost();
        return Invitation.link(host.entrances(), host.code());
    }

    @Override
    public void openToBrowsers(int port) {
        requireHost().openToBrowsers(port);
    }

    /** A page can stay open while the game moves to another host. */
    private ListenServer requireHost() {
        return switcher.host()
                .filter(host -> host.address().isPresent())
                .orElseThrow(() -> new DoppelException("you no longer host this game"));
    }

    @Override
    public void copy(String text) {
        clipboard.accept(text);
    }

    @Override
    public boolean hasStandby() {
        return switcher.host().filter(ListenServer::hasStandby).isPresent();
    }

    @Override
    public void endForEveryone() {
        switcher.host().ifPresent(ListenServer::endForEveryone);
    }

    @Override
    public void leave() {
        switcher.leave();
    }

    @Override
    public void quit() {
        switcher.quit();
    }

    @Override
    public Optional<Player> player() {
        return switcher.game().flatMap(LiveGame::player);
    }

    @Override
    public void ask(PlayerRequest request) {
        switcher.game().ifPresent(game -> game.ask(request));
    }

    @Override
    public void say(String text) {
        switcher.game().ifPresent(game -> game.say(text));
    }

    @Override
    public void beginChat(String start) {
        menu.closeAll();
        switcher.game().ifPresent(game -> game.beginChat(start));
    }

    @Override
    public List<String> mapNames() {
        return context.view().content().mapNames();
    }
}
