package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Tokens;
import doppel.common.text.PlainText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A MUSINFO lump: a map's name, then pairs of a number and a song, for the things that change the music. */
final class Musinfo {
    /** The editor's number of the thing that brings back the map's own song. The 64 after it play the listed ones. */
    static final int FIRST_THING = 14_100;

    private static final int SONGS = 64;

    private Musinfo() {}

    static boolean isChanger(int type) {
        return type >= FIRST_THING && type <= FIRST_THING + SONGS;
    }

    /** Songs by number, by map. What comes before an error is kept. */
    static Map<String, Map<Integer, String>> read(Lump lump, List<String> warnings) {
        Map<String, Map<Integer, String>> maps = new HashMap<>();
        try {
            lump.requireAtMost(Limits.DEFINITION_BYTES);
            Tokens tokens = new Tokens(lump.toString(), lump);
            Map<Integer, String> songs = new HashMap<>();
            while (!tokens.atEnd()) {
                if (tokens.takeRemark()) {
                    continue;
                }
                String word = tokens.value().toUpperCase(Locale.ROOT);
                if (word.matches("\\d{1,9}")) {
                    songs.put(
                            Integer.valueOf(word),
                            PlainText.line(tokens.value()).toUpperCase(Locale.ROOT));
                } else {
                    songs = maps.computeIfAbsent(word, map -> new HashMap<>());
                }
            }
        } catch (DoppelException e) {
            warnings.add(e.getMessage() + "; the rest of the lump is ignored");
        }
        return maps;
    }
}
