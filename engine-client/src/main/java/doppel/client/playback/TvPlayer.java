package doppel.client.playback;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.TvLink;
import doppel.common.Internal;
import doppel.common.archive.DemoIndex;
import doppel.common.mirror.Mirror;
import doppel.common.state.Moment;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Packet;
import doppel.common.wire.Tv;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Plays a relay's broadcast, live or from any time that the relay still has. The client's own mirror stays live, so the
 * way back there is one step. This one has a mirror of its own, which is shown.
 */
@Internal
public final class TvPlayer implements Playback {
    private static final long INDEX_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long MAX_STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final int READ_AHEAD_SECONDS = 2;

    /** Stands for the live world until the relay has said which of its baselines that is from. */
    private static final int UNKNOWN_BASELINE = -1;

    private final Client client;
    private final TvLink link;
    private final TvSegments segments;
    private final int ticsPerSecond;
    private final Mirror mirror = new Mirror(false);
    private final List<DemoIndex.Mark> marks = new ArrayList<>();
    private Tv.Index index = new Tv.Index(0, 0, 0, 0, List.of());
    private int liveFrame;
    private int liveBaseline = UNKNOWN_BASELINE;
    private int shownBaseline = UNKNOWN_BASELINE;
    private boolean showsLiveWorld;
    private boolean live = true;

    /** What is being played; null while live, and while a seek waits for its segment. */
    private @Nullable TvSegment playing;

    private int played;
    private double time;
    private double speed = 1;
    private boolean paused;
    private boolean holding;
    private long nanos;
    private @Nullable Long indexNanos;

    /** For a client that has its first world. It updates the client, but does not close it. */
    public TvPlayer(Client client, TvLink link) {
        this.client = client;
        this.link = link;
        Schema own = client.mirror().world().schema();
        segments = new TvSegments(link, own);
        ticsPerSecond = own.ticsPerSecond();
        liveFrame = link.frame();
        link.listen(this::take);
        client.mirror().addListener(new Mirror.Listener() {
            @Override
            public void baseline(World world) {
                worldChanged();
            }
        });
        goLive();
    }

    private void worldChanged() {
        boolean wentBack = link.frame() < liveFrame;
        liveFrame = link.frame();
        liveBaseline = UNKNOWN_BASELINE;
        showsLiveWorld = false;
        indexNanos = null;
        if (wentBack) {
            segments.forget(false);
            marks.clear();
        }
        if (live || wentBack) {
            goLive();
        }
    }

    private void take(Packet packet) {
        if (packet instanceof Packet.Frame frame) {
            liveFrame = link.frame();
            if (live) {
                mirror.apply(frame);
            }
        } else if (packet instanceof Tv.Segment segment) {
            segments.take(segment);
        } else if (packet instanceof Tv.Index told) {
            take(told);
        }
    }

    private void take(Tv.Index told) {
        index = told;
        liveBaseline = told.baseline();
        shownBaseline = showsLiveWorld ? liveBaseline : shownBaseline;
        int from = firstNewMark();
        told.marks().stream()
                .filter(mark -> mark.frame() >= from)
                .forEach(mark -> marks.add(new DemoIndex.Mark(mark.frame(), mark.kind(), mark.text())));
        marks.removeIf(mark -> mark.tic() < told.firstFrame());
        marks.subList(0, Math.max(0, marks.size() - Tv.Index.MAX_MARKS)).clear();
    }

    private int firstNewMark() {
        return marks.isEmpty() ? 0 : marks.get(marks.size() - 1).tic() + 1;
    }

    @Override
    public void update(long now) {
        long elapsed = Math.max(0, Math.min(MAX_STEP_NANOS, now - nanos));
        nanos = now;
        client.update(now);
        if (client.state() == ConnectionState.MIGRATING) {
            // Another run of the relay numbers its past anew.
            segments.forget(true);
            marks.clear();
            shownBaseline = UNKNOWN_BASELINE;
            goLive();
        }
        if (client.state() != ConnectionState.IN_PLAY) {
            return;
        }
        if (indexNanos == null || now - indexNanos >= INDEX_NANOS) {
            indexNanos = now;
            link.ask(new Tv.AskIndex(firstNewMark()));
        }
        if (segments.takeRefusal()) {
            goLive();
        } else if (!live) {
            playTo(paused || holding || playing == null ? time : time + elapsed * 1e-9 * ticsPerSecond * speed);
        }
    }

    /** A live picture goes on. */
    @Override
    public void hold(long now) {
        holding = true;
        update(now);
        holding = false;
    }

