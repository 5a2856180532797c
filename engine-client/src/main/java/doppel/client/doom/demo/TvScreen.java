package doppel.client.doom.demo;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.TvLink;
import doppel.client.doom.hud.KeyLegend;
import doppel.client.doom.launch.Session;
import doppel.client.doom.screen.Banner;
import doppel.client.doom.screen.ChatLine;
import doppel.client.doom.screen.LinkTrouble;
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
public final class TvScreen extends PlaybackScreen implements SessionScreen {

    private final Session session;
    private final Client client;
    private final TvPlayer tv;
    private final ChatLine chat;
    private final LinkTrouble trouble;
    private final StringBuilder text = new StringBuilder();

    /** Takes over a session, and closes it with itself. */
    public TvScreen(Session session, TvLink link, ScreenContext context) {
        this(session, new TvPlayer(session.client(), link), context);
    }

    private TvScreen(Session session, TvPlayer tv, ScreenContext context) {
        super(tv, Tv.SEAT, new PlayerEyes(context.settings(), Tv.SEAT), context);
        this.session = session;
        this.tv = tv;
        client = session.client();
        trouble = new LinkTrouble(client, "broadcast", "relay");
        chat = new ChatLine(context.view().hud(), client::say);
        client.mirror().addListener(new ViewersChat());
    }

    @Override
    KeyLegend legend() {
        return usualKeys(new KeyLegend(new Bindings(context.settings())).add("live", KeyAction.DEMO_LIVE))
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
        show();
        chat.show();
    }

    @Override
    public void update(long nanos, boolean attended) {
        // The messages of the watched player belong with their HUD.
        tv.mirror().setSeat(angle() == Angle.FREE ? Reference.NONE : watchedSeat());
        super.update(nanos, attended);
        if (client.state().isOver()) {
            throw new DoppelException(client.reason());
        }
    }

    @Override
    public void overlay(Canvas canvas) {
        Text.reuse(text).append(tv.viewers()).append(" watching    ");
        drawTimeline(canvas, tv.viewers() == 0 ? "" : text);
        if (trouble.draw(canvas)) {
            return;
        }
        if (tv.isLive() && client.state() != ConnectionState.IN_PLAY) {
            Banner.draw(canvas, "Loading", Theme.TEXT);
        } else if (tv.isLive() && tv.mirror().moment().paused()) {
            Banner.draw(canvas, "Waiting for the game", Theme.ACCENT);
            Banner.explain(canvas, "it is paused, has nobody in it, or is out of reach");
        }
    }

    @Override
    public String status() {
        return "Broadcast of " + tv.mirror().setting().map();
    }

    @Override
    public boolean isTyping() {
        return chat.isOpen();
    }

    @Override
    public boolean pressed(Key key) {
        return chat.pressed(key) || super.pressed(key);
    }

    @Override
    public void typed(int codePoint) {
        chat.typed(codePoint);
    }

    @Override
    public void perform(KeyAction action, boolean repeat) {
        super.perform(action, repeat);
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
