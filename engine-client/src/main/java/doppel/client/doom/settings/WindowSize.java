package doppel.client.doom.settings;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A window's size while it does not fill the screen, written as {@code 1280x720}. */
public record WindowSize(int width, int height) {
    private static final Pattern FORM = Pattern.compile("([0-9]{3,4})\\s*[xX×]\\s*([0-9]{3,4})");

    static WindowSize parse(String text) {
        Matcher size = FORM.matcher(text);
        if (!size.matches() || Integer.parseInt(size.group(1)) < 320 || Integer.parseInt(size.group(2)) < 200) {
            throw new IllegalArgumentException("expected a size such as 1280x720, and at least 320x200");
        }
        return new WindowSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
