package doppel.client.doom.menu;

import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.Background;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.TextField;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import java.util.List;
import java.util.stream.Stream;

/** Joins a server by its address or a code, or one of those joined before. */
final class JoinPage extends Page {
    private static final int REMEMBERED = 8;

    private final MenuContext context;
    private final TextField password =
            new TextField("Password", "", 128).placeholder("None").secret();
    private boolean spectate;

    JoinPage(MenuContext context) {
        super("Join a game", 520);
        this.context = context;
        TextField address = new TextField("Address", "", 255).placeholder("host, host:port, a code or a link");
        Settings settings = context.settings();
        Runnable join = () -> join(address.text());
        add(
                address.onAccept(join).help("Type or paste the host's address, then press Enter"),
                password.onAccept(join),
                OptionPages.name(context.settings()),
                Choice.toggle("Only watch", () -> spectate, on -> spectate = on),
                OptionPages.row(settings, Options.WILL_HOST)
                        .help("If the host is lost, the game may go on here. This opens a port"),
                new Button("Join", join).primary(),
                new Button("List the server's rooms", () -> listRooms(address.text())),
                context.link("Find a game", () -> RoomsPage.browser(context, applicant()))
                        .help("On the local network, and at a lobby"));
        List<String> recent = context.settings().get(Options.RECENT_SERVERS);
        if (!recent.isEmpty()) {
            add(new Heading("Joined before"));
            recent.forEach(known -> add(new Button(known, () -> join(known))));
        }
    }

    private RoomsPage.Applicant applicant() {
        return new RoomsPage.Applicant(password.text(), spectate);
    }

    /** Tells the player if it is not. A code has the form of a host's name, and a link is checked when it is followed. */
    private boolean isAddress(String address) {
        try {
            if (!address.contains("://")) {
                Address.parse(address);
            }
            return true;
        } catch (DoppelException e) {
            context.complain(address.isEmpty() ? "Type the host's address first." : Background.describe(e));
            return false;
        }
    }

    private void listRooms(String typed) {
        if (isAddress(typed.strip())) {
            context.menu().open(RoomsPage.ofServer(context, typed.strip(), applicant()));
        }
    }

    private void join(String typed) {
        String address = typed.strip();
        if (!isAddress(address)) {
            return;
        }
        Settings settings = context.settings();
        settings.set(
                Options.RECENT_SERVERS,
                Stream.concat(Stream.of(address), settings.get(Options.RECENT_SERVERS).stream())
                        .distinct()
                        .limit(REMEMBERED)
                        .toList());
        context.actions().join(JoinRequest.of(address, password.text(), spectate, settings));
    }
}
