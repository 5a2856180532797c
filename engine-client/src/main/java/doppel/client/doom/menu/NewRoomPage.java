package doppel.client.doom.menu;

import doppel.client.doom.launch.JoinRequest;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.TextField;
import doppel.common.Limits;
import doppel.common.doom.world.DoomOptions;

/** Opens a temporary room on someone else's server, and joins it. */
final class NewRoomPage extends Page {
    NewRoomPage(MenuContext context, String address, boolean spectate) {
        super("Open a room", 520);
        TextField name = new TextField("Name", "", Limits.NAME_CHARACTERS).placeholder("Letters, digits, - and _");
        TextField password = new TextField("Password", "", 128).placeholder("None");
        OptionRows options = new OptionRows();
        options.set(DoomOptions.SKILL, DoomOptions.SKILL.initial());
        Runnable open = () -> {
            if (name.text().isBlank()) {
                context.complain("Give the room a name first.");
                return;
            }
            context.actions()
                    .join(JoinRequest.of(address, password.text(), spectate, context.settings())
                            .inRoom(name.text().strip().replace(' ', '-'))
                            .creating(options.values().given()));
        };
        add(
                name.onAccept(open),
                password,
                options.field(DoomOptions.MAP, Limits.NAME_CHARACTERS)
                        .placeholder("The first")
                        .help("One of the server's maps, such as MAP07"),
                options.row(DoomOptions.MODE),
                options.row(DoomOptions.SKILL),
                new Button("Open and join", open).primary());
    }
}
