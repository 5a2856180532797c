package doppel.client.doom.menu;

import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.Errands;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.TextField;
import doppel.common.DoppelException;
import doppel.common.link.Address;
import java.util.List;
import java.util.stream.Stream;

/** Joins a server by its address, or one of those joined before. */
final class JoinPage extends Page {
    private static final int REMEMBERED = 8;

    private final Context context;
    private final TextField password =
            new TextField("Password", "", 128).placeholder("None").secret();
    private boolean spectate;

    JoinPage(Context context) {
        super("Join a game", 520);
        this.context = context;
        TextField address = new TextField("Address", "", 255).placeholder("host or host:port");
        Runnable join = () -> join(address.text());
        add(
                address.onAccept(join).help("Type or paste the host's address, then press Enter"),
                password.onAccept(join),
                OptionPages.name(context.settings()),
                Choice.toggle("Only watch", () -> spectate, on -> spectate = on),
                new Button("Join", join).primary());
        List<String> recent = context.settings().get(Options.RECENT_SERVERS);
        if (!recent.isEmpty()) {
            add(new Heading("Joined before"));
            recent.forEach(known -> add(new Button(known, () -> join(known))));
        }
    }

    private void join(String typed) {
        String address = typed.strip();
        try {
            Address.parse(address);
        } catch (DoppelException e) {
            context.complain(address.isEmpty() ? "Type the host's address first." : Errands.describe(e));
            return;
        }
        Settings settings = context.settings();
        settings.set(
                Options.RECENT_SERVERS,
                Stream.concat(Stream.of(address), settings.get(Options.RECENT_SERVERS).stream())
                        .distinct()
                        .limit(REMEMBERED)
                        .toList());
        context.shell().join(new JoinRequest(address, settings.playerName(), password.text(), spectate));
    }
}
