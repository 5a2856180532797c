package doppel.client.platform.widget;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;

/** A number in a range, stepped with left and right or dragged. */
public final class Slider extends Item {
    /** The share of the value's box that the track takes; the number has the rest. */
    private static final float TRACK = 0.74f;

    /** The values on offer. */
    public record Range(int min, int max, int step) {}

    private final Range range;
    private final IntFunction<String> namer;
    private final IntSupplier current;
    private final IntConsumer chosen;

    public Slider(String label, Range range, IntFunction<String> namer, IntSupplier current, IntConsumer chosen) {
        super(label);
        help("Left and Right adjust, Esc goes back");
        this.range = range;
        this.namer = namer;
        this.current = current;
        this.chosen = chosen;
    }

    @Override
    protected boolean handle(Move move) {
        if (move != Move.LEFT && move != Move.RIGHT) {
            return false;
        }
        choose(current.getAsInt() + (move == Move.LEFT ? -range.step() : range.step()));
        return true;
    }

    @Override
    protected boolean clicked(float across) {
        boolean onTrack = across > -0.03f && across < TRACK + 0.03f;
        if (onTrack) {
            dragged(across);
        }
        return onTrack;
    }

    @Override
    protected void dragged(float across) {
        choose(range.min() + Math.round(across / TRACK * (range.max() - range.min()) / range.step()) * range.step());
    }

    private void choose(int value) {
        chosen.accept(Math.max(range.min(), Math.min(range.max(), value)));
    }

    @Override
    protected void drawValue(Canvas canvas, float x, float y, float width, boolean selected) {
        float share = (current.getAsInt() - range.min()) / (float) (range.max() - range.min());
        float filled = width * TRACK * Math.max(0, Math.min(1, share));
        float middle = y + Theme.BODY.size() / 2;
        canvas.fill(x, middle - 1.5f, width * TRACK, 3, selected ? Theme.WELL : Theme.EDGE);
        canvas.fill(x, middle - 1.5f, filled, 3, selected ? Theme.ACCENT : Theme.MUTED);
        int colour = selected ? Colours.WHITE : Theme.TEXT;
        canvas.fill(x + filled - 2, middle - 6, 4, 12, colour);
        Text.right(canvas, namer.apply(current.getAsInt()), x + width, y, Theme.BODY, colour);
    }
}
