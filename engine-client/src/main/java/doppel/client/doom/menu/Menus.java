package doppel.client.doom.menu;

import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Menu;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** The ways into the menus. */
public final class Menus {
    private final MenuContext context;
    private final Menu menu;

    public Menus(MenuContext context) {
        this.context = context;
        menu = context.menu();
    }

    /** Shows the first page, as fits what is going on, in place of any others. */
    public void openMain() {
        menu.closeAll();
        menu.open(new MainPage(context));
    }

    /** Offers a new game with a WAD, an archive or a patch that the player brought. */
    public void openNewGame(Path file) {
        NewGamePage page = menu.top() instanceof NewGamePage shown ? shown : new NewGamePage(context, false);
        menu.close(page);
        menu.open(page);
        page.take(file);
    }

    public void openVotes() {
        context.actions().player().ifPresent(player -> menu.open(new VotePage(context, player)));
    }

    public void tell(String title, String text) {
        menu.open(Dialog.message(menu, title, text));
    }

    /** Says why a game ended, and offers to go on from this player's copy of its last save, or to join it again. */
    public void tellOfEnd(String title, String reason, Optional<Runnable> resume, Optional<Runnable> reconnect) {
        Dialog page = Dialog.message(menu, title, reason);
        resume.ifPresent(action -> page.add(page.button("Play on from the last save", action)
                .help("Then choose Open to others in the menu, to be the host")));
        // The page stays, for another try if the server is not back yet.
        reconnect.ifPresent(action -> page.add(new Button("Reconnect", action)));
        menu.open(page);
    }

    /** Offers the forms that a clip can be saved in. */
    public void offerClip(String span, Runnable asDemo, Runnable asVideo) {
        Dialog page = new Dialog(menu, "Save the clip", span);
        menu.open(page.add(
                page.button("As a demo", asDemo).primary().help("Small, and it plays in Doppel from any camera"),
                page.button("As a video", asVideo)
                        .help("An MP4 of 1280x720 if ffmpeg is installed, else pictures and a WAV"),
                page.button("Cancel", () -> {})));
    }

    /** @param watch is told whether to queue for a place too */
    public void offerToWatch(String reason, Consumer<Boolean> watch) {
        Dialog page = new Dialog(menu, "The room is full", Text.capitalised(reason) + ".");
        menu.open(page.add(
                page.button("Watch, and queue to play", () -> watch.accept(true))
                        .primary(),
                page.button("Only watch", () -> watch.accept(false)),
                page.button("Cancel", () -> {})));
    }

    public void complain(String reason) {
        context.complain(reason);
    }
}
