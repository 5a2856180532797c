package doppel.server.doom.match;

import doppel.common.doom.content.MapInfo;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.Match.Label;
import doppel.common.doom.world.Match.Phase;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Status;
import doppel.common.doom.world.Thing;
import doppel.server.doom.modes.GameMode;
import doppel.server.doom.modes.Sides;
import doppel.server.game.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** From a map's end to the next map: the tally, then the story. Each screen ends when all are ready, or by itself. */
public final class MapFlow {
    private static final int SECOND = Definitions.TICS_PER_SECOND;

    /** A button that is down as the screen comes up was meant for the game. */
    private static final int DEAF_TICS = SECOND;

    private static final int WINNER_TICS = 5 * SECOND;
    private static final int TICS_ALONE = 60 * SECOND;
    private static final int TICS_IN_COMPANY = 12 * SECOND;

    private final DoomWorld doom;
    private final GameMode mode;
    private final Match match;
    private final MapOrder mapOrder;
    private final Stage stage;
    private int departureTic = Integer.MAX_VALUE;

    public MapFlow(DoomWorld doom, GameMode mode, MapOrder mapOrder, Stage stage) {
        this.doom = doom;
        this.mode = mode;
        this.match = doom.match();
        this.mapOrder = mapOrder;
        this.stage = stage;
    }

    /** An exit of the map's own, which the mode may forbid. None works in the warm-up. */
    public void exit(boolean secret) {
        if (mode.allowsExit() && !match.isWarmingUp()) {
            finish(secret);
        }
    }

    void finish(boolean secret) {
        if (!match.isPlaying()) {
            return;
        }
        MapInfo info = mapOrder.info(match.map());
        boolean campaign = match.label(Label.ROTATION).isEmpty() && match.has(ModeTrait.CAMPAIGN);
        headFor(campaign ? followCampaign(info, secret) : takeTurnAfter(match.map()));
        match.setFigure(Figure.PLAYED_TICS, match.playedTics());
        match.setWinner(match.isWarmingUp() ? "" : Sides.leader(doom));
        doom.participants().filter(player -> player.body() != null).forEach(player -> match.notePlayed(player.name()));
        begin(Phase.TALLY);
        if (campaign && !info.tally()) {
            goOn();
        }
    }

    private void headFor(String next) {
        MapInfo info = mapOrder.info(next);
        match.setLabel(Label.NEXT_MAP, next);
        match.setLabel(Label.NEXT_TITLE, info.title());
        match.setLabel(Label.NEXT_TITLE_PICTURE, info.titlePicture());
    }

    /** Turns the rotation so that the next map comes first. That keeps the place in one that names a map twice. */
    private String takeTurnAfter(String map) {
        String label = match.label(Label.ROTATION);
        List<String> rotation = new ArrayList<>(label.isEmpty() ? List.of() : List.of(label.split(" ", -1)));
        String next = mapOrder.inTurnAfter(map, rotation);
        Collections.rotate(rotation, -(rotation.indexOf(map) + 1));
        Collections.rotate(rotation, -Math.max(0, rotation.indexOf(next)));
        match.setLabel(Label.ROTATION, String.join(" ", rotation));
        return next;
    }

    /** The tic runs on while nothing is checked against walls, so whatever glides would leave the map. */
    private void stopMissiles() {
        int lastChecked = doom.tic() - 1;
        doom.things().stream()
                .filter(Thing::isGliding)
                .forEach(thing -> thing.setPosition(thing.x(lastChecked), thing.y(lastChecked), thing.z(lastChecked)));
    }

    private String followCampaign(MapInfo info, boolean secret) {
        MapInfo.Story story = info.story(secret);
        match.setLabel(Label.STORY, story.text());
        match.setLabel(Label.STORY_BACKDROP, story.backdrop());
        match.setLabel(Label.STORY_MUSIC, story.music());
        if (!info.next(secret).isEmpty()) {
            return mapOrder.nearest(info.next(secret));
        }
        match.setFigure(Figure.ENDS_EPISODE, 1);
        match.setLabel(Label.END_PICTURE, info.endPicture());
        return mapOrder.afterEpisodeOf(match.map());
    }

    private void begin(Phase phase) {
        match.begin(phase);
        doom.players().forEach(player -> player.setStatus(Status.READY, false));
    }

    /** A button that a player has newly pressed on a screen. */
    public void press(Player player) {
        if (shownTics() > DEAF_TICS && player.isPlaying()) {
            player.setStatus(Status.READY, true);
        }
    }

    /** A tic of the tally or the story. With nobody playing, everyone is ready. */
    public void tic() {
        if (doom.tic() - match.phaseStart() <= 1) {
            stopMissiles();
        }
        List<Player> playing = doom.players().stream().filter(Player::isPlaying).toList();
        boolean allReady = playing.stream().allMatch(player -> player.is(Status.READY));
        int typingTics = match.phase() == Phase.STORY ? match.label(Label.STORY).length() * Match.TICS_PER_LETTER : 0;
        // Bots press on at once, and those who watch cannot hold the screen.
        boolean seen = match.figure(Figure.ROUND) == 0 || !match.has(ModeTrait.RIVALS) || shownTics() >= WINNER_TICS;
        if ((allReady && seen) || shownTics() >= typingTics + (playing.size() > 1 ? TICS_IN_COMPANY : TICS_ALONE)) {
            goOn();
        }
    }

    private void goOn() {
        if (match.phase() == Phase.TALLY && !match.label(Label.STORY).isEmpty()) {
            begin(Phase.STORY);
        } else {
            depart();
        }
    }

    /** A world that is still running after it asked to be left has been refused the next map, and tries the one after. */
    private void depart() {
        String next = match.label(Label.NEXT_MAP);
        headFor(departureTic < doom.tic() ? takeTurnAfter(next) : mapOrder.nearest(next));
        departureTic = doom.tic();
        stage.travel(match.label(Label.NEXT_MAP));
    }

    private int shownTics() {
        return doom.tic() - match.phaseStart();
    }
}
