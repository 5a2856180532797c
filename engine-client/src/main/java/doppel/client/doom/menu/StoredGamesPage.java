package doppel.client.doom.menu;

import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Choice;
import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Move;
import doppel.client.platform.widget.Page;
import doppel.client.platform.widget.TextField;
import doppel.client.platform.widget.Theme;
import doppel.client.platform.window.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list of saves or demos by game, beside the picture and the facts of the selected one. */
final class StoredGamesPage extends Page {
    private static final float LIST_SHARE = 0.54f;

    /** What a row stands for. */
    private record Row(GameFiles game, StoredGame file) {}

    private final MenuContext context;
    private final Preview preview;
    private final Map<Item, Row> rows = new HashMap<>();
    private final List<Item> ownRows = new ArrayList<>();
    private List<GameFiles> games = List.of();
    private Runnable relist = () -> {};
    private boolean deleting;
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
                row -> {
                    Runnable load = () -> context.actions().load(row.file(), hosting);
                    if (hosting == null) {
                        load.run();
                    } else {
                        HostingRows.confirmNoPassword(context, row.game().room(), hosting, load);
                    }
                });
        return page;
    }

    static Page demos(MenuContext context) {
        StoredGamesPage page = new StoredGamesPage(context, "Demos");
        String key = new Bindings(context.settings()).keyName(KeyAction.RECORD);
        page.list(
                context.stored()::demos,
                "No demos yet. Press " + key + " in a game to record one.",
                row -> context.actions().watch(row.file().file()));
        return page;
    }

    static Page saving(MenuContext context) {
        StoredGamesPage page = new StoredGamesPage(context, "Save");
        String suggested = context.actions().suggestedSaveName();
        TextField name = new TextField("New save", "", 60).placeholder("Type a name");
        page.ownRows.add(name.onAccept(() -> page.save(
                        name.text().isBlank() ? suggested : name.text().strip()))
                .help("Enter saves. With no name, it is called " + suggested));
        page.ownRows.forEach(page::add);
        page.list(context.stored()::saves, "", row -> page.save(row.file().name()));
        return page;
    }

    /** Waits for the list, without which a save of that name would be replaced unasked. */
    private void save(String name) {
        whenListed(() -> saveOrAsk(name));
    }

    private void saveOrAsk(String name) {
        // Some file systems take names that differ in case for the same.
        GameFiles owner = games.stream()
                .filter(game ->
                        game.files().stream().anyMatch(file -> file.name().equalsIgnoreCase(name)))
                .findFirst()
                .orElse(null);
        Runnable save = () -> context.actions().save(name);
        if (owner == null) {
            save.run();
        } else if (owner.lineage().equals(context.actions().lineage())) {
            String question = "There is a save called \"" + name + "\" already.";
            context.menu().open(Dialog.confirm(context.menu(), "Replace?", question, "Replace it", save));
        } else {
            String question = "Another game has a save called \"" + name
                    + "\". Both are kept, and one gets a number after its name.";
            context.menu().open(Dialog.confirm(context.menu(), "Name in use", question, "Save", save));
        }
    }

    private void list(Supplier<List<GameFiles>> source, String ifEmpty, Consumer<Row> chosen) {
        relist = () -> context.background()
                .run(source, found -> show(found, ifEmpty, chosen), reason -> show(List.of(), reason, chosen));
        relist.run();
    }

    private void show(List<GameFiles> found, String ifEmpty, Consumer<Row> chosen) {
        games = found;
        emptiness = ifEmpty;
        rows.clear();
        items().clear();
        ownRows.forEach(this::add);
        boolean saving = !ownRows.isEmpty();
        for (GameFiles game : found) {
            // Only this game's saves can be saved over.
            if (!saving || game.lineage().equals(context.actions().lineage())) {
                add(new GameHeading(game));
                game.files().forEach(file -> addRow(new Row(game, file), chosen));
            }
        }
        if (!saving && !rows.isEmpty()) {
            add(
                    new Heading(""),
                    Choice.toggle("Delete files", () -> deleting, on -> deleting = on)
                            .help("While this is on, choosing a file offers to delete it"));
        }
        listed = true;
        Runnable waiting = onceListed;
        onceListed = () -> {};
        waiting.run();
    }

    private void addRow(Row row, Consumer<Row> chosen) {
        Item item = new Button(row.file().name(), row.file()::map, () -> {
            if (deleting) {
                offerToDelete(row);
            } else {
                chosen.accept(row);
            }
        });
        rows.put(item, row);
        add(item);
    }

    private void offerToDelete(Row row) {
        List<StoredGame> all = row.game().files();
        Dialog dialog = new Dialog(context.menu(), "Delete?", "What is deleted cannot be brought back.");
        dialog.add(
                dialog.button("Cancel", () -> {}),
                dialog.button("Delete " + row.file().name(), () -> delete(List.of(row.file()))));
        if (all.size() > 1) {
            dialog.add(dialog.button("Delete all " + all.size() + " of this game", () -> delete(all)));
        }
        context.menu().open(dialog);
    }

    private void delete(List<StoredGame> files) {
        Supplier<List<StoredGame>> work = () -> {
            files.forEach(file -> context.stored().delete(file.file()));
            return files;
        };
        context.background().run(work, deleted -> relist.run(), reason -> {
            relist.run();
            context.complain(reason);
        });
    }

    /** Enter does not have to wait for the list: it takes the newest. */
    @Override
    protected boolean intercept(Key key) {
        Row row = rows.get(items().selected());
        if (row != null && (Move.of(key) == Move.DELETE || Move.of(key) == Move.ERASE)) {
            offerToDelete(row);
            return true;
        }
        boolean early = !listed && items().selected() == null && Move.of(key) == Move.ACCEPT;
        if (early) {
            whenListed(() -> context.menu().pressed(key, false));
        }
        return early;
    }

    /** It is dropped if the player has gone elsewhere by then. */
    private void whenListed(Runnable action) {
        if (listed) {
            action.run();
        } else {
            onceListed = () -> {
                if (equals(context.menu().top())) {
                    action.run();
                }
            };
        }
    }

    @Override
    protected float bodyHeight(Canvas canvas, float bodyWidth) {
        return listed && items().selected() == null ? 48 : 336;
    }

    @Override
    protected String hint() {
        return rows.isEmpty()
                ? "Esc goes back"
                : deleting ? "Enter deletes, Esc goes back" : "Enter chooses, Delete deletes, Esc goes back";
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
        Row row = rows.get(selected);
        if (row != null) {
            preview.draw(canvas, row.game(), row.file(), x + listWidth + MARGIN, y, bodyWidth - listWidth - MARGIN);
        }
    }
}
