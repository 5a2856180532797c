package doppel.client.doom.menu;

import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;
import doppel.client.platform.widget.TextField;
import doppel.common.archive.RoomNote;
import doppel.common.option.GameOption;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The rows that say how others get in, for a new game and for one that is running. */
final class HostingRows {
    private static final List<GameOption<?>> QUORUM = List.of(
            HostingOptions.WAIT_FOR,
            HostingOptions.WAIT_FOR_READY,
            HostingOptions.MIN_PLAYERS,
            HostingOptions.LOCK_AT_START);

    private final MenuContext context;
    private final OptionRows room = new OptionRows();
    private final TextField bind;
    private final TextField port;
    private boolean listed;

    HostingRows(MenuContext context) {
        this.context = context;
        Settings settings = context.settings();
        bind = new TextField("Listen on", settings.get(Options.HOST_BIND), 255).placeholder("All addresses");
        port = new TextField("Port", settings.text(Options.HOST_PORT), 5);
    }

    /** Offers to host a saved game as it was hosted before, or to play it alone. */
    static Page resumingPage(MenuContext context, GameFiles game) {
        HostingRows rows = new HostingRows(context);
        StoredGame save = game.newest();
        Page page = new Page("Continue together", 520);
        page.add(
                new Paragraph(Captions.players(save) + " on " + save.map() + ", " + Captions.date(save) + "."
                        + (game.room().hadPassword() ? " It had a password." : "")),
                rows.button("Host it", game.room(), hosting -> context.actions().load(save, hosting))
                        .help("The others join this machine, and get their own bodies back"),
                new Button("Play on alone", () -> context.actions().load(save, null))
                        .help("You can open it to others later"),
                new Heading("Server"));
        rows.addTo(page);
        return page;
    }

    /** Starts the rows at what a room had, and makes the button that opens it again. */
    private Button button(String label, RoomNote saved, Consumer<ListenSettings> open) {
        room.setAll(saved.options());
        return new Button(
                        label,
                        () -> read().ifPresent(hosting ->
                                confirmNoPassword(context, saved, hosting, () -> open.accept(hosting))))
                .primary();
    }

    /** Goes on, but asks first if a game that had a password would have none. */
    static void confirmNoPassword(MenuContext context, RoomNote saved, ListenSettings hosting, Runnable open) {
        if (saved.hadPassword() && hosting.room().get(HostingOptions.PASSWORD).isEmpty()) {
            String question = "This game had a password, which a save does not keep. Without one, anyone can join.";
            context.menu().open(Dialog.confirm(context.menu(), "No password?", question, "Open it to anyone", open));
        } else {
            open.run();
        }
    }

    static Page openingPage(MenuContext context) {
        HostingRows rows = new HostingRows(context);
        Page page = new Page("Open to others", 520);
        page.add(
                rows.button("Open", context.actions().room(), context.actions()::openToOthers)
                        .help("Others can then join this game, as it stands"),
                new Heading("Server"));
        rows.addTo(page);
        return page;
    }

    void addTo(Page page) {
        page.add(room.row(HostingOptions.MAX_PLAYERS), room.row(HostingOptions.BOTS));
        // A saved room's quorum comes back with it, and fewer friends may have come tonight.
        QUORUM.stream()
                .filter(row -> !room.get(row).equals(OptionValues.NONE.get(row)))
                .forEach(row -> page.add(room.row(row)));
        page.add(
                room.field(HostingOptions.PASSWORD, 128).placeholder("None"),
                bind.help("One of this machine's addresses. 127.0.0.1 keeps other machines out"),
                port.help("Over the internet, your router must forward this TCP port"),
                room.row(HostingOptions.MIGRATION)
                        .help("A willing player takes over if you go. They see everything, so not with fog"),
                Choice.toggle("List at a lobby", () -> listed, on -> listed = on)
                        .help("Friends then join by a link or a code, and no port needs forwarding"),
                lobby(context.settings()).onlyIf(() -> listed),
                context.link("All server options", () -> OptionTablePage.server(context, room))
                        .help("Spectators, waiting for players, autosaves and the rest"));
    }

    static TextField lobby(Settings settings) {
        return new TextField("Lobby", settings.get(Options.LOBBY), 255)
                .placeholder("None")
                .onEdit(text -> settings.set(Options.LOBBY, text.strip()));
    }

    /** Empty, after telling the player why, when a row makes no sense. */
    Optional<ListenSettings> read() {
        int number;
        try {
            number = Options.HOST_PORT.type().parse(port.text());
        } catch (IllegalArgumentException e) {
            context.complain("The port cannot be \"" + port.text() + "\": " + e.getMessage() + ".");
            return Optional.empty();
        }
        int bots = room.get(HostingOptions.BOTS);
        int players = room.get(HostingOptions.MAX_PLAYERS);
        if (bots >= players) {
            context.complain(bots + " bots and you do not fit in a game of " + players + " players.");
            return Optional.empty();
        }
        if (Math.max(room.get(HostingOptions.WAIT_FOR), room.get(HostingOptions.MIN_PLAYERS)) > players) {
            context.complain("The game would wait for more than the " + players + " players that it admits.");
            return Optional.empty();
        }
        String lobby = listed ? context.settings().get(Options.LOBBY) : "";
        if (listed && lobby.isEmpty()) {
            context.complain("Type the lobby's address, or do not list the game.");
            return Optional.empty();
        }
        String address = bind.text().strip();
        context.settings().set(Options.HOST_BIND, address);
        context.settings().set(Options.HOST_PORT, number);
        return Optional.of(new ListenSettings(address, number, lobby, room.values()));
    }
}
