package doppel.client.doom.menu;

import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Move;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.TextField;
import doppel.client.platform.widget.Theme;
import doppel.client.platform.window.Key;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list of saves or demos, beside the picture and the facts of the selected one. */
final class StoredGamesPage extends Page {
    private static final float LIST_SHARE = 0.54f;

    private final MenuContext context;
    private final Preview preview;
    private final Map<Item, StoredGame> games = new HashMap<>();
    private boolean listed;
    private Runnable onceListed = () -> {};
    private String emptiness = "Looking...";

    private StoredGamesPage(MenuContext context, String title) {
        super(title, 616);
        this.context = context;
        preview = new Preview(context);
    }

    /** @param hosting how to open the loaded game to others, or null */
    static Page loading(MenuContext context, @Nullable ListenSettings hosting) {
        StoredGamesPage page = new StoredGamesPage(context, hosting == null ? "Load" : "Host a saved game");
        page.list(
                context.stored()::saves,
                "No saved games yet. You get one when you save, and whenever your host does.",
                save -> context.shell().load(save, hosting));
        return page;
    }

    static Page demos(MenuContext context) {
        StoredGamesPage page = new StoredGamesPage(context, "Demos");
        String key = new Bindings(context.settings()).keyName(KeyAction.RECORD);
        page.list(
                context.stored()::demos,
                "No demos yet. Press " + key + " in a game to record one.",
                demo -> context.shell().watch(demo.file()));
        return page;
    }

    static Page saving(MenuContext context) {
        StoredGamesPage page = new StoredGamesPage(context, "Save");
        String suggested = context.shell().suggestedSaveName();
        TextField name = new TextField("New save", "", 60).placeholder("Type a name");
        page.add(name.onAccept(() -> page.save(
                        name.text().isBlank() ? suggested : name.text().strip()))
                .help("Enter saves. With no name, it is called " + suggested));
        page.list(context.stored()::saves, "", save -> page.save(save.name()));
        return page;
    }

    /** Waits for the list, without which a save of that name would be replaced unasked. */
    private void save(String name) {
        whenListed(() -> saveOrAsk(name));
    }

    private void saveOrAsk(String name) {
        // Some file systems take names that differ in case for the same.
        if (games.values().stream().anyMatch(game -> game.name().equalsIgnoreCase(name))) {
            String question = "There is a save called \"" + name + "\" already.";
            Runnable replace = () -> context.shell().save(name);
            context.menu().open(Dialog.confirm(context.menu(), "Replace?", question, "Replace it", replace));
        } else {
            context.shell().save(name);
        }
    }

    private void list(Supplier<List<StoredGame>> source, String ifEmpty, Consumer<StoredGame> chosen) {
        Consumer<List<StoredGame>> show = found -> {
            emptiness = ifEmpty;
            for (StoredGame game : found) {
                Item row = new Button(game.name(), game::map, () -> chosen.accept(game));
                games.put(row, game);
                add(row);
            }
            listed = true;
            onceListed.run();
        };
        context.background().run(source, show, reason -> {
            show.accept(List.of());
            emptiness = reason;
        });
    }

    /** Enter does not have to wait for the list: it takes the newest. */
    @Override
    protected boolean intercept(Key key) {
        boolean early = !listed && items().selected() == null && Move.of(key) == Move.ACCEPT;
        if (early) {
            whenListed(() -> context.menu().pressed(key, false));
        }
        return early;
    }

    /** It is dropped if the player has gone elsewhere by then. */
    private void whenListed(Runnable action) {
        onceListed = () -> {
            if (equals(context.menu().top())) {
                action.run();
            }
        };
        if (listed) {
            onceListed.run();
        }
    }

    @Override
    protected float bodyHeight(Canvas canvas, float bodyWidth) {
        return listed && items().selected() == null ? 48 : 336;
    }

    @Override
    protected String hint() {
        return games.isEmpty() ? "Esc goes back" : super.hint();
    }

    @Override
    protected void drawBody(Canvas canvas, float x, float y, float bodyWidth, float height) {
        float listWidth = bodyWidth * LIST_SHARE;
        Item selected = items().selected();
        if (selected == null) {
            Text.wrapped(canvas, emptiness, x + 10, y + 6, bodyWidth - 20, Theme.BODY, Theme.MUTED);
            return;
        }
        items().draw(canvas, x, y, listWidth, height);
        StoredGame game = games.get(selected);
        if (game != null) {
            preview.draw(canvas, game, x + listWidth + MARGIN, y, bodyWidth - listWidth - MARGIN);
        }
    }
}
