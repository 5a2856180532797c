package doppel.client.doom.hud;

import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.widget.KeyCap;
import doppel.client.platform.widget.Theme;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The line that says what some keys do. What does not fit is left off its end. */
public final class KeyLegend {
    private record Entry(String purpose, List<String> keys) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Bindings bindings;

    public KeyLegend(Bindings bindings) {
        this.bindings = bindings;
    }

    public KeyLegend add(String purpose, KeyAction... actions) {
        entries.add(
                new Entry(purpose, Arrays.stream(actions).map(bindings::keyName).toList()));
        return this;
    }

    public void draw(Canvas canvas, float x, float y, float width) {
        float pen = x;
        for (int index = 0; index < entries.size() && pen + width(canvas, entries.get(index)) <= x + width; index++) {
            Entry entry = entries.get(index);
            for (int key = 0; key < entry.keys().size(); key++) {
                pen += KeyCap.draw(canvas, entry.keys().get(key), pen, y, Theme.TEXT);
            }
            canvas.text(entry.purpose(), pen + 1, y + 2, Theme.SMALL, Theme.MUTED);
            pen += canvas.measure(entry.purpose(), Theme.SMALL) + 12;
        }
    }

    private static float width(Canvas canvas, Entry entry) {
        float width = canvas.measure(entry.purpose(), Theme.SMALL);
        for (int key = 0; key < entry.keys().size(); key++) {
            width += KeyCap.advance(canvas, entry.keys().get(key));
        }
        return width;
    }
}
