package doppel.common.doom.map;

import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Wad;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds maps by their lumps and not by position, so that any name, any order and strays among them do no harm. */
final class MapFinder {
    private static final Set<String> NEEDED =
            Set.of("THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS", "TEXTMAP");
    private static final Set<String> OTHERS =
            Set.of("SEGS", "SSECTORS", "NODES", "REJECT", "BLOCKMAP", "BEHAVIOR", "SCRIPTS", "ZNODES", "ENDMAP");
    /** Map lumps after one of these have lost their marker, and are what an editor left behind. */
    private static final Set<String> TEXT_LUMPS = Set.of(
            "LOADACS",
            "DECORATE",
            "ZSCRIPT",
            "MAPINFO",
            "ZMAPINFO",
            "UMAPINFO",
            "DEHACKED",
            "SNDINFO",
            "ANIMDEFS",
            "TEXTURES",
            "LANGUAGE");

    private static final Pattern USUAL_NAME = Pattern.compile("MAP\\d+|E\\d+M\\d+");

    /** After so many lumps of other kinds, a map has ended. */
    private static final int MOST_STRAYS = 8;

    private final Wad wad;
    private final List<StoredMap> maps = new ArrayList<>();

    /** The lumps since the last that belongs to a map, latest first: one of them names the next map. */
    private final Deque<Lump> strays = new ArrayDeque<>();

    private Map<String, Lump> open = new HashMap<>();
    private @Nullable String openName;

    private MapFinder(Wad wad) {
        this.wad = wad;
    }

    static List<StoredMap> find(Wad wad) {
        MapFinder finder = new MapFinder(wad);
        wad.lumps().forEach(finder::take);
        finder.close();
        return finder.maps;
    }

    private void take(Lump lump) {
        String name = lump.name();
        if (!NEEDED.contains(name) && !OTHERS.contains(name)) {
            strays.addFirst(lump);
            if (strays.size() > MOST_STRAYS) {
                strays.removeLast();
                close();
            }
            return;
        }
        if (!strays.isEmpty() && startsAnother(name)) {
            close();
            openName = TEXT_LUMPS.contains(marker().name()) ? null : marker().name();
        }
        strays.clear();
        if (openName != null) {
            open.putIfAbsent(name, lump);
        }
        if (name.equals("ENDMAP")) {
            close();
        }
    }

    private boolean startsAnother(String name) {
        return openName == null
                || name.equals("TEXTMAP")
                || open.containsKey(name)
                || (NEEDED.contains(name) && open.containsKey("TEXTMAP"))
                || hasUsualName(marker());
    }

    private Lump marker() {
        Lump nearestEmpty = null;
        for (Lump lump : strays) {
            if (hasUsualName(lump)) {
                return lump;
            }
            nearestEmpty = nearestEmpty == null && lump.size() == 0 ? lump : nearestEmpty;
        }
        return nearestEmpty == null ? strays.getFirst() : nearestEmpty;
    }

    private static boolean hasUsualName(Lump lump) {
        return USUAL_NAME.matcher(lump.name()).matches();
    }

    private void close() {
        if (openName != null) {
            if (!Collections.disjoint(open.keySet(), NEEDED)) {
                maps.add(new StoredMap(openName, wad.name(), open));
            }
            open = new HashMap<>();
            openName = null;
        }
    }
}
