package doppel.server.room;

import doppel.common.Limits;
import doppel.common.archive.SavedGame;
import doppel.common.state.Chat;
import doppel.common.text.PlainText;
import doppel.common.wire.Packet;
import doppel.server.game.Game;
import doppel.server.game.Lineup;

/** What an operator can do to a room's game and its players. */
public final class RoomControls {
    private final RunningGame running;
    private final Roster roster;
    private final Broadcast broadcast;
    private final Saving saving;

    RoomControls(RunningGame running, Roster roster, Broadcast broadcast, Saving saving) {
        this.running = running;
        this.roster = roster;
        this.broadcast = broadcast;
        this.saving = saving;
    }

    /** Takes everyone to a map. If that fails, play goes on as it was. */
    public void travel(String map) {
        roster.travel(map);
        roster.travelled(broadcast.restart());
        // Each round of a match would push an older autosave out.
        if (!(running.rules() instanceof Lineup lineup && lineup.isAboutToStart())) {
            saving.autosaveIfPlayed();
        }
    }

    /**
     * Goes on from a save, with nobody having to reconnect. If that fails, play goes on as it was.
     *
     * @param game this room's game, with the files that the save needs
     */
    public void load(Game game, SavedGame save) {
        if (!save.identity().isSameGame(running.identity())) {
            saving.autosaveIfPlayed();
        }
        running.load(game, save);
        running.setCheckpoint();
        roster.loaded(broadcast.restart());
    }

    /** Tells the rules that a game which was played alone can now be joined. */
    public void openToOthers() {
        running.rules().openToOthers();
    }

    public void setPaused(boolean paused) {
        running.setPaused(paused);
    }

    /** Speaks as the room. */
    public void say(String text) {
        running.outbox().announce(new Chat("", PlainText.line(text, Limits.CHAT_CHARACTERS)).toEvent());
    }

    /** Who is connected under a name. */
    public Applicant visitor(String name) {
        return roster.named(name).visitor;
    }

    /** @param what completes the sentence that starts with their name */
    public void expel(String name, String what) {
        roster.remove(roster.named(name), Packet.Goodbye.Cause.DENIED, what);
    }

    /** Gives an absent player's body to someone who is here. */
    public void giveBody(String absentName, String presentName) {
        roster.handOver(absentName, roster.named(presentName), broadcast.publication());
    }
}
