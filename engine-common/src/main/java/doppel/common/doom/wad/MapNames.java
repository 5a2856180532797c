package doppel.common.doom.wad;

import java.util.regex.Pattern;

/** The two ways that Doom names a map by its numbers. */
public final class MapNames {
    private static final Pattern OF_AN_EPISODE = Pattern.compile("E\\d+M\\d+");

    private MapNames() {}

    /** Doom II's, such as {@code MAP07}. */
    public static String of(int map) {
        return (map < 10 ? "MAP0" : "MAP") + map;
    }

    /** Doom's, such as {@code E1M7}. */
    public static String of(int episode, int map) {
        return "E" + episode + "M" + map;
    }

    public static boolean hasEpisode(String name) {
        return OF_AN_EPISODE.matcher(name).matches();
    }
}
