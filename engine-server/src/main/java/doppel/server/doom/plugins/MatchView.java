package doppel.server.doom.plugins;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.weapons.WeaponCycle;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.state.Chat;
import doppel.common.text.PlainText;
import doppel.server.doom.match.MapFlow;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.game.Stage;
import java.util.List;
import java.util.Map;

/** A world as a plug-in sees it. */
final class MatchView implements LiveMatch {
    private static final int MOST_NOTES = 256;

    private final DoomWorld doom;
    private final WeaponCycle weapons;
    private final Stage stage;
    private final MapFlow flow;
    private boolean askedToEnd;

    MatchView(DoomWorld doom, WeaponCycle weapons, Stage stage, MapFlow flow) {
        this.doom = doom;
        this.weapons = weapons;
        this.stage = stage;
        this.flow = flow;
    }

    LivePlayer view(Player player) {
        return new PlayerView(player, doom, weapons, stage);
    }

    @Override
    public String map() {
        return doom.match().map();
    }

    @Override
    public String mode() {
        return doom.match().mode().label();
    }

    @Override
    public boolean isLive() {
        return doom.match().isLive();
    }

    @Override
    public List<LivePlayer> players() {
        return doom.players().stream().filter(Player::isPlaying).map(this::view).toList();
    }

    @Override
    public void say(String text) {
        stage.announce(new Chat("", PlainText.line(text, Limits.CHAT_CHARACTERS)).toEvent());
    }

    @Override
    public void end() {
        askedToEnd = true;
    }

    void endIfAsked() {
        if (askedToEnd) {
            askedToEnd = false;
            flow.end();
        }
    }

    @Override
    public String note(String key) {
        return doom.agenda().notes().getOrDefault(key, "");
    }

    @Override
    public void setNote(String key, String text) {
        Map<String, String> notes = doom.agenda().notes();
        notes.compute(key, (same, old) -> text.isEmpty() ? null : text);
        if (key.isEmpty()
                || key.contains("=")
                || key.length() + text.length() > Limits.CHAT_CHARACTERS
                || notes.size() > MOST_NOTES) {
            throw new DoppelException(
                    "a match takes " + MOST_NOTES + " notes, each with a key that has no equals sign, and of up to "
                            + Limits.CHAT_CHARACTERS + " characters in all");
        }
        doom.agenda().setNotes(notes);
    }
}