    private void playTo(double later) {
        // The past comes a little after the live frames, so the last second of catching up is a jump.
        if (later >= liveFrame - (speed > 1 ? ticsPerSecond : 0) && !paused) {
            goLive();
            return;
        }
        time = Math.min(later, liveFrame);
        int target = (int) Math.ceil(time);
        TvSegment segment = playing != null ? playing : enter(segments.at(target, nanos), target);
        if (segment == null) {
            return;
        }
        played = segment.play(mirror, played, target);
        int end = segment.lastFrame();
        TvSegment next = end < liveFrame && target + READ_AHEAD_SECONDS * ticsPerSecond * speed > end
                ? segments.at(end + 1, nanos)
                : null;
        if (target > end && next == null) {
            time = end;
        } else if (target > end
                && next != null
                && next.base.number() == shownBaseline
                && next.firstFrame == mirror.moment().frame()) {
            playing = next;
            played = next.play(mirror, 0, target);
        } else if (target > end) {
            enter(next, target);
        }
    }

    /** Plays a segment aside, from its keyframe up to a frame, and then takes the mirror there in one step. */
    private @Nullable TvSegment enter(@Nullable TvSegment segment, int frame) {
        if (segment != null) {
            Mirror aside = segment.restore();
            played = segment.play(aside, 0, frame);
            playing = segment;
            time = Math.max(time, segment.firstFrame);
            showsLiveWorld = segment.base.number() == liveBaseline;
            show(aside, segment.base.number() == shownBaseline);
            shownBaseline = segment.base.number();
        }
        return segment;
    }

    private void show(Mirror other, boolean sameWorld) {
        if (sameWorld && other.setting().equals(mirror.setting())) {
            mirror.jumpTo(other);
        } else {
            mirror.begin(link.schema(), other.world().copy(), other.setting(), other.moment());
        }
    }

    /** Goes to the latest frame, and stays with it. */
    public void goLive() {
        if (!live || !showsLiveWorld) {
            show(client.mirror(), showsLiveWorld);
        }
        shownBaseline = liveBaseline;
        showsLiveWorld = true;
        live = true;
        playing = null;
        paused = false;
        speed = 1;
    }

    /** Whether the relay keeps a history. */
    public boolean canRewind() {
        return index.baseline() != 0;
    }

    /** The picture stays as it is until the relay has sent that time. */
    @Override
    public void seek(int frame) {
        if (frame >= liveFrame || !canRewind()) {
            goLive();
        } else {
            leaveFor(Math.max(firstFrame(), frame));
        }
    }

    private void leaveFor(int frame) {
        live = false;
        playing = null;
        time = frame;
    }

    @Override
    public void step(int frames) {
        setPaused(true);
        int from = (int) Math.ceil(time);
        if (!live && frames > 0 && playing != null) {
            time = Math.min(liveFrame, from + frames);
        } else if (!live) {
            leaveFor(Math.max(firstFrame(), Math.min(liveFrame, from + frames)));
        }
    }

    @Override
    public void setPaused(boolean wanted) {
        if (live && wanted && canRewind()) {
            leaveFor(liveFrame);
        }
        paused = wanted && !live;
    }

    /** It is 1 while live: a slower speed falls behind, and a faster one ends on catching up. */
    @Override
    public void setSpeed(double wanted) {
        if (live && wanted < 1 && canRewind()) {
            leaveFor(Math.max(firstFrame(), liveFrame - ticsPerSecond / 2));
        }
        speed = live ? 1 : Math.max(DemoPlayer.MIN_SPEED, Math.min(DemoPlayer.MAX_SPEED, wanted));
    }

    @Override
    public Mirror mirror() {
        return mirror;
    }

    @Override
    public double viewTic() {
        if (live) {
            return client.viewTic();
        }
        Moment moment = mirror.moment();
        return Math.max(
                0, moment.tic() + (moment.paused() || playing == null ? 0 : Math.min(0, time - moment.frame())));
    }

    @Override
    public double time() {
        return live ? liveFrame : time;
    }

    @Override
    public int firstFrame() {
        return canRewind() ? Math.min(index.firstFrame(), liveFrame) : liveFrame;
    }

    @Override
    public int lastFrame() {
        return liveFrame;
    }

    @Override
    public boolean isAtEnd() {
        return false;
    }

    @Override
    public boolean isLive() {
        return live;
    }

    /** Whether a seek is waiting for the relay. */
    public boolean isSeeking() {
        return !live && playing == null;
    }

    @Override
    public boolean isPaused() {
        return paused;
    }

    @Override
    public double speed() {
        return speed;
    }

    @Override
    public List<DemoIndex.Mark> marks() {
        return marks;
    }

    /** How many watch at this relay. */
    public int viewers() {
        return index.viewers();
    }

    @Override
    public void close() {
        link.listen(packet -> {});
    }
}
