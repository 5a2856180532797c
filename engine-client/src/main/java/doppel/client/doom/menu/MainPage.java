package doppel.client.doom.menu;

import static java.util.Objects.requireNonNull;

import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.menu.AppActions.Activity;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Lettering;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Theme;
import doppel.common.Versions;
import doppel.common.state.Seat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The first page: a column of large words beside the picture, on the title screen and in a game. */
final class MainPage extends Page {
    private static final float COLUMN = 330;
    private static final float LEFT = 44;
    private static final float ROW = 27;
    private static final float FOOT = 38;
    private static final int VEIL = 0xE6080606;

    private final MenuContext context;
    private final Activity activity;
    private final String status;
    private @Nullable Lettering lettering;
    private @Nullable GameFiles shared;
    private @Nullable GameFiles solo;

    MainPage(MenuContext context) {
        super("Main menu", COLUMN);
        this.context = context;
        AppActions actions = context.actions();
        activity = actions.activity();
        status = switch (activity) {
            case TITLE -> "Version " + Versions.PROGRAM;
            case HOSTING -> actions.status() + ", code " + actions.code();
            case ALONE, GUEST, DEMO -> actions.status();
        };
        if (activity == Activity.TITLE) {
            addTitleEntries();
            // The pages that list saves will say what is wrong.
            context.background().run(context.stored()::saves, this::offerToContinue, reason -> {});
        } else {
            addGameEntries(actions);
        }
    }

    /** A campaign with others has an entry of its own, so that no evening alone pushes it out of sight. */
    private void offerToContinue(List<GameFiles> games) {
        List<GameFiles> campaigns =
                games.stream().filter(GameFiles::ownCampaign).toList();
        shared = campaigns.stream().filter(GameFiles::isShared).findFirst().orElse(null);
        solo = campaigns.stream().filter(game -> !game.isShared()).findFirst().orElse(null);
    }

    private void addTitleEntries() {
        add(
                new ContinueEntry(
                        "Continue together",
                        () -> shared,
                        game -> context.menu().open(HostingRows.resumingPage(context, game))),
                new ContinueEntry(
                        "Continue alone", () -> solo, game -> context.actions().load(game.newest(), null)));
        Entry newGame = new Entry("New game", () -> context.menu().open(new NewGamePage(context, false)));
        // Enter must mean the same before and after the saves are listed.
        add(newGame).items().select(newGame);

        link("Host a game", () -> new NewGamePage(context, true));
        link("Join a game", () -> new JoinPage(context));
        link("Load", () -> StoredGamesPage.loading(context, null));
        link("Demos", () -> StoredGamesPage.demos(context));
        link("Options", () -> OptionPages.root(context));
        if (context.iwads().games().size() == 1) {
            link("Get Freedoom", () -> freedoom(context, "Get Freedoom"));
        }
        add(new Entry("Quit", context.actions()::quit));
    }

    private void addGameEntries(AppActions actions) {
        add(new Entry("Resume", context.menu()::closeAll));
        if (activity == Activity.HOSTING) {
            add(new Entry("Give player back", () -> context.menu().open(givingBack()))
                    .onlyIf(() -> !namesakes().isEmpty()));
        }
        if (activity == Activity.ALONE || activity == Activity.HOSTING) {
            link("Save", () -> StoredGamesPage.saving(context));
            link("Load", () -> StoredGamesPage.loading(context, null));
            String loss =
                    (activity == Activity.ALONE ? "You start" : "Everyone starts") + " this map again, with a pistol.";
            link(
                    "Restart map",
                    () -> Dialog.confirm(context.menu(), "Restart map?", loss, "Restart map", actions::restartMap));
        }
        if (activity != Activity.ALONE && actions.player().isPresent()) {
            add(new Entry(
                    "Your part",
                    () -> actions.player().ifPresent(player -> context.menu().open(new PlayerPage(context, player)))));
            add(new Entry(
                    "Vote",
                    () -> actions.player().ifPresent(player -> context.menu().open(new VotePage(context, player)))));
        }
        if (activity == Activity.ALONE) {
            link("New game", () -> new NewGamePage(context, false).like(actions.setup()));
            link("Open to others", () -> HostingRows.openingPage(context));
        }
        if (activity == Activity.HOSTING) {
            link("Invite a friend", () -> InvitePage.of(context));
        }
        link("Options", () -> OptionPages.root(context));
        confirmed(activity == Activity.DEMO ? "Close demo" : "Leave game", actions::leave);
        confirmed("Quit", actions::quit);
    }

    private List<String> namesakes() {
        return context.actions().player().stream()
                .flatMap(own -> own.doom().seats().stream())
                .filter(Seat::hasAbsentNamesake)
                .map(Seat::name)
                .toList();
    }

