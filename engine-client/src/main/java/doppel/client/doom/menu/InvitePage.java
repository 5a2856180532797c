package doppel.client.doom.menu;

import doppel.client.doom.settings.Options;
import doppel.client.platform.Background;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.Paragraph;
import doppel.client.platform.widget.TextField;
import doppel.common.DoppelException;

/** Shows a host the link to send to their friends, and copies it. */
final class InvitePage extends Page {
    private final MenuContext context;
    private final TextField port;
    private InviteLink link;
    private boolean copied;

    private InvitePage(MenuContext context, InviteLink first) {
        super("Invite a friend", 560);
        this.context = context;
        link = first;
        port = new TextField("Web port", context.settings().text(Options.HOST_WEB_PORT), 5);
        add(
                new Paragraph(() -> link.url()),
                new Paragraph(() -> link.advice()),
                new Button("Copy the link", () -> copied ? "Copied" : "", this::copy).primary(),
                new Button("Let browsers join", this::openToBrowsers)
                        .help("Opens the web port, where friends play with nothing installed")
                        .onlyIf(() -> link.mayOpenToBrowsers()),
                port.onAccept(this::openToBrowsers).onlyIf(() -> link.mayOpenToBrowsers()));
    }

    static Page of(MenuContext context) {
        try {
            return new InvitePage(context, context.actions().inviteLink());
        } catch (DoppelException e) {
            return Dialog.message(context.menu(), "Invite a friend", Background.describe(e));
        }
    }

    /** The lobby may have answered since the page was opened. */
    private void copy() {
        try {
            link = context.actions().inviteLink();
            context.actions().copy(link.url());
            copied = true;
        } catch (DoppelException e) {
            context.complain(Background.describe(e));
        }
    }

    private void openToBrowsers() {
        try {
            int number = Options.HOST_WEB_PORT.type().parse(port.text());
            context.actions().openToBrowsers(number);
            context.settings().set(Options.HOST_WEB_PORT, number);
            copy();
        } catch (DoppelException e) {
            context.complain(Background.describe(e));
        } catch (IllegalArgumentException e) {
            context.complain("The port cannot be \"" + port.text() + "\": " + e.getMessage() + ".");
        }
    }
}
