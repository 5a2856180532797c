package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.map.StoredMap;
import doppel.common.doom.patch.Dehacked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a WAD, an archive or a patch holds, and everything that would be wrong with it in play.
 *
 * @param iwad the name of the IWAD that it was judged with; empty for the built-in world
 */
public record WadReport(String iwad, List<MapSummary> maps, List<String> warnings) {
    private static final int NAMES_SHOWN = 6;

    /** The counts are as stored. */
    public record MapSummary(String name, String title, int lines, int sides, int sectors, int things) {}

    /** Reads every map. A damaged one is a warning, unless no map is whole. */
    public static WadReport of(Library library, Path file) {
        Content content = library.open(null, List.of(file));
        boolean isIwad = !content.isBuiltin() && content.paths().size() == 1;
        List<MapSummary> maps = new ArrayList<>();
        List<String> warnings = new ArrayList<>(content.warnings());
        Definitions definitions = Dehacked.apply(Definitions.stock(), content.patchText());
        DoppelException damage = null;
        for (String name : isIwad ? content.mapNames() : content.addedMapNames()) {
            try {
                maps.add(inspect(content, definitions, name, warnings));
            } catch (DoppelException e) {
                damage = e;
                warnings.add(name + " cannot be played: " + e.getMessage());
            }
        }
        if (maps.isEmpty() && damage != null) {
            throw damage;
        }
        list("stand-ins replace the songs that are not MUS, MIDI, Ogg or WAV:", Unsupported.songs(content), warnings);
        String iwad =
                content.isBuiltin() ? "" : String.valueOf(content.paths().get(0).getFileName());
        return new WadReport(iwad, List.copyOf(maps), List.copyOf(warnings));
    }

    private static MapSummary inspect(Content content, Definitions definitions, String name, List<String> warnings) {
        StoredMap.Loaded map = content.load(name);
        warnings.addAll(map.warnings());
        if (!content.isBuiltin()) {
            list(
                    name + ": stand-ins replace the missing textures and flats",
                    MissingArt.of(map.data(), content),
                    warnings);
        }
        list(
                name + ": play ignores the unknown thing types",
                UnknownParts.thingTypes(map.data(), definitions),
                warnings);
        list(name + ": play ignores the unknown line specials", UnknownParts.lineSpecials(map.data()), warnings);
        list(name + ": play ignores the unknown sector types", UnknownParts.sectorTypes(map.data()), warnings);
        StoredMap.Counts stored = map.stored();
        String title = content.mapInfo(name).title();
        return new MapSummary(name, title, stored.lines(), stored.sides(), stored.sectors(), stored.things());
    }

    private static void list(String heading, Collection<?> items, List<String> warnings) {
        if (!items.isEmpty()) {
            String shown =
                    items.stream().limit(NAMES_SHOWN).map(String::valueOf).collect(Collectors.joining(", "));
            int more = items.size() - NAMES_SHOWN;
            warnings.add(heading + " " + shown + (more > 0 ? " and " + more + " more" : ""));
        }
    }
}
