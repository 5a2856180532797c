package doppel.client.doom.screen;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;

/** Brief words from the program itself, such as where a screenshot went. The console keeps them all. */
public final class Notices {
    private static final double FADE_SECONDS = 0.3;
    private static final float MAX_WIDTH = 560;
    private static final float TOP = 48;

    private final GameConsole console;
    private String text = "";
    private int colour;
    private double secondsLeft;

    public Notices(GameConsole console) {
        this.console = console;
    }

    public void tell(String news) {
        console.print(news);
        show(news, Theme.GOOD, 3);
    }

    public void warn(String trouble) {
        console.printError(trouble);
        show(trouble, Theme.BAD, 8);
    }

    public void dismiss() {
        secondsLeft = 0;
    }

    private void show(String words, int accent, double seconds) {
        text = Text.capitalised(words);
        colour = accent;
        secondsLeft = seconds;
    }

    /** @param seconds since the last frame */
    public void draw(Canvas canvas, double seconds) {
        secondsLeft -= seconds;
        if (secondsLeft > 0) {
            double opacity = secondsLeft / FADE_SECONDS;
            float width = Math.min(MAX_WIDTH, canvas.measure(text, Theme.BODY));
            float height = Text.wrappedHeight(canvas, text, width, Theme.BODY) + 12;
            float x = (canvas.width() - width) / 2;
            canvas.fill(x - 14, TOP, width + 26, height, Colours.faded(Theme.PANEL | Colours.BLACK, opacity));
            canvas.fill(x - 14, TOP, 3, height, Colours.faded(colour, opacity));
            Text.wrapped(canvas, text, x, TOP + 6, width, Theme.BODY, Colours.faded(Theme.TEXT, opacity));
        }
    }
}
