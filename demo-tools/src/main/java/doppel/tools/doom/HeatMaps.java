package doppel.tools.doom;

import static java.util.Objects.requireNonNull;

import doppel.common.DoppelException;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.ObituaryEvent;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.mirror.Mirror;
import doppel.common.state.Event;
import doppel.common.state.World;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notes where players are and where they die while a demo plays, for each of its maps. */
public final class HeatMaps implements Mirror.Listener {
    private final Map<String, HeatMap> maps = new LinkedHashMap<>();
    private @Nullable DoomWorld doom;
    private int tic;

    @Override
    public void baseline(World world) {
        DoomWorld entered = new DoomWorld(world);
        doom = entered;
        tic = world.tic();
        maps.computeIfAbsent(entered.match().map(), name -> new HeatMap(entered.level()));
    }

    @Override
    public void event(Event event) {
        if (event.is(ObituaryEvent.LAYOUT)) {
            Player victim =
                    requireNonNull(doom).playerIn(ObituaryEvent.of(event).victim());
            Thing body = victim == null ? null : victim.body();
            if (body != null) {
                present().addDeath(body.x(), body.y());
            }
        }
    }

    @Override
    public void frameApplied() {
        DoomWorld now = requireNonNull(doom);
        for (Player player : now.players()) {
            Thing body = player.body();
            if (body != null
                    && player.isPlaying()
                    && !player.isDead()
                    && now.match().isPlaying()) {
                present().addStay(body.x(), body.y(), Math.max(0, now.tic() - tic));
            }
        }
        tic = now.tic();
    }

    private HeatMap present() {
        return requireNonNull(maps.get(requireNonNull(doom).match().map()));
    }

    /** The map on which the most time was spent. */
    public String busiest() {
        return Collections.max(
                        maps.entrySet(),
                        Comparator.comparingLong(map -> map.getValue().tics()))
                .getKey();
    }

    public byte[] png(String map) {
        return maps.entrySet().stream()
                .filter(played -> played.getKey().equalsIgnoreCase(map))
                .findFirst()
                .orElseThrow(() -> new DoppelException(
                        "the demo has no map " + map + "; it has " + String.join(", ", maps.keySet())))
                .getValue()
                .png();
    }
}
