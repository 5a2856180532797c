package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.doom.map.StoredMap;
import doppel.common.doom.wad.Warnings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What a WAD, an archive or a patch holds, and everything that would be wrong with it in play.
 *
 * @param iwad the name of the IWAD that it was judged with; empty for the built-in world
 */
public record WadReport(String iwad, List<MapSummary> maps, List<String> warnings) {

    /** The counts are as stored. */
    public record MapSummary(String name, String title, int lines, int sides, int sectors, int things) {}

    /** Reads every map. A damaged one is a warning, unless no map is whole. */
    public static WadReport of(Library library, Path file) {
        Content content = library.open(null, List.of(file));
        boolean isIwad = !content.isBuiltin() && content.paths().size() == 1;
        List<MapSummary> maps = new ArrayList<>();
        List<String> warnings = new ArrayList<>(content.warnings());

        DoppelException damage = null;
        for (String name : isIwad ? content.mapNames() : content.addedMapNames()) {
            try {
                maps.add(inspect(content, name, warnings));
            } catch (DoppelException e) {
                damage = e;
                warnings.add(name + " cannot be played: " + e.getMessage());
            }
        }
        if (maps.isEmpty() && damage != null) {
            throw damage;
        }
        Warnings.listing("stand-ins replace the songs that are not MUS, MIDI, Ogg or WAV:", Unsupported.songs(content))
                .ifPresent(warnings::add);
        String iwad =
                content.isBuiltin() ? "" : String.valueOf(content.paths().get(0).getFileName());
        return new WadReport(iwad, List.copyOf(maps), List.copyOf(warnings));
    }

    private static MapSummary inspect(Content content, String name, List<String> warnings) {
        StoredMap.Loaded map = content.load(name);
        warnings.addAll(map.warnings());
        if (!content.isBuiltin()) {
            Warnings.listing(
                            name + ": stand-ins replace the missing textures and flats",
                            MissingArt.of(map.data(), content))
                    .ifPresent(warnings::add);
        }

        StoredMap.Counts stored = map.stored();
        String title = content.mapInfo(name).title();
        return new MapSummary(name, title, stored.lines(), stored.sides(), stored.sectors(), stored.things());
    }
}
