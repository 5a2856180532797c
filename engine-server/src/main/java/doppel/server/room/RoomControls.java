package doppel.server.room;

import doppel.common.Limits;
import doppel.common.archive.SavedGame;
import doppel.common.game.OptionEffect;
import doppel.common.state.Chat;
import doppel.common.text.PlainText;
import doppel.common.wire.Packet;
import doppel.server.game.Game;
import doppel.server.game.GameCommand;
import doppel.server.game.Lineup;
import doppel.server.game.Rules;
import doppel.server.game.Scoreline;
import doppel.server.game.Summary;
import doppel.server.running.RunningGame;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an operator can do to a room's game and its players. */
public final class RoomControls {
    private final RunningGame running;
    private final Roster roster;
    private final Broadcast broadcast;
    private final Saving saving;
    private final MapLoader loader;

    RoomControls(RunningGame running, Roster roster, Broadcast broadcast, Saving saving) {
        this.running = running;
        this.roster = roster;
        this.broadcast = broadcast;
        this.saving = saving;
        this.loader = new MapLoader(running, this::travel);
    }

    MapLoader loader() {
        return loader;
    }

    /** As {@link #travel}, but the map is loaded on another thread. The future ends on the room's. */
    public CompletableFuture<Void> startTravel(String map) {
        return loader.start(map, running.threads().pool());
    }

    /** Takes everyone to a map. If that fails, play goes on as it was. */
    public void travel(String map) {
        roster.travel(map);
        roster.travelled(broadcast.restart());
        // Each round of a match would push an older autosave out.
        if (!(running.rules() instanceof Lineup lineup && lineup.isAboutToStart())) {
            saving.autosaveIfPlayed();
        }
        Scoreline match = running.scoreline();
        if (match.round() <= 1) {
            Summary now = running.summary();
            String news = Stream.of(now.map(), now.mode(), match.phase())
                    .filter(part -> !part.isEmpty())
                    .collect(Collectors.joining(", "));
            running.stage().log("now on " + news);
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

    /** All clients, in play or not. */
    public List<String> connectedNames() {
        return roster.members().stream().map(member -> member.seat.name()).toList();
    }

    /** Who is connected under a name. */
    public Applicant applicant(String name) {
        return roster.named(name).applicant;
    }

    /** @param what completes the sentence that starts with their name */
    public void expel(String name, String what) {
        roster.remove(roster.named(name), Packet.Goodbye.Cause.DENIED, what);
    }

    /** Gives an absent player's body to someone who is here. */
    public void giveBody(String absentName, String presentName) {
        roster.handOver(absentName, roster.named(presentName), broadcast.publication());
    }

    /** Keeps what someone says from everyone, or lets them speak again. */
    public void setMuted(String name, boolean muted) {
        Member member = roster.named(name);
        roster.silences().setMuted(member.seat, muted);
        member.tell(muted ? "You have been muted" : "You may speak again");
    }

    /** See {@link Rules#changeableOptions}. */
    public Map<String, String> options() {
        return running.rules().changeableOptions();
    }

    /** See {@link Rules#changeOption}. */
    public OptionEffect set(String key, @Nullable String value) {
        return running.rules().changeOption(key, value);
    }

    public List<GameCommand> commands() {
        return running.rules().consoleCommands();
    }

    /** Runs one of the game's commands. Where that leads to another map it goes there itself, as an empty room has no frames. */
    public CompletableFuture<String> run(GameCommand command, String argument) {
        String reply = command.run(argument);
        String destination = running.stage().takeDestination();
        return destination == null
                ? CompletableFuture.completedFuture(reply)
                : startTravel(destination).thenApply(arrived -> reply);
    }
}