    private Page givingBack() {
        Dialog page = new Dialog(context.menu(), "Give player back", """
                This game holds an earlier player of the same name, who had another key. A browser gets a new key \
                at each host. If this is the same friend, give them that player in place of their new one.""");
        for (String name : namesakes()) {
            page.add(page.button(
                            "Give " + name + " their player",
                            () -> context.actions().giveBack(name))
                    .primary());
        }
        return page.add(page.button("Cancel", () -> {}));
    }

    private void link(String label, Supplier<Page> page) {
        add(new Entry(label, () -> context.menu().open(page.get())));
    }

    private void confirmed(String label, Runnable action) {
        String loss = switch (activity) {
            case ALONE -> "Unless autosaves are off, the game is saved as you leave.";
            case HOSTING -> "You are the host, so the game ends for everyone.";
            case GUEST -> "The game goes on without you.";
            case TITLE, DEMO -> "";
        };
        if (loss.isEmpty()) {
            add(new Entry(label, action));
        } else {
            link(
                    label,
                    () -> activity == Activity.HOSTING && context.actions().hasStandby()
                            ? handOverOrEnd(label, action)
                            : Dialog.confirm(context.menu(), label + "?", loss, label, action));
        }
    }

    private Page handOverOrEnd(String label, Runnable action) {
        Dialog page = new Dialog(
                context.menu(), label + "?", "You are the host, and another player stands by to take your place.");
        Runnable end = () -> {
            context.actions().endForEveryone();
            action.run();
        };
        return page.add(
                new Button("Hand the game over", action).primary(),
                new Button("End it for everyone", end),
                page.button("Cancel", () -> {}));
    }

    static Page freedoom(MenuContext context, String title) {
        return Dialog.message(
                context.menu(), title, """
                Freedoom is a free game of 68 maps, with its own monsters, sounds and music.

                Download it from freedoom.github.io and drop freedoom2.wad onto this window, or put it in
                %s

                On Debian and Ubuntu: apt install freedoom
                The WADs of Doom and Doom II work too.""".formatted(context.iwads().gameFolder()));
    }

    @Override
    protected boolean mayClose() {
        return activity != Activity.TITLE;
    }

    @Override
    protected void draw(Canvas canvas, Lettering lettering) {
        this.lettering = lettering;
        float left = LEFT + (canvas.width() - Canvas.MIN_WIDTH) / 10;
        canvas.fill(0, 0, left + 120, canvas.height(), VEIL);
        canvas.gradient(left + 120, 0, COLUMN, canvas.height(), VEIL, Colours.CLEAR);
        float height = items().height(canvas, COLUMN);
        float room = canvas.height() - FOOT;
        // A host's long menu takes the space under the logo first.
        float gap = Math.max(12, Math.min(40, (room - height - Logo.HEIGHT) / 3));
        float top = Math.max(8, (room - height - Logo.HEIGHT - gap) / 2);
        float entriesTop = top + Logo.HEIGHT + gap;
        Logo.draw(canvas, left, top);
        items().draw(canvas, left - 14, entriesTop, COLUMN, Math.min(height, room - entriesTop));
        if (activity != Activity.TITLE) {
            // The status bar is behind it, and a host reads the address from it.
            canvas.fill(0, room, canvas.width(), FOOT, Theme.PANEL);
        }
        int colour = activity == Activity.TITLE ? Theme.MUTED : Theme.TEXT;
        Text.fitted(canvas, status, left, canvas.height() - 26, canvas.width() - 2 * left, Theme.SMALL, colour);
    }

    /** Shows once there is such a game, with a line on which it is. */
    private final class ContinueEntry extends Entry {
        private final Supplier<@Nullable GameFiles> game;

        ContinueEntry(String label, Supplier<@Nullable GameFiles> game, Consumer<GameFiles> chosen) {
            super(label, () -> chosen.accept(requireNonNull(game.get())));
            this.game = game;
            onlyIf(() -> game.get() != null);
        }

        @Override
        protected float height(Canvas canvas, float width) {
            return super.height(canvas, width) + 12;
        }

        @Override
        protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
            super.draw(canvas, x, y, width, selected);
            GameFiles shown = requireNonNull(game.get());
            String who = shown.isShared() ? Captions.players(shown.newest()) + ": " : "";
            Text.fitted(
                    canvas,
                    who + shown.newest().map() + " of " + Captions.wads(shown),
                    x + 14,
                    y + ROW,
                    width - 28,
                    Theme.SMALL,
                    Theme.TEXT);
        }
    }

    private class Entry extends Button {
        Entry(String label, Runnable action) {
            super(label, action);
        }

        @Override
        protected float height(Canvas canvas, float width) {
            return ROW + 4;
        }

        @Override
        protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
            if (lettering != null) {
                lettering.draw(canvas, label(), x + 14, y + 7, 17, selected ? Colours.WHITE : Theme.ACCENT);
            }
        }
    }
}
