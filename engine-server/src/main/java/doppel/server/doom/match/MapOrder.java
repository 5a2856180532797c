package doppel.server.doom.match;

import doppel.common.DoppelException;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Episode;
import doppel.common.doom.content.MapInfo;
import doppel.common.doom.map.MapData;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The maps that a game can go to, and their order. A save may be hosted without its WADs, so none is taken for granted. */
public final class MapOrder {
    private static final Logger LOG = LoggerFactory.getLogger(MapOrder.class);

    private final Content content;
    private final Function<String, MapData> reader;

    public MapOrder(Content content, Function<String, MapData> reader) {
        this.reader = reader;
        this.content = content;
    }

    String numbered(int number) {
        return content.mapNumbered(number);
    }

    public boolean has(String map) {
        return content.hasMap(map);
    }

    MapInfo info(String map) {
        return content.mapInfo(map);
    }

    /** The map after this one in a rotation, or in the order of play if there is none. */
    String inTurnAfter(String map, List<String> rotation) {
        List<String> order = !rotation.isEmpty()
                ? rotation
                : content.flagMaps().contains(map) ? content.flagMaps() : content.mapNames();
        int index = order.indexOf(map);
        return Stream.concat(order.stream().skip(index + 1L), order.stream().limit(index + 1L))
                .filter(this::isPlayable)
                .findFirst()
                .orElseGet(content::firstMap);
    }

    /** The wanted map, or the next that can be played if it cannot. */
    String nearest(String wanted) {
        return isPlayable(wanted) ? wanted : inTurnAfter(wanted, List.of());
    }

    /** Where play goes on when an episode has ended: the next episode, and after the last one the beginning. */
    String afterEpisodeOf(String map) {
        List<String> order = content.mapNames();
        return nearest(content.episodes().stream()
                .map(Episode::firstMap)
                .filter(first -> order.indexOf(first) > order.indexOf(map))
                .findFirst()
                .orElseGet(content::firstMap));
    }

    public boolean isPlayable(String map) {
        try {
            MapSetup.requireStart(reader.apply(map));
            return true;
        } catch (DoppelException refusal) {
            LOG.warn("skipping {}: {}", map, refusal.getMessage());
            return false;
        }
    }
}
