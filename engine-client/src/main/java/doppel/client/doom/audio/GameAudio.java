package doppel.client.doom.audio;

import doppel.client.platform.audio.Speakers;
import doppel.client.platform.audio.Tracks;
import doppel.common.doom.content.CastCall;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Finale;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.world.AnnouncementEvent;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Label;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.SoundEvent;
import doppel.common.doom.world.SoundEvent.Channel;
import doppel.common.doom.world.Team;
import doppel.common.math.Fixed;
import doppel.common.mirror.Mirror;
import doppel.common.state.Event;
import doppel.common.state.Reference;
import doppel.common.state.Row;
import doppel.common.state.World;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The sound of a game. As a mirror's listener it plays the world's sounds, and the music of each map, tally and story.
 * It belongs to the mirror's thread, and borrows speakers that must outlast it.
 */
public final class GameAudio implements Mirror.Listener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GameAudio.class);

    /** Music comes at full scale and never rests, so at equal volumes it would bury the effects. */
    private static final float MUSIC_GAIN = 0.5f;

    private static final int SONG_DELAY_TICS = 30;

    private final Speakers speakers;
    private final Content content;
    private final SoundBank bank;
    private final Jukebox jukebox;
    private final SoundListener listener = new SoundListener();
    private final Channels channels;
    private Predicate<SoundEvent> echo = event -> false;
    private @Nullable DoomWorld doom;
    private Match.@Nullable Phase phase;
    private int phaseStart;
    private String nextSong = "";
    private int nextSongTic;
    private @Nullable CastCall cast;
    private int seat = Reference.NONE;

    public GameAudio(Speakers speakers, Content content) {
        this.speakers = speakers;
        this.content = content;
        LumpSource lumps = name -> content.lump(name).map(GameAudio::read);
        // In the built-in world every sound is made by code, and that is no fault.
        Consumer<String> warnings = content.isBuiltin() ? LOG::debug : LOG::warn;
        bank = new SoundBank(lumps, content::isAdded, warnings);
        jukebox = new Jukebox(speakers, lumps, warnings);
        channels = new Channels(speakers, listener);
    }

    private static byte[] read(Lump lump) {
        lump.requireAtMost(Tracks.MAX_BYTES);
        return lump.bytes();
    }

    /** Also call this for a world that the mirror had before it was listened to. */
    @Override
    public void baseline(World world) {
        silence();
        doom = speakers.isAudible() ? new DoomWorld(world) : null;
        phase = null;
        frameApplied();
        if (doom != null && doom.match().hasJustBegun()) {
            announce("fight");
        }
    }

    /** The name comes from the server, and each new one is kept, so only those that Doppel has are played. */
    private void announce(String sound) {
        if (bank.isStock(sound)) {
            channels.play(bank.get(sound), null);
        }
    }

    @Override
    public void frameApplied() {
        if (doom != null
                && (doom.match().phase() != phase
                        || (phase == Match.Phase.STORY && doom.match().phaseStart() != phaseStart))) {
            Match match = doom.match();
            phase = match.phase();
            phaseStart = match.phaseStart();
            nextSong = "";
            switch (match.phase()) {
                case PLAYING -> jukebox.repeat(match.label(Label.MUSIC), Jukebox.pieceFor(match.map()));
                case TALLY -> jukebox.repeat(eitherOf("D_DM2INT", "D_INTER"), Jukebox.CALM_PIECE);
                case STORY -> jukebox.repeat(match.label(Label.STORY_MUSIC), Jukebox.CALM_PIECE);
            }
        }
        if (doom != null
                && phase == Match.Phase.STORY
                && doom.match().label(Label.STORY).isEmpty()
                && Finale.named(doom.match().finale()) == Finale.CAST) {
            voice(CastCall.at(doom.definitions(), doom.tic() - phaseStart));
        }
    }

    private void voice(CastCall now) {
        if (cast == null || cast.firstFrame() != now.firstFrame()) {
            play(new SoundEvent(now.sound(), Reference.NONE, 0, 0, Channel.EVERYWHERE));
        }
        cast = now;
    }

    /** MUSINFO's changes are each listener's own, and come a moment after they enter a sector. */
    private void followSongs(DoomWorld world, double x, double y) {
        String here = world.level()
                .sectorAt((int) (x * Fixed.ONE), (int) (y * Fixed.ONE))
                .music();
        if (!here.isEmpty() && !here.equals(nextSong)) {
            nextSong = here;
            nextSongTic = world.tic() + SONG_DELAY_TICS;
        }
        if (!nextSong.isEmpty() && world.tic() >= nextSongTic) {
            jukebox.repeat(nextSong, Jukebox.pieceFor(world.match().map()));
        }
    }

    @Override
    public void event(Event event) {
        if (event.is(SoundEvent.LAYOUT)) {
            SoundEvent sound = SoundEvent.of(event);
            if (!echo.test(sound)) {
                play(sound);
            }
        } else if (event.is(AnnouncementEvent.LAYOUT) && doom != null) {
            Player player = doom.playerIn(seat);
            announce(AnnouncementEvent.of(event).soundFor(player == null ? Team.NONE : player.team()));
        } else if (event.is(MessageEvent.LAYOUT)) {
            play(new SoundEvent(MessageEvent.of(event).sound(), Reference.NONE, 0, 0, Channel.EVERYWHERE));
        }
    }

    @Override
    public void jumped() {
        silence();
        frameApplied();
    }

    /**
     * Places the listener, in map units. Call it for every picture, so that sounds keep up with what moves.
     *
     * @param seat a reference to the player through whose eyes one looks, or none for a free camera
     */
    public void hear(int seat, double x, double y, int angle) {
        this.seat = seat;
        listener.place(x, y, angle);
        if (doom != null && doom.match().isPlaying()) {
            followSongs(doom, x, y);
        }
        channels.update();
    }

    /** Plays a sound of the menus or the tally, such as {@code swtchn}. A pause does not hold it. */
    public void play(String name) {
        if (speakers.isAudible()) {
            channels.playInMenu(bank.get(name));
        }
    }

    /** Plays a sound of the listener's own, by its number, ahead of the server's word. */
    public void playPredicted(int sound, Channel channel) {
        int body = listenerBody();
        play(new SoundEvent(sound, body, 0, 0, body == Reference.NONE ? Channel.EVERYWHERE : channel));
    }

    /** Names the server's sounds that {@link #playPredicted} has played already. */
    public void skipEchoes(Predicate<SoundEvent> echo) {
        this.echo = echo;
    }

    /** Leaves any world, for the main menu. */
    public void playTitle() {
        silence();
        doom = null;
        jukebox.playOnce(eitherOf("D_DM2TTL", "D_INTRO"), Jukebox.CALM_PIECE);
    }

    /** Each from 0 to 1. */
    public void setVolumes(double effects, double music) {
        channels.setVolume((float) Math.max(0, Math.min(1, effects)));
        speakers.setMusicGain(MUSIC_GAIN * (float) Math.max(0, Math.min(1, music)));
    }

    /** Holds the world's sounds, and drops new ones. The music goes on. */
    public void setPaused(boolean paused) {
        channels.setPaused(paused);
    }

    /** Stops the world's sounds. */
    public void silence() {
        channels.silence();
    }

    @Override
    public void close() {
        jukebox.stop();
        speakers.forgetClips();
    }

    private void play(SoundEvent event) {
        if (doom != null && event.sound() > 0 && doom.definitions().sounds().containsKey(event.sound())) {
            channels.play(bank.get(doom.definitions().soundName(event.sound())), origin(doom, event));
        }
    }

    private @Nullable Origin origin(DoomWorld world, SoundEvent event) {
        if (event.channel() == Channel.EVERYWHERE) {
            return null;
        }
        return event.thing() == Reference.NONE
                ? new Origin.Spot(Fixed.toDouble(event.x()), Fixed.toDouble(event.y()))
                : new ThingOrigin(world, event, this::listenerBody);
    }

    private int listenerBody() {
        Player player = doom == null ? null : doom.playerIn(seat);
        return player == null ? Reference.NONE : Row.referenceOf(player.body());
    }

    /** Doom II's lump where there is one, and else Doom's. */
    private String eitherOf(String doom2Lump, String doomLump) {
        return content.lump(doom2Lump).isPresent() ? doom2Lump : doomLump;
    }
}
