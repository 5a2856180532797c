package doppel.client.doom.hud;

import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.HudStyle;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Lettering;
import doppel.client.platform.widget.LineEditor;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.world.AnnouncementEvent;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.MessageEvent;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.ObituaryEvent;
import doppel.common.doom.world.Player;
import doppel.common.state.Chat;
import doppel.common.state.Event;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which overlays show, and draws them in order. */
public final class Hud {
    private static final float WIDE = 1200;
    private static final int CROSSHAIR = 0xD0FFFFFF;
    private static final int PROMPT_DELAY_TICS = Definitions.TICS_PER_SECOND;

    private final Settings settings;
    private final KeyHints hints;
    private final VotePanel votePanel;
    private final Messages messages = new Messages();
    private final Automap automap;
    private final MapCounts counts = new MapCounts();
    private final Scoreboard scoreboard = new Scoreboard();
    private final NameTags nameTags = new NameTags();
    private Lettering lettering;
    private float covered;
    private StatusBar statusBar;
    private MinimalHud minimal;
    private MatchPanel matchPanel;
    private PeriodBanner banner;
    private Intermission intermission;
    private boolean showsScores;
    private boolean interactive;
    private Consumer<String> log = line -> {};
    private @Nullable LineEditor draft;

    public Hud(Pictures pictures, Settings settings) {
        this.settings = settings;
        automap = new Automap(settings);
        hints = new KeyHints(new Bindings(settings));
        votePanel = new VotePanel(new Bindings(settings));
        use(pictures);
    }

    /** Changes to another game's art. */
    public void use(Pictures pictures) {
        lettering = pictures.lettering();
        statusBar = new StatusBar(pictures);
        minimal = new MinimalHud(pictures);
        matchPanel = new MatchPanel(pictures);
        banner = new PeriodBanner(lettering);
        intermission = new Intermission(pictures);
    }

    /** Forgets the last game. */
    public void reset() {
        messages.clear();
        automap.clearMarks();
        covered = 0;
        showsScores = false;
        interactive = false;
        draft = null;
        if (automap.isOpen()) {
            automap.toggle();
        }
    }

    /** The map's title, or its name if it has none. */
    public static String title(Match match) {
        return match.label(Match.Label.TITLE).isEmpty() ? match.map() : match.label(Match.Label.TITLE);
    }

    public Messages messages() {
        return messages;
    }

    public Automap automap() {
        return automap;
    }

    /** Hands on each line of chat and each death, for a log. */
    public void onText(Consumer<String> reader) {
        log = reader;
    }

    public void showScores(boolean show) {
        showsScores = show;
    }

    /** Whether the viewer plays, and so should be told what to press. */
    public void setInteractive(boolean interactive) {
        this.interactive = interactive;
    }

    /** The line of chat being written, if any. */
    public void setDraft(@Nullable LineEditor draft) {
        this.draft = draft;
    }

    public void event(HudView view, Event event) {
        if (event.is(MessageEvent.LAYOUT)) {
            MessageEvent message = MessageEvent.of(event);
            // What is no pickup may answer a command, and the open console hides the notes.
            boolean answers = message.sound() == Sounds.NONE || message.sound() == Sounds.NO_WAY;
            if (answers) {
                log.accept(message.text());
            }
            if (answers || settings.get(Options.MESSAGES)) {
                messages.note(message.text());
            }
        } else if (event.is(AnnouncementEvent.LAYOUT)) {
            messages.announce(AnnouncementEvent.of(event));
        } else if (event.is(ObituaryEvent.LAYOUT)) {
            ObituaryEvent death = ObituaryEvent.of(event);
            Player viewer = view.watched();
            boolean ours = viewer != null && (death.victim() == viewer.seat() || death.killer() == viewer.seat());
            messages.obituary(death.text(), ours);
            log.accept(death.text());
        } else if (event.is(Chat.LAYOUT)) {
            Chat chat = Chat.of(event);
            int colour = view.doom().players().stream()
                    .filter(player -> player.name().equals(chat.speaker()))
                    .findFirst()
                    .map(player -> Colours.BLACK | player.colour().rgb())
                    .orElse(Theme.ACCENT);
            messages.chat(chat, colour);
            log.accept(chat.speaker().isEmpty() ? chat.text() : chat.speaker() + ": " + chat.text());
        }
    }

    /** How much of the screen's bottom hides the world, in the unit of its size. */
    public float barHeight(HudView view, float screenWidth, float screenHeight) {
        return style(view) == HudStyle.BAR ? StatusBar.height(screenWidth, screenHeight) : 0;
    }

    /** The top of the player's state at the foot of a canvas, or else the canvas's bottom. */
    public float foot(HudView view, Canvas canvas) {
        boolean corners = style(view) == HudStyle.MINIMAL;
        float height = corners ? MinimalHud.HEIGHT : barHeight(view, canvas.width(), canvas.height());
        return canvas.height() - (view.doom().match().isPlaying() ? height : 0);
    }

    private HudStyle style(HudView view) {
        Player player = view.watched();
        boolean hasState = player != null && !player.isSpectator() && view.knowsInventory();
        return hasState ? settings.get(Options.HUD) : HudStyle.NONE;
    }

