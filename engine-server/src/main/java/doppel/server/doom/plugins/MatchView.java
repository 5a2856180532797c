package doppel.server.doom.plugins;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.world.AnnouncementEvent;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Sides;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Team;
import doppel.common.math.Fixed;
import doppel.common.option.GameOption;
import doppel.common.state.Chat;
import doppel.common.state.Reference;
import doppel.common.text.PlainText;
import doppel.server.doom.actors.Population;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.doom.plugin.Position;
import doppel.server.game.Stage;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world as a mode or a plug-in sees it. */
final class MatchView implements LiveMatch {
    final DoomWorld doom;
    final Stage stage;
    final Notes notes;
    private final Match match;
    private Hooks.@Nullable Parts parts;
    private boolean askedToEnd;

    MatchView(DoomWorld doom, Stage stage) {
        this.doom = doom;
        this.match = doom.match();
        this.stage = stage;
        this.notes = new Notes(doom);
    }

    void connect(Hooks.Parts parts) {
        this.parts = parts;
    }

    Hooks.Parts parts() {
        return Objects.requireNonNull(parts);
    }

    LivePlayer view(Player player) {
        return new PlayerView(player, this);
    }

    static Position positionOf(Start start) {
        return positionOf(start.x(), start.y());
    }

    static Position positionOf(int x, int y) {
        return new Position((double) x / Fixed.ONE, (double) y / Fixed.ONE);
    }

    static String line(String text) {
        return PlainText.line(text, Limits.CHAT_CHARACTERS);
    }

    @Override
    public String map() {
        return match.map();
    }

    @Override
    public String mode() {
        return match.mode().label();
    }

    @Override
    @SuppressWarnings("unchecked") // A row whose default is a Boolean is a switch.
    public boolean isOn(String key) {
        return match.has((GameOption<Boolean>) DoomOptions.row(key)
                .filter(row -> row.initial() instanceof Boolean)
                .orElseThrow(() -> new DoppelException(PlainText.quote(key) + " is no switch of the rules")));
    }

    @Override
    public boolean isWarmingUp() {
        return match.isWarmingUp();
    }

    @Override
    public boolean isLive() {
        return match.isLive();
    }

    @Override
    public int tic() {
        return doom.tic();
    }

    @Override
    public List<LivePlayer> players() {
        return doom.players().stream()
                .filter(Player::holdsPlace)
                .map(this::view)
                .toList();
    }

    @Override
    public List<LivePlayer> queue() {
        return doom.players().stream()
                .filter(Player::isQueued)
                .sorted(Comparator.comparingInt(player -> player.extras().ticket()))
                .map(this::view)
                .toList();
    }

    @Override
    public List<Position> starts() {
        return doom.startsPreferring(start -> start.number() == Start.DEATHMATCH).stream()
                .map(MatchView::positionOf)
                .toList();
    }

    @Override
    public void spawn(int editorNumber, Position position) {
        ThingDef def = doom.definitions().placedAs(editorNumber);
        Population population = parts().population();
        if (def == null || !population.hasRoom()) {
            throw new DoppelException(def == null ? "no thing has the number " + editorNumber : "the map is full");
        }
        population.place(def.number(), (int) (position.x() * Fixed.ONE), (int) (position.y() * Fixed.ONE), 0);
    }

    @Override
    public void addPoints(String team, int points) {
        Team.SIDES.stream().filter(side -> side.label().equals(team)).forEach(side -> match.addScore(side, points));
    }

    @Override
    public boolean isAtScoreLimit() {
        return Sides.isAtLimit(doom);
    }

    @Override
    public String leader() {
        return Sides.leader(doom);
    }

    @Override
    public String winner() {
        return match.winner();
    }

    @Override
    public void say(String text) {
        stage.announce(new Chat("", line(text)).toEvent());
    }

    @Override
    public void endRound(String winner) {
        if (match.isLive()) {
            match.setWinner(line(winner));
            match.begin(Period.BREAK);
            stage.announce(new AnnouncementEvent("", "rndend").toEvent());
        }
    }

    @Override
    public void end() {
        askedToEnd = true;
    }

    void endIfAsked() {
        if (askedToEnd) {
            askedToEnd = false;
            parts().endMap().run();
        }
    }

    @Override
    public String note(String key) {
        return notes.read(Reference.NONE, key);
    }

    @Override
    public void setNote(String key, String text) {
        notes.write(Reference.NONE, key, text);
    }
}
