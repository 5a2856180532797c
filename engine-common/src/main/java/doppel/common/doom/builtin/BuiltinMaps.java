package doppel.common.doom.builtin;

import doppel.common.DoppelException;
import doppel.common.doom.map.MapData;
import doppel.common.text.BundledText;
import java.util.List;
import java.util.stream.Stream;

/** The maps of the built-in world, in the order of play. */
public final class BuiltinMaps {
    /** The story that follows the last map. */
    public static final String ENDING = """
            The wardens fall, and the last portal
            lets you through.

            On the other side stands a relay station,
            just like the one where you began. Someone
            with your face is already at the door.""";

    private record Entry(String name, String file, String title, String sky) {}

    private static final List<Entry> MAPS = List.of(
            new Entry("MAP01", "relay.map", "Relay Station", "SKY1"),
            new Entry("MAP02", "cistern.map", "The Cistern", "SKY2"),
            new Entry("MAP03", "foundry.map", "The Foundry", "SKY3"),
            new Entry("MAP04", "mirror.map", "The Mirror", "SKY1"));

    /** It is no part of the campaign. */
    public static final String FLAG_MAP = "CTF01";

    private static final Entry KEEPS = new Entry(FLAG_MAP, "keeps.map", "Twin Keeps", "SKY1");

    private BuiltinMaps() {}

    public static List<String> names() {
        return MAPS.stream().map(Entry::name).toList();
    }

    public static String title(String name) {
        return entry(name).title();
    }

    /** The name of the map's sky texture. */
    public static String sky(String name) {
        return entry(name).sky();
    }

    public static MapData read(String name) {
        Entry entry = entry(name);
        return MapText.read(entry.name(), entry.file(), BundledText.read(BuiltinMaps.class, entry.file()));
    }

    private static Entry entry(String name) {
        return Stream.concat(MAPS.stream(), Stream.of(KEEPS))
                .filter(entry -> entry.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new DoppelException("the built-in world has no map " + name + "; it has "
                        + String.join(", ", names()) + " and " + FLAG_MAP));
    }
}
