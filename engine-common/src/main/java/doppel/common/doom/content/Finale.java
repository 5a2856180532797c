package doppel.common.doom.content;

import doppel.common.doom.defs.Definitions;
import java.util.Arrays;

/** What follows the story where a game ends. */
public enum Finale {
    /** The end picture, if there is one. */
    PICTURE("", "", 0),
    BUNNY("PFUB2", "D_BUNNY", 1250),
    CAST("BOSSBACK", "D_EVIL", 17 * Finale.TICS_PER_ACTOR);

    public static final int TICS_PER_ACTOR = 160;

    /** How long a story stays once it is typed out, if an ending follows. */
    public static final int READING_TICS = 7 * Definitions.TICS_PER_SECOND;

    private final String picture;
    private final String music;
    private final int tics;

    Finale(String picture, String music, int tics) {
        this.picture = picture;
        this.music = music;
        this.tics = tics;
    }

    /** A name that this release does not know is a picture. */
    public static Finale named(String name) {
        return Arrays.stream(values())
                .filter(finale -> finale.name().equals(name))
                .findFirst()
                .orElse(PICTURE);
    }

    /** Its backdrop, which is all that release 1.0 shows of it. */
    String picture() {
        return picture;
    }

    /** Empty if the story's goes on. */
    public String music() {
        return music;
    }

    /** How long it takes to play out. */
    public int tics() {
        return tics;
    }
}
