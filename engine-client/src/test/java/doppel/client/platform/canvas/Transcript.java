package doppel.client.platform.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.platform.widget.Lettering;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A canvas that writes down the words and bitmaps drawn on it. Every character is half as wide as its line is tall. */
public final class Transcript implements Canvas, Lettering {
    /** A run of text, by its top left corner. */
    public record Words(String text, float x, float y) {}

    /** A bitmap, by its top left corner. */
    public record Print(Bitmap bitmap, float x, float y) {}

    private final List<Words> words = new ArrayList<>();
    private final List<Print> prints = new ArrayList<>();

    public List<String> texts() {
        return words.stream().map(Words::text).toList();
    }

    public Words find(String text) {
        assertThat(texts()).contains(text);
        return words.get(texts().indexOf(text));
    }

    /** The texts that are level with one of them, from left to right. */
    public List<String> row(String text) {
        float y = find(text).y();
        return words.stream()
                .filter(other -> Math.abs(other.y() - y) < 4)
                .sorted(Comparator.comparing(Words::x))
                .map(Words::text)
                .toList();
    }

    public List<Print> prints() {
        return prints;
    }

    @Override
    public float width() {
        return MIN_WIDTH;
    }

    @Override
    public float height() {
        return MIN_HEIGHT;
    }

    @Override
    public void text(CharSequence text, int start, int end, float x, float y, Font font, int colour) {
        if (end > start) {
            words.add(new Words(text.subSequence(start, end).toString(), x, y));
        }
    }

    @Override
    public float advance(int codePoint, Font font) {
        return font.size() / 2;
    }

    @Override
    public void image(Bitmap image, float x, float y, float width, float height, int tint) {
        prints.add(new Print(image, x, y));
    }

    @Override
    public void draw(Canvas canvas, CharSequence text, float x, float y, float height, int colour) {
        words.add(new Words(text.toString(), x, y));
    }

    @Override
    public float measure(Canvas canvas, CharSequence text, float height) {
        return text.length() * height;
    }

    @Override
    public void gradient(float x, float y, float width, float height, int left, int right) {}

    @Override
    public void line(float x1, float y1, float x2, float y2, float thickness, int colour) {}

    @Override
    public void triangle(float x1, float y1, float x2, float y2, float x3, float y3, int colour) {}

    @Override
    public void clip(float x, float y, float width, float height) {}

    @Override
    public void unclip() {}
}
