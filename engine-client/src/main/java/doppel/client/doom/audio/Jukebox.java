package doppel.client.doom.audio;

import doppel.client.platform.audio.Speakers;
import doppel.client.platform.audio.Track;
import doppel.client.platform.audio.Tracks;
import doppel.common.DoppelException;
import doppel.common.text.BundledText;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Plays music by its lump's name. For a lump that is missing or damaged it plays a built-in piece, with one warning. */
final class Jukebox {
    static final String CALM_PIECE = "second-self";
    static final List<String> MAP_PIECES = List.of("pressure-hull", "cold-relay");

    private final Speakers speakers;
    private final LumpSource lumps;
    private final Consumer<String> warnings;
    private final Set<String> warned = ConcurrentHashMap.newKeySet();
    private List<String> playing = List.of();

    Jukebox(Speakers speakers, LumpSource lumps, Consumer<String> warnings) {
        this.speakers = speakers;
        this.lumps = lumps;
        this.warnings = warnings;
    }

    /** Maps that follow each other get different pieces. */
    static String pieceFor(String map) {
        return MAP_PIECES.get(Math.floorMod(map.hashCode() + 1, MAP_PIECES.size()));
    }

    void repeat(String lump, String standIn) {
        play(lump, standIn, UnaryOperator.identity());
    }

    /** For a fanfare, which would grate if it went round. A stand-in still repeats. */
    void playOnce(String lump, String standIn) {
        play(lump, standIn, PlayOnce::new);
    }

    /** Starts a lump, unless it is playing already. */
    private void play(String lump, String standIn, UnaryOperator<Track> manner) {
        List<String> choice = List.of(lump, standIn);
        if (!choice.equals(playing)) {
            playing = choice;
            speakers.playMusic(() -> open(lump, standIn, manner));
        }
    }

    void stop() {
        playing = List.of();
        speakers.stopMusic();
    }

    private Track open(String lump, String standIn, UnaryOperator<Track> manner) {
        try {
            byte[] file = lumps.read(lump).orElseThrow(() -> new DoppelException("it is missing"));
            return manner.apply(Tracks.open(Tracks.startsWith(file, Mus.MAGIC) ? Mus.toMidi(file) : file));
        } catch (DoppelException e) {
            if (warned.add(lump)) {
                warnings.accept("Music " + lump + " has a stand-in: " + e.getMessage());
            }
            return Tracks.open(builtIn(standIn));
        }
    }

    static byte[] builtIn(String piece) {
        return Score.toMidi(BundledText.lines(Jukebox.class, piece + ".score"));
    }
}
