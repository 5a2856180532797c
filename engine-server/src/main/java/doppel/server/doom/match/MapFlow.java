package doppel.server.doom.match;

import doppel.common.doom.content.Finale;
import doppel.common.doom.content.MapInfo;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.Match.Label;
import doppel.common.doom.world.Match.Phase;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Status;
import doppel.common.doom.world.RotationEntry;
import doppel.common.doom.world.Thing;
import doppel.common.doom.world.Vote;
import doppel.server.doom.plugins.Referee;
import doppel.server.game.Stage;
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
    private final Referee referee;
    private final Match match;
    private final MapOrder mapOrder;
    private final Stage stage;
    private final Rotation rotation;
    private Runnable finished = () -> {};

    /** Set only while {@link #exitTo} runs. */
    private int namedExit;

    private int departureTic = Integer.MAX_VALUE;

    public MapFlow(DoomWorld doom, Referee referee, MapOrder mapOrder, Stage stage) {
        this.doom = doom;
        this.referee = referee;
        this.match = doom.match();
        this.mapOrder = mapOrder;
        this.stage = stage;
        this.rotation = new Rotation(doom, mapOrder);
    }

    public Rotation rotation() {
        return rotation;
    }

    /** Says whom to tell when the map is over and its winner is known. */
    public void onFinish(Runnable listener) {
        finished = listener;
    }

    /** Ends the map as it stands, as a limit would. */
    public void end() {
        finish(false);
    }

    /** Settles which entry follows this map. */
    public void setNext(RotationEntry entry) {
        if (match.isPlaying()) {
            doom.agenda().setNext(entry);
        } else {
            headFor(entry);
        }
    }

    /** Goes on to the next map at once, with no tally and no winner. */
    public void skip() {
        leaveFor(match.isPlaying() ? chooseNext(false) : next());
    }

    /** Goes to an entry at once. In a campaign, players keep what they carry. */
    public void leaveFor(RotationEntry entry) {
        headFor(entry);
        stage.travel(entry.toString());
    }

    /** Undoes {@link #leaveFor} after its map was refused, so that this one still ends as it would have. */
    public void stay(String refused) {
        if (match.isPlaying()
                && !match.label(Label.NEXT_MAP).isEmpty()
                && next().toString().equals(refused)) {
            doom.agenda().setNext(null);
            match.setFigure(Figure.ENDS_EPISODE, 0);
            List.of(Label.NEXT_MAP, Label.STORY).forEach(label -> match.setLabel(label, ""));
        }
    }

    private RotationEntry chooseNext(boolean secret) {
        return doom.agenda()
                .next()
                .orElseGet(() -> followsCampaign()
                        ? RotationEntry.of(followCampaign(mapOrder.info(match.map()), secret))
                        : rotation.takeTurnAfter(rotation.playing()));
    }

    private boolean followsCampaign() {
        return match.label(Label.ROTATION).isEmpty() && match.has(ModeTrait.CAMPAIGN);
    }

    /** A world of release 1.0 has only the map's name. */
    private RotationEntry next() {
        return doom.agenda().next().orElseGet(() -> RotationEntry.of(match.label(Label.NEXT_MAP)));
    }

    /** An exit of the map's own, which may be forbidden to rivals. None works in the warm-up. */
    public void exit(boolean secret) {
        if (!(match.has(ModeTrait.RIVALS) && match.has(DoomOptions.NO_EXIT)) && !match.isWarmingUp()) {
            finish(secret);
        }
    }

    /** A Hexen-style exit, which names its map by a number or ends the game. A rotation goes on in its own order. */
    public void exitTo(int number) {
        namedExit = number;
        exit(false);
        namedExit = 0;
    }

    void finish(boolean secret) {
        if (!match.isPlaying()) {
            return;
        }
        MapInfo info = mapOrder.info(match.map());
        boolean campaign = followsCampaign();
        headFor(chooseNext(secret));
        match.setFigure(Figure.PLAYED_TICS, match.playedTics());
        match.setWinner(match.isWarmingUp() ? "" : referee.winner());
        doom.participants().filter(player -> player.body() != null).forEach(player -> match.notePlayed(player.name()));
        begin(Phase.TALLY);
        finished.run();
        if (campaign && !info.tally()) {
            goOn();
        }
    }

    private void headFor(RotationEntry next) {
        MapInfo info = rotation.hasOtherFiles(next) ? null : mapOrder.info(next.map());
        doom.agenda().setNext(next);
        match.setLabel(Label.NEXT_MAP, next.map());
        match.setLabel(Label.NEXT_TITLE, info == null ? next.title() : info.title());
        match.setLabel(Label.NEXT_TITLE_PICTURE, info == null ? "" : info.titlePicture());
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
        if (namedExit > 0) {
            return mapOrder.nearest(mapOrder.numbered(namedExit));
        }
        if (namedExit == 0 && !info.next(secret).isEmpty()) {
            return mapOrder.nearest(info.next(secret));
        }
        match.setFigure(Figure.ENDS_EPISODE, 1);
        match.setLabel(Label.END_PICTURE, info.endPicture());
        match.setFinale(info.finale().name());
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
        Vote vote = doom.vote();
        if (vote != null && vote.isOpen()) {
            // It may be about what comes next.
            return;
        }
        List<Player> playing = doom.playing().toList();
        boolean allReady = playing.stream().allMatch(player -> player.is(Status.READY));
        // Bots press on at once, and those who watch cannot hold the screen.
        boolean seen = match.figure(Figure.ROUND) == 0 || !match.has(ModeTrait.RIVALS) || shownTics() >= WINNER_TICS;
        if ((allReady && seen) || shownTics() >= screenTics(playing.size() > 1 ? TICS_IN_COMPANY : TICS_ALONE)) {
            goOn();
        }
    }

    private int screenTics(int patienceTics) {
        if (match.phase() != Phase.STORY) {
            return patienceTics;
        }
        if (!hasStory()) {
            return Finale.named(match.finale()).tics() + patienceTics;
        }
        return match.label(Label.STORY).length() * Match.TICS_PER_LETTER
                + (hasEnding() ? Finale.READING_TICS : patienceTics);
    }

    private boolean hasStory() {
        return !match.label(Label.STORY).isEmpty();
    }

    private boolean hasEnding() {
        return !match.label(Label.END_PICTURE).isEmpty();
    }

    /** The ending is a story screen with no story. */
    private void goOn() {
        if (match.phase() == Phase.TALLY && hasStory()) {
            begin(Phase.STORY);
        } else if (hasEnding() && (match.phase() == Phase.TALLY || hasStory())) {
            String music = Finale.named(match.finale()).music();
            match.setLabel(Label.STORY_MUSIC, music.isEmpty() ? match.label(Label.STORY_MUSIC) : music);
            match.setLabel(Label.STORY, "");
            begin(Phase.STORY);
        } else {
            depart();
        }
    }

    /** A world that is still running after it asked to be left has been refused the next map, and tries the one after. */
    private void depart() {
        RotationEntry next = next();
        if (departureTic < doom.tic()) {
            next = rotation.takeTurnAfter(next);
        } else if (!rotation.hasOtherFiles(next) && !mapOrder.isPlayable(next.map())) {
            next = RotationEntry.of(mapOrder.nearest(next.map()));
        }
        departureTic = doom.tic();
        leaveFor(next);
    }

    private int shownTics() {
        return doom.tic() - match.phaseStart();
    }
}
