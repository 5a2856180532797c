package doppel.client.doom.audio;

import doppel.client.platform.audio.Clip;
import doppel.common.text.BundledText;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What is known of a stock sound without any WAD: how much it matters, and how to synthesise it.
 *
 * @param importance from 1 to 9: its claim to a voice when there are too few
 * @param layers as text, which is read only for a sound that has to be synthesised
 */
record SoundRecipe(int importance, String layers) {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern BAR = Pattern.compile("\\|");

    /** Every stock sound's recipe, by its name. */
    static Map<String, SoundRecipe> stock() {
        return BundledText.lines(SoundRecipe.class, "sounds.txt").stream()
                .map(line -> SPACES.split(line, 3))
                .collect(Collectors.toMap(
                        words -> words[0], words -> new SoundRecipe(Integer.parseInt(words[1]), words[2])));
    }

    Clip synthesise() {
        return Synthesiser.render(
                BAR.splitAsStream(layers).map(SoundLayer::parse).toList());
    }
}
