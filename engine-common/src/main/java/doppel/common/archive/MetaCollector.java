package doppel.common.archive;

import doppel.common.Limits;
import doppel.common.game.Setting;
import doppel.common.mirror.Mirror;
import doppel.common.state.Change;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a demo's stream with a mirror of its own, and gathers what the demo's meta will say. */
final class MetaCollector implements Mirror.Listener {
    /** Enough for any match, and few enough that the meta stays readable after years of strangers. */
    private static final int MAX_NAMES = 4 * Limits.PLAYERS;

    private final Meta start;
    private final Mirror mirror = new Mirror(false);
    private final Set<String> players = new LinkedHashSet<>();
    private @Nullable Setting firstSetting;
    private int firstFrame;
    private int lastFrame;
    private boolean seatsChanged;

    MetaCollector(Meta start) {
        this.start = start;
        mirror.addListener(this);
    }

    Mirror mirror() {
        return mirror;
    }

    /** The last frame that was applied whole. */
    int lastFrame() {
        return lastFrame;
    }

    @Override
    public void baseline(World world) {
        if (firstSetting == null) {
            firstSetting = mirror.setting();
            firstFrame = mirror.moment().frame();
        }
        seatsChanged = true;
        frameApplied();
    }

    @Override
    public void changed(Change change) {
        seatsChanged |= change.table().layout().name().equals(Seat.LAYOUT.name());
    }

    @Override
    public void frameApplied() {
        lastFrame = mirror.moment().frame();
        if (seatsChanged && players.size() < MAX_NAMES) {
            players.addAll(Meta.playersOf(mirror.world()));
        }
        seatsChanged = false;
    }

    Meta meta(boolean complete) {
        return new Meta(
                start.kind(),
                start.game(),
                start.ticsPerSecond(),
                start.identity(),
                start.created(),
                Objects.requireNonNullElse(firstSetting, Setting.NONE),
                List.copyOf(players),
                firstFrame,
                lastFrame,
                complete,
                RoomNote.NONE,
                SaveLabel.NONE);
    }
}
