package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.doom.map.MapData;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.Warnings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Recognises what is made for another engine or another game, so that it is named and not misread. */
final class Unsupported {
    private static final Map<String, String> LUMPS = new TreeMap<>(Map.of(
            "DECORATE", "DECORATE actors",
            "ZSCRIPT", "ZScript",
            "LOADACS", "ACS libraries",
            "TEXTURES", "ZDoom's TEXTURES",
            "ANIMDEFS", "ZDoom's ANIMDEFS",
            "SNDINFO", "ZDoom's SNDINFO",
            "MUSINFO", "MUSINFO music changes",
            "EDFROOT", "Eternity's EDF",
            "DDFTHING", "EDGE's DDF"));

    private static final List<String> OTHER_MAP_INFOS = List.of("ZMAPINFO", "MAPINFO", "EMAPINFO");
    private static final Set<String> SONG_SIGNATURES = Set.of("MUS?", "MTHD", "OGGS", "RIFF");
    private static final Pattern HERETIC_FLAT = Pattern.compile("FLOOR[0-3]\\d|FLAT5[0-2]\\d|FLT[A-Z]+\\d");

    private Unsupported() {}

    static void requireDoom(Wad wad) {
        if (wad.has("ENDSTRF") || (wad.has("TINTTAB") && wad.has("ADVISOR"))) {
            String game = wad.has("ENDSTRF") ? "Strife" : wad.has("E1M1") ? "Heretic" : "Hexen";
            throw new DoppelException(wad.name() + " is " + game + "'s IWAD; Doppel plays only Doom's");
        }
    }

    static List<String> in(Wad wad) {
        Warnings warnings = new Warnings(wad.name());
        LUMPS.forEach((lump, feature) -> {
            if (wad.has(lump)) {
                warnings.add("it has " + feature + ", which Doppel ignores");
            }
        });
        if (!wad.has("UMAPINFO")) {
            OTHER_MAP_INFOS.stream()
                    .filter(wad::has)
                    .findFirst()
                    .ifPresent(lump -> warnings.add("it has " + lump + ", which Doppel ignores; it reads UMAPINFO"));
        }
        return warnings.list();
    }

    /** The songs that are not MUS, MIDI, Ogg or WAV, such as MP3s and trackers' modules. */
    static List<String> songs(Content content) {
        return content.mapNames().stream()
                .map(map -> content.mapInfo(map).music())
                .distinct()
                .filter(song ->
                        content.lump(song).filter(Unsupported::isForeignSong).isPresent())
                .toList();
    }

    private static boolean isForeignSong(Lump song) {
        return song.size() >= 4 && !SONG_SIGNATURES.contains(Lump.nameAt(song.data(), 0, 4));
    }

    /** A Heretic map has Doom's format, and only its flats tell it apart. */
    static boolean isForHeretic(MapData map, Lumps lumps) {
        long foreign = map.sectors().stream()
                .map(MapData.SectorData::floorFlat)
                .filter(flat -> !lumps.in(Namespace.FLATS).containsKey(flat))
                .filter(flat -> HERETIC_FLAT.matcher(flat).matches())
                .count();
        return foreign * 2 > map.sectors().size();
    }
}
