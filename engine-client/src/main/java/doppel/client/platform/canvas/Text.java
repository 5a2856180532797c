package doppel.client.platform.canvas;

/** Lays text out on a canvas: aligned, shortened or wrapped, without allocating. */
public final class Text {
    private static final String ELLIPSIS = "...";

    private Text() {}

    public static void right(Canvas canvas, CharSequence text, float right, float y, Font font, int colour) {
        canvas.text(text, right - canvas.measure(text, font), y, font, colour);
    }

    public static void centred(Canvas canvas, CharSequence text, float centre, float y, Font font, int colour) {
        canvas.text(text, centre - canvas.measure(text, font) / 2, y, font, colour);
    }

    /** With a shadow, to be legible over any picture. */
    public static void shadowed(Canvas canvas, CharSequence text, float x, float y, Font font, int colour) {
        canvas.text(text, x + 1, y + 1, font, colour & Colours.BLACK);
        canvas.text(text, x, y, font, colour);
    }

    /** One line, cut short with an ellipsis if it is wider than {@code width}. */
    public static void fitted(Canvas canvas, CharSequence text, float x, float y, float width, Font font, int colour) {
        int end = fit(canvas, text, 0, width, font);
        if (end < text.length()) {
            end = fit(canvas, text, 0, width - canvas.measure(ELLIPSIS, font), font);
            canvas.text(ELLIPSIS, x + canvas.measure(text, 0, end, font), y, font, colour);
        }
        canvas.text(text, 0, end, x, y, font, colour);
    }

    /** Breaks lines at spaces where it can, and returns the height that they took. */
    public static float wrapped(
            Canvas canvas, CharSequence text, float x, float y, float width, Font font, int colour) {
        int lines = 0;
        for (int start = 0; start < text.length(); lines++) {
            int end = lineEnd(canvas, text, start, width, font);
            if (colour != Colours.CLEAR) {
                canvas.text(text, start, end, x, y + lines * font.size(), font, colour);
            }
            start = end < text.length() && Character.isWhitespace(text.charAt(end)) ? end + 1 : end;
        }
        return lines * font.size();
    }

    public static float wrappedHeight(Canvas canvas, CharSequence text, float width, Font font) {
        return wrapped(canvas, text, 0, 0, width, font, Colours.CLEAR);
    }

    private static int lineEnd(Canvas canvas, CharSequence text, int start, float width, Font font) {
        int end = fit(canvas, text, start, width, font);
        for (int at = end; at > start && end < text.length(); at--) {
            if (Character.isWhitespace(text.charAt(at))) {
                return at;
            }
        }
        // However narrow the box, a line takes one character.
        return end > start || text.charAt(start) == '\n'
                ? end
                : start + Character.charCount(Character.codePointAt(text, start));
    }

    /** Where the text passes a width or comes to a line break. */
    private static int fit(Canvas canvas, CharSequence text, int start, float width, Font font) {
        float used = 0;
        int end = start;
        while (end < text.length()) {
            int codePoint = Character.codePointAt(text, end);
            used += canvas.advance(codePoint, font);
            if (used > width + 0.01f || codePoint == '\n') {
                break;
            }
            end += Character.charCount(codePoint);
        }
        return end;
    }

    /** Messages are worded for a terminal. One that begins with a file's name or an address keeps its spelling. */
    public static String capitalised(String message) {
        boolean beginsWithWord = message.matches("(?s)[a-z]+( .*)?");
        return beginsWithWord ? Character.toUpperCase(message.charAt(0)) + message.substring(1) : message;
    }

    /** Appends a length of time as 3:07 or 1:03:07. */
    public static StringBuilder appendClock(StringBuilder text, long seconds) {
        long minutes = seconds / 60;
        if (minutes >= 60) {
            text.append(minutes / 60).append(minutes % 60 < 10 ? ":0" : ":");
        }
        return text.append(minutes % 60).append(seconds % 60 < 10 ? ":0" : ":").append(seconds % 60);
    }

    /** Empties a builder that is kept so that drawing allocates nothing. */
    public static StringBuilder reuse(StringBuilder text) {
        text.setLength(0);
        return text;
    }
}