    /** Keeps chat and the counts above something of this height that is drawn at the {@link #foot}. */
    public void keepAbove(float height) {
        covered = height;
    }

    public void draw(Canvas canvas, HudView view) {
        Match match = view.doom().match();
        float bottom = canvas.height() - 34 - covered;
        if (match.isPlaying()) {
            bottom = drawPlay(canvas, view) - (automap.isOpen() ? Automap.LEGEND_HEIGHT : 0);
            messages.drawNews(canvas, lettering, votePanel.draw(canvas, view, interactive), wantsScores(view));
        } else {
            drawIntermission(canvas, view, view.tic() - match.phaseStart());
            votePanel.draw(canvas, view, interactive);
        }

        // On a narrow screen chat reaches the middle, where the hints and the next map's name are.
        float clearance = canvas.width() >= WIDE ? 6 : !match.isPlaying() ? 54 : interactive ? hints.height() + 6 : 6;
        messages.drawChat(canvas, bottom - Math.max(clearance, draft == null ? 0 : 32), draft != null);
        if (draft != null) {
            canvas.fill(6, bottom - 29, 448, 23, Theme.PANEL);
            canvas.text("Say:", 10, bottom - 26, Theme.STRONG, Theme.ACCENT);
            draft.draw(canvas, 50, bottom - 26, 398, Theme.BODY, true);
        }
    }

    /** Returns the top of what it drew at the screen's foot. */
    private float drawPlay(Canvas canvas, HudView view) {
        DoomWorld doom = view.doom();
        float viewBottom = canvas.height() - barHeight(view, canvas.width(), canvas.height());
        float bottom = foot(view, canvas) - covered;
        Player player = view.watched();
        boolean dead = player != null && player.isDead();
        if (automap.isOpen()) {
            automap.draw(canvas, view, lettering, bottom);
            counts.draw(canvas, doom, bottom - 6);
        } else {
            if (settings.get(Options.NAME_TAGS)) {
                nameTags.draw(canvas, view);
            }
            if (settings.get(Options.CROSSHAIR) && player != null && !dead && !player.isSpectator()) {
                drawCrosshair(canvas, canvas.width() / 2, viewBottom / 2);
            }
        }
        if (player != null && style(view) == HudStyle.BAR) {
            statusBar.draw(canvas, doom, player, view.isFiring());
        } else if (player != null && style(view) == HudStyle.MINIMAL) {
            minimal.draw(canvas, doom, player);
        }
        if (wantsScores(view)) {
            scoreboard.draw(canvas, view, 52, bottom - 44);
        } else if (!automap.isOpen()) {
            // Clear of the hints, for which a narrow screen has no room beside it.
            float corner = bottom - (canvas.width() < 800 ? 34 : 0);
            float taken = matchPanel.draw(canvas, view, corner);
            if (settings.get(Options.MAP_COUNTS) && doom.match().has(ModeTrait.CAMPAIGN)) {
                counts.draw(canvas, doom, taken > 0 ? corner - taken - 10 : bottom - 6);
            }
            banner.draw(canvas, doom);
            messages.drawAnnouncement(canvas, lettering);
        }
        if (interactive) {
            hints.draw(canvas, view, bottom - 34);
        }
        return bottom;
    }

    /** The dead are shown them, unless they have something better to look at. */
    private boolean wantsScores(HudView view) {
        Player own = view.own();
        Match match = view.doom().match();
        boolean idle =
                own != null && own.isDead() && !own.isOut() && view.doom().viewOf(own) == null;
        return showsScores || (idle && match.has(ModeTrait.FRAGS) && !match.isWarmingUp());
    }

    private static void drawCrosshair(Canvas canvas, float x, float y) {
        for (int side = -1; side <= 1; side += 2) {
            canvas.line(x + side * 3, y, x + side * 7, y, 1.3f, CROSSHAIR);
            canvas.line(x, y + side * 3, x, y + side * 7, 1.3f, CROSSHAIR);
        }
    }

    private void drawIntermission(Canvas canvas, HudView view, double tics) {
        DoomWorld doom = view.doom();
        Match match = doom.match();
        Player player = view.own();
        float middle = canvas.height() / 2;
        if (match.phase() == Match.Phase.STORY) {
            intermission.drawStory(canvas, doom, tics);
        } else {
            intermission.drawTallyFrame(canvas, match);
            if (player != null && doom.players().count() == 1 && match.has(ModeTrait.CAMPAIGN)) {
                intermission.drawSoloScores(canvas, match, player, tics);
            } else if (match.has(ModeTrait.CAMPAIGN)) {
                scoreboard.draw(canvas, view, middle - 145, middle + 80);
                intermission.drawTotals(canvas, doom, middle + 86, tics);
            } else {
                scoreboard.draw(canvas, view, middle - 145, middle + 153);
            }
        }
        if (interactive && player != null && player.is(Player.Status.READY)) {
            Text.centred(canvas, "Waiting for the others", canvas.width() / 2, middle + 204, Theme.BODY, Theme.MUTED);
        } else if (interactive && player != null && !player.isSpectator() && tics > PROMPT_DELAY_TICS) {
            hints.drawGoOn(canvas, middle + 204);
        }
    }
}
