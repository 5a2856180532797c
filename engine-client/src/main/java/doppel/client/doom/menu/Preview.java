package doppel.client.doom.menu;

import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.StoredGame;
import doppel.client.platform.canvas.Bitmap;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.gl.Image;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.world.DoomOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The picture and the facts of a save or a demo. The picture is fetched when it is first wanted. */
final class Preview {

    private static final List<String> LABELS = List.of("Map", "Mode", "Skill", "WADs", "Date", "Length", "Players");

    private static final float LABEL_WIDTH = 62;

    private final MenuContext context;
    private @Nullable StoredGame shown;
    private @Nullable Bitmap picture;
    private String skill = "";

    Preview(MenuContext context) {
        this.context = context;
    }

    private void show(StoredGame game) {
        shown = game;
        picture = null;
        skill = "";
        context.background()
                .run(
                        () -> DoomOptions.SKILL
                                .type()
                                .namer()
                                .apply(Math.max(1, Math.min(5, context.stored().skill(game.file())))),
                        name -> skill = game.equals(shown) ? name : skill,
                        reason -> {});
        context.background()
                .run(
                        () -> context.stored()
                                .screenshot(game.file())
                                .flatMap(Image::decode)
                                .map(Bitmap::of),
                        found -> picture = game.equals(shown) ? found.orElse(null) : picture,
                        // Opening the file will say what is wrong with it.
                        reason -> {});
    }

    private List<String> facts(GameFiles game, StoredGame file) {
        return List.of(
                file.map(),
                Captions.mode(file),
                skill,
                Captions.wads(game),
                Captions.date(file),
                Text.appendClock(new StringBuilder(), file.length().toSeconds()).toString(),
                Captions.players(file));
    }

    void draw(Canvas canvas, GameFiles game, StoredGame file, float x, float y, float width) {
        if (!file.equals(shown)) {
            show(file);
        }
        List<String> facts = facts(game, file);
        float height = width * 3 / 4;
        canvas.fill(x, y, width, height, Theme.WELL);
        if (picture != null) {
            float scale = Math.min(width / picture.width(), height / picture.height());
            float wide = picture.width() * scale;
            float tall = picture.height() * scale;
            canvas.image(picture, x + (width - wide) / 2, y + (height - tall) / 2, wide, tall, Colours.WHITE);
        }
        canvas.outline(x, y, width, height, Theme.EDGE);
        canvas.clip(x, y + height, width, 140);
        float rowY = y + height + 10;
        for (int row = 0; row < facts.size(); row++) {
            canvas.text(LABELS.get(row), x, rowY, Theme.SMALL, Theme.MUTED);
            // Only the last row has room to run on.
            if (row == facts.size() - 1) {
                Text.wrapped(
                        canvas, facts.get(row), x + LABEL_WIDTH, rowY, width - LABEL_WIDTH, Theme.SMALL, Theme.TEXT);
            } else {
                Text.fitted(
                        canvas, facts.get(row), x + LABEL_WIDTH, rowY, width - LABEL_WIDTH, Theme.SMALL, Theme.TEXT);
            }
            rowY += Theme.SMALL.size() + 4;
        }
        canvas.unclip();
    }
}
