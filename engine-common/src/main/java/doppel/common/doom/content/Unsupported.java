package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.map.MapData;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.Warnings;
import doppel.common.text.TextFile;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Recognises what is made for another engine or another game, so that it is named and not misread. */
final class Unsupported {
    private static final Map<String, String> LUMPS = new TreeMap<>(Map.of(
            "DECORATE",
            "DECORATE actors",
            "ZSCRIPT",
            "ZScript",
            "LOADACS",
            "ACS libraries",
            "TEXTURES",
            "ZDoom's TEXTURES",
            "ANIMDEFS",
            "ZDoom's ANIMDEFS",
            "SNDINFO",
            "ZDoom's SNDINFO",
            "GAMECONF",
            "ID24's GAMECONF",
            "SKYDEFS",
            "ID24's SKYDEFS",
            "EDFROOT",
            "Eternity's EDF",
            "DDFTHING",
            "EDGE's DDF"));

    /** An actor's heading, which ends in the number that editors place it by. */
    private static final Pattern ACTOR =
            Pattern.compile("(?im)^[ \\t]{0,40}actor\\s[^{\\n/]{1,200}?\\s(\\d{1,5})\\s{0,40}(?:\\{|//)");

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
        if (wad.has("EMAPINFO") && Stream.of("UMAPINFO", "ZMAPINFO", "MAPINFO").noneMatch(wad::has)) {
            warnings.add("it has EMAPINFO, which Doppel ignores; it reads UMAPINFO and MAPINFO");
        }
        return warnings.list();
    }

    /** The types of thing that DECORATE lumps give to maps. */
    static Set<Integer> decoratedThings(List<Wad> wads) {
        return wads.stream()
                .flatMap(wad -> wad.find("DECORATE").stream())
                .filter(lump -> lump.size() <= Limits.DEFINITION_BYTES)
                .flatMap(lump -> ACTOR.matcher(TextFile.decode(lump.bytes())).results())
                .map(actor -> Integer.valueOf(actor.group(1)))
                .collect(Collectors.toSet());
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
