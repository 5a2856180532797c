package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** One of a list of values, stepped through with left and right. */
public final class Choice<T> extends Item {
    private static final float ARROW = 5;

    private final Supplier<List<T>> values;
    private final Function<T, String> namer;
    private final Supplier<T> current;
    private final Consumer<T> chosen;

    public Choice(
            String label,
            Supplier<List<T>> values,
            Function<T, String> namer,
            Supplier<T> current,
            Consumer<T> chosen) {
        super(label);
        help("Left and Right choose, Esc goes back");
        this.values = values;
        this.namer = namer;
        this.current = current;
        this.chosen = chosen;
    }

    public static Choice<Boolean> toggle(String label, Supplier<Boolean> current, Consumer<Boolean> chosen) {
        return new Choice<>(label, () -> List.of(false, true), on -> on ? "On" : "Off", current, chosen);
    }

    @Override
    protected boolean handle(Move move) {
        List<T> all = values.get();
        if (all.isEmpty() || (move != Move.LEFT && move != Move.RIGHT && move != Move.ACCEPT)) {
            return false;
        }
        int index = all.indexOf(current.get());
        chosen.accept(all.get(Math.floorMod(move == Move.LEFT ? Math.max(0, index) - 1 : index + 1, all.size())));
        return true;
    }

    @Override
    protected boolean clicked(float across) {
        return handle(across > -0.1f && across < 0.3f ? Move.LEFT : Move.RIGHT);
    }

    @Override
    protected void drawValue(Canvas canvas, float x, float y, float width, boolean selected) {
        float middle = y + Theme.BODY.size() / 2;
        int arrows = selected ? Theme.ACCENT : Theme.FAINT;
        canvas.triangle(x, middle, x + ARROW, middle - ARROW, x + ARROW, middle + ARROW, arrows);
        float right = x + width;
        canvas.triangle(right, middle, right - ARROW, middle - ARROW, right - ARROW, middle + ARROW, arrows);
        String name = namer.apply(current.get());
        float nameWidth = Math.min(canvas.measure(name, Theme.BODY), width - 4 * ARROW);
        int colour = selected ? Colours.WHITE : Theme.TEXT;
        Text.fitted(canvas, name, x + (width - nameWidth) / 2, y, nameWidth, Theme.BODY, colour);
    }
}
