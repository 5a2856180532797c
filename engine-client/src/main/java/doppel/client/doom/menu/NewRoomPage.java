package doppel.client.doom.menu;

import doppel.client.doom.launch.JoinRequest;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.TextField;
import doppel.common.Limits;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ModeTrait;
import java.util.Map;

/** Opens a temporary room on someone else's server, and joins it. */
final class NewRoomPage extends Page {
    private Mode mode = Mode.COOP;
    private int skill = 3;

    NewRoomPage(MenuContext context, String address, boolean spectate) {
        super("Open a room", 520);
        TextField name = new TextField("Name", "", Limits.NAME_CHARACTERS).placeholder("Letters, digits, - and _");
        TextField password = new TextField("Password", "", 128).placeholder("None");
        TextField map = new TextField("Map", "", Limits.NAME_CHARACTERS).placeholder("The first");
        Runnable open = () -> {
            if (name.text().isBlank()) {
                context.complain("Give the room a name first.");
                return;
            }
            context.shell()
                    .join(JoinRequest.of(address, password.text(), spectate, context.settings())
                            .inRoom(name.text().strip().replace(' ', '-'))
                            .creating(Map.of(
                                    "map",
                                    map.text().strip(),
                                    "mode",
                                    mode.label(),
                                    "skill",
                                    String.valueOf(skill),
                                    "no-monsters",
                                    String.valueOf(!mode.has(ModeTrait.CAMPAIGN)))));
        };
        add(
                name.onAccept(open),
                password,
                map.help("One of the server's maps, such as MAP07"),
                new Choice<>("Mode", () -> Mode.ALL, Mode::title, () -> mode, chosen -> mode = chosen),
                NewGamePage.skill(() -> skill, chosen -> skill = chosen),
                new Button("Open and join", open).primary());
    }
}
