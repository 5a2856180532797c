package doppel.client.doom.play;

import doppel.client.doom.launch.ListenServer;
import doppel.client.doom.launch.Session;
import doppel.client.doom.screen.Notices;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.platform.Background;
import doppel.common.archive.SaveFolder;
import doppel.common.mirror.Mirror;
import java.util.function.Consumer;

/** What a player can do because the server is their own: pause, save and load. A guest is told that they cannot. */
public final class HostControls {

    private final Session session;
    private final Mirror mirror;
    private final Notices notices;
    private final Background background;
    private boolean wasUnattended;
    private boolean pausedForAbsence;

    HostControls(Session session, ScreenContext context) {
        this.session = session;
        mirror = session.client().mirror();
        notices = context.notices();
        background = context.background();
    }

    private boolean isAlone() {
        return session.host().filter(host -> host.address().isEmpty()).isPresent();
    }

    /** A game for one waits while its player is in a menu or away, and a pause of their own outlasts that. */
    void attend(boolean attended) {
        boolean unattended = !attended && isAlone();
        if (unattended
                && !wasUnattended
                && (pausedForAbsence || !mirror.moment().paused())) {
            pausedForAbsence = true;
            run("pause", "pause");
        } else if (!unattended && wasUnattended && pausedForAbsence) {
            run("resume", "resume");
        } else if (!unattended && !mirror.moment().paused()) {
            pausedForAbsence = false;
        }
        wasUnattended = unattended;
    }

    /** Whether the pause in force is only the menu's, and so about to end. */
    boolean isResuming() {
        return pausedForAbsence;
    }

    void togglePause() {
        run("pause", mirror.moment().paused() ? "resume" : "pause");
    }

    public void save(String name) {
        run("save", "save " + name);
    }

    /** Everyone stays connected. */
    public void load(String name) {
        run("load", "load " + name, "Loaded " + SaveFolder.nameOf(name));
    }

    public void restartMap() {
        run("restart the map", "map " + mirror.setting().map());
    }

    /** Gives someone the absent player who has their name. */
    public void giveBack(String name) {
        run("give a player back", "give " + name + " to " + name, name + " has their player back");
    }

    void quickSave() {
        save(SaveFolder.QUICKSAVE);
    }

    void quickLoad() {
        load(SaveFolder.QUICKSAVE);
    }

    private void run(String verb, String line) {
        run(verb, line, "");
    }

    /** @param success what to say if it works; empty where the room or the picture says it already */
    private void run(String verb, String line, String success) {
        ListenServer host = session.host().orElse(null);
        if (host == null) {
            notices.warn("Only the host can " + verb + ".");
        } else {
            Consumer<String> done = success.isEmpty() ? reply -> {} : reply -> notices.tell(success);
            background.await(host.command(line), done, notices::warn);
        }
    }
}
