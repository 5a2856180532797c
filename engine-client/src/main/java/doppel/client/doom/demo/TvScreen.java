package doppel.client.doom.demo;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.TvLink;
import doppel.client.doom.hud.KeyLegend;
import doppel.client.doom.launch.Session;
import doppel.client.doom.screen.Banner;
import doppel.client.doom.screen.ChatLine;
import doppel.client.doom.screen.ScreenContext;
import doppel.client.doom.screen.SessionScreen;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.view.PlayerEyes;
import doppel.client.doom.view.Shot;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;
import doppel.client.platform.window.Key;
import doppel.client.playback.TvPlayer;
import doppel.common.DoppelException;
import doppel.common.mirror.Mirror;
import doppel.common.state.Chat;
import doppel.common.state.Event;
import doppel.common.state.Reference;
import doppel.common.wire.Tv;
import java.util.ArrayList;
import java.util.List;

/** A live broadcast being watched at this window: a demo's cameras and timeline, and chat with the other viewers. */
public final class TvScreen implements SessionScreen {
    private static final int STALL_MILLIS = 1000;

    private final Session session;
    private final Client client;
    private final ScreenContext context;
    private final TvPlayer tv;
    private final Timeline timeline;
    private final PlaybackView view;
    private final ChatLine chat;
    private final StringBuilder text = new StringBuilder();

    /** Takes over a session, and closes it with itself. */
    public TvScreen(Session session, TvLink link, ScreenContext context) {
        this.session = session;
        this.context = context;
        client = session.client();
        tv = new TvPlayer(client, link);
        timeline = new Timeline(tv, new ClipRange(0, 0));
        view = new PlaybackView(
                tv, Tv.SEAT, new PlayerEyes(context.settings(), Tv.SEAT), timeline, this::legend, context);
        chat = new ChatLine(context.view().hud(), client::say);
        client.mirror().addListener(new ViewersChat());
    }

    private KeyLegend legend() {
        return PlaybackView.usualKeys(new KeyLegend(new Bindings(context.settings())).add("live", KeyAction.DEMO_LIVE))
                .add("chat", KeyAction.DEMO_TAKE_OVER)
                .add("speed", KeyAction.DEMO_SLOWER, KeyAction.DEMO_FASTER)
                .add("hide", KeyAction.DEMO_TIMELINE);
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public void reloadFiles() {
        context.view().forgetFiles();
        view.show();
        chat.show();
    }

    @Override
    public void update(long nanos, boolean attended) {
        // The messages of the watched player belong with their HUD.
        tv.mirror().setSeat(view.angle() == PlaybackView.Angle.FREE ? Reference.NONE : view.watchedSeat());
        view.update(nanos, attended);
        if (client.state().isOver()) {
            throw new DoppelException(client.reason());
        }
    }

    @Override
    public void overlay(Canvas canvas) {
        Text.reuse(text).append(tv.viewers()).append(" watching    ");
        view.draw(canvas, tv.viewers() == 0 ? "" : text);
        if (client.state() == ConnectionState.MIGRATING) {
            Banner.draw(canvas, "Looking for the broadcast", Theme.BAD);
            Banner.explain(canvas, client.reason());
        } else if (client.silenceMillis() >= STALL_MILLIS) {
            Text.reuse(text)
                    .append("No word from the relay for ")
                    .append(client.silenceMillis() / 1000)
                    .append(" s");
            Banner.draw(canvas, text, Theme.BAD);
        } else if (tv.isLive() && client.state() != ConnectionState.IN_PLAY) {
            Banner.draw(canvas, "Loading", Theme.TEXT);
        } else if (tv.isLive() && tv.mirror().moment().paused()) {
            Banner.draw(canvas, "Waiting for the game", Theme.ACCENT);
        }
    }

    @Override
    public String status() {
        return "Broadcast of " + tv.mirror().setting().map();
    }

    @Override
    public KeyAction.Scope scope() {
        return KeyAction.Scope.DEMO;
    }

    @Override
    public boolean capturesMouse() {
        return view.capturesMouse();
    }

    @Override
    public boolean isTyping() {
        return chat.isOpen();
    }

    @Override
    public boolean pressed(Key key) {
        return chat.pressed(key) || view.pressed(key);
    }

    @Override
    public void released(Key key) {
        view.released(key);
    }

    @Override
    public void typed(int codePoint) {
        chat.typed(codePoint);
    }

    @Override
    public void pointed(float x, float y) {
        timeline.point(x, y);
    }

    @Override
    public void perform(KeyAction action, boolean repeat) {
        view.perform(action, repeat);
        if (action == KeyAction.DEMO_LIVE) {
            tv.goLive();
        } else if (action == KeyAction.DEMO_TAKE_OVER && !repeat) {
            chat.open("");
        } else if ((action == KeyAction.DEMO_PAUSE || action == KeyAction.DEMO_BACK) && !tv.canRewind()) {
            context.notices().warn("This broadcast cannot be paused or rewound.");
        }
    }

    @Override
    public void close() {
        tv.close();
        session.close();
    }

    /** Viewers' chat is shown as it comes, whatever time is being watched. The game's own is announced, and keeps its time. */
    private final class ViewersChat implements Mirror.Listener {
        private final List<Event> said = new ArrayList<>();

        @Override
        public void event(Event event) {
            if (event.is(Chat.LAYOUT)) {
                said.add(event);
            }
        }

        @Override
        public void announced(Event event) {
            said.remove(event);
        }

        @Override
        public void frameApplied() {
            Shot shot = context.view().shot();
            if (shot != null) {
                said.forEach(event -> context.view().hud().event(shot, event));
            }
            said.clear();
        }
    }
}
