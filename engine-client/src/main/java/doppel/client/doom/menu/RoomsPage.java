package doppel.client.doom.menu;

import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.finding.Finder;
import doppel.client.finding.FoundRoom;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;
import doppel.common.doom.world.DoomSchema;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Rooms to choose from: those on the local network and at a lobby, or those of one server. */
final class RoomsPage extends Page {
    /** What the page before this one has had filled in. */
    record Applicant(String password, boolean spectate) {}

    private record Listing(List<Item> rows, List<String> notes) {}

    private final MenuContext context;
    private final Applicant applicant;
    private final List<Item> controls = new ArrayList<>();
    private int searches;

    private RoomsPage(MenuContext context, String title, Applicant applicant) {
        super(title, 616);
        this.context = context;
        this.applicant = applicant;
    }

    static Page browser(MenuContext context, Applicant applicant) {
        RoomsPage page = new RoomsPage(context, "Find a game", applicant);
        Settings settings = context.settings();
        Runnable search = () -> {
            String lobby = settings.get(Options.LOBBY);
            page.look(() -> context.browser().search(lobby), page::surveyed);
        };
        page.controls.add(new Button("Search again", search));
        page.controls.add(HostingRows.lobby(settings)
                .onAccept(search)
                .help("A lobby's URL, to see more than the local network. Enter searches"));
        search.run();
        return page;
    }

    static Page ofServer(MenuContext context, String address, Applicant applicant) {
        RoomsPage page = new RoomsPage(context, "Rooms", applicant);
        String lobby = context.settings().get(Options.LOBBY);
        Runnable ask =
                () -> page.look(() -> context.browser().rooms(address, lobby), list -> page.listed(address, list));
        page.controls.add(new Button("Ask again", () -> address, ask));
        ask.run();
        return page;
    }

    /** Only the latest search is shown, whichever ends last. */
    private <T> void look(Supplier<T> search, Function<T, Listing> listing) {
        int asked = ++searches;
        Consumer<Listing> show = found -> {
            if (asked == searches) {
                show(found);
            }
        };
        show(new Listing(List.of(), List.of("Looking...")));
        context.background()
                .run(
                        search,
                        found -> show.accept(listing.apply(found)),
                        reason -> show.accept(new Listing(List.of(), List.of(Text.capitalised(reason)))));
    }

    private void show(Listing listing) {
        Item selected = items().selected();
        items().clear();
        controls.forEach(this::add);
        listing.notes().forEach(note -> add(new Paragraph(note)));
        listing.rows().forEach(this::add);
        if (selected != null) {
            items().select(selected);
        }
    }

    private Listing surveyed(Finder.Survey survey) {
        List<Item> rows = new ArrayList<>();
        List<String> notes = new ArrayList<>(
                survey.failures().stream().map(Text::capitalised).toList());
        if (survey.rooms().isEmpty()) {
            notes.add("No game was found.");
        } else {
            rows.add(RoomRow.headings(true));
        }
        for (FoundRoom found : survey.rooms()) {
            // By its code a room is reached also where its address is not, through the lobby.
            String way = found.source() == FoundRoom.Source.LOBBY
                    ? found.room().code()
                    : found.address().toString();
            String ping = found.pingMillis().isPresent() ? found.pingMillis().getAsInt() + " ms" : "-";
            rows.add(new RoomRow(found.server(), found.room(), ping, () -> join(way, found.room()))
                    .help(about(found.address().toString(), found.room())));
        }
        return new Listing(rows, notes);
    }

    private Listing listed(String address, Service.RoomList list) {
        List<Item> rows = new ArrayList<>();
        if (list.mayCreate()) {
            rows.add(context.link("Open a room", () -> new NewRoomPage(context, address, applicant.spectate()))
                    .help("It closes again when everyone has left"));
        }
        rows.add(RoomRow.headings(false));
        list.rooms().stream()
                .filter(room -> room.game().equals(DoomSchema.GAME))
                .forEach(room ->
                        rows.add(new RoomRow("", room, "", () -> join(address, room)).help(about(address, room))));
        return new Listing(rows, List.of());
    }

    private static String about(String address, RoomInfo room) {
        return address + ", code " + room.code()
                + room.data().entrySet().stream()
                        .map(item -> ", " + item.getKey() + " " + item.getValue())
                        .collect(Collectors.joining());
    }

    private void join(String way, RoomInfo room) {
        Consumer<String> enter = password -> context.actions()
                .join(JoinRequest.of(way, password, applicant.spectate(), context.settings())
                        .inRoom(room.name()));
        if (!room.password() || !applicant.password().isEmpty()) {
            enter.accept(applicant.password());
        } else {
            context.menu()
                    .open(new PasswordPage(
                            context.menu(), "the room " + room.name() + " needs a password", enter, () -> {}));
        }
    }
}
