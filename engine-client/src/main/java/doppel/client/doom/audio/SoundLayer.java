package doppel.client.doom.audio;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One ingredient of a synthesised sound.
 *
 * @param hertz pitches, or cut-off frequencies, that it glides through
 * @param vowels for a voice, the letters that its mouth moves through
 */
record SoundLayer(
        Instrument instrument, double startSeconds, double seconds, double[] hertz, double gain, String vowels) {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern GLIDE = Pattern.compile(">");

    /** Reads {@code INSTRUMENT START SECONDS HERTZ>HERTZ GAIN [VOWELS]}. */
    static SoundLayer parse(String text) {
        List<String> words = SPACES.splitAsStream(text.strip()).toList();
        return new SoundLayer(
                Instrument.valueOf(words.get(0).toUpperCase(Locale.ROOT)),
                Double.parseDouble(words.get(1)),
                Double.parseDouble(words.get(2)),
                GLIDE.splitAsStream(words.get(3))
                        .mapToDouble(Double::parseDouble)
                        .toArray(),
                Double.parseDouble(words.get(4)),
                words.size() > 5 ? words.get(5) : "");
    }

    /** The frequency at a fraction of the way through. It glides by ratio, as the ear hears it. */
    double hertzAt(double progress) {
        double place = progress * (hertz.length - 1);
        int from = (int) place;
        int to = Math.min(from + 1, hertz.length - 1);
        return hertz[from] * Math.pow(hertz[to] / hertz[from], place - from);
    }
}
