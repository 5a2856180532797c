package doppel.client.doom.hud;

import doppel.client.doom.art.Art;
import doppel.client.doom.art.Picture;
import doppel.client.doom.hud.Pictures.Patch;
import doppel.client.platform.canvas.Bitmap;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Font;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Lettering;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The game's small font, turned white so that it takes any colour. Text that it cannot spell uses a system font. */
final class PixelLettering implements Lettering {
    private static final char FIRST = '!';
    private static final char LAST = '_';
    private static final float CAPITAL_PIXELS = 7;
    private static final int SPACE_PIXELS = 4;

    /** A system font's line is this many times as tall as its capitals. */
    private static final float LINE_PER_CAPITAL = 1.7f;

    private final @Nullable Patch[] letters = new Patch[LAST + 1];
    private final Font[] systemFonts = new Font[128];

    PixelLettering(Art art) {
        Map<Integer, Picture> pictures = IntStream.rangeClosed(FIRST, LAST)
                .filter(letter -> art.has(lump(letter)))
                .boxed()
                .collect(Collectors.toMap(letter -> letter, letter -> art.picture(lump(letter))));
        int brightest = pictures.values().stream()
                .flatMapToInt(picture -> IntStream.range(0, picture.width() * picture.height())
                        .map(at -> brightness(art, picture, at % picture.width(), at / picture.width())))
                .reduce(1, Math::max);
        pictures.forEach((letter, picture) -> {
            Bitmap white = new Bitmap(picture.width(), picture.height(), (x, y) -> {
                int brightness = brightness(art, picture, x, y);
                // The curve darkens a letter's outline, which would read as blur once it is grey.
                int grey = (int) (255 * Math.pow(Math.max(0, brightness) / (double) brightest, 1.4));
                return brightness < 0 ? Colours.CLEAR : Colours.BLACK | grey * 0x010101;
            });
            letters[letter] = new Patch(white, picture.leftOffset(), picture.topOffset());
        });
        Arrays.setAll(systemFonts, size -> new Font(Font.Face.BOLD, size));
    }

    private static String lump(int letter) {
        return String.format(Locale.ROOT, "STCFN%03d", letter);
    }

    /** A pixel's strongest channel, or -1 if it is clear. */
    private static int brightness(Art art, Picture picture, int x, int y) {
        int index = picture.index(x, y);
        if (index == Picture.CLEAR) {
            return -1;
        }
        int rgb = art.palette().rgb(index);
        return Math.max(rgb >> 16 & 0xFF, Math.max(rgb >> 8 & 0xFF, rgb & 0xFF));
    }

    private @Nullable Patch letter(char character) {
        int capital = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
        return capital <= LAST ? letters[capital] : null;
    }

    private boolean canSpell(CharSequence text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) != ' ' && letter(text.charAt(at)) == null) {
                return false;
            }
        }
        return true;
    }

    private Font systemFont(float capitalHeight) {
        return systemFonts[Math.min(systemFonts.length - 1, Math.round(capitalHeight * LINE_PER_CAPITAL))];
    }

    @Override
    public void draw(Canvas canvas, CharSequence text, float x, float y, float height, int colour) {
        if (!canSpell(text)) {
            Font font = systemFont(height);
            Text.shadowed(canvas, text, x, y + (height - font.size()) / 2, font, colour);
            return;
        }
        float tall = height / CAPITAL_PIXELS;
        float wide = tall / Pictures.PIXEL_ASPECT;
        float pen = x;
        for (int at = 0; at < text.length(); at++) {
            Patch letter = letter(text.charAt(at));
            if (letter != null) {
                float left = pen - letter.left() * wide;
                float top = y - letter.top() * tall;
                canvas.image(letter.bitmap(), left, top, letter.width() * wide, letter.height() * tall, colour);
            }
            pen += (letter == null ? SPACE_PIXELS : letter.width()) * wide;
        }
    }

    @Override
    public float measure(Canvas canvas, CharSequence text, float height) {
        if (!canSpell(text)) {
            return canvas.measure(text, systemFont(height));
        }
        int pixels = 0;
        for (int at = 0; at < text.length(); at++) {
            Patch letter = letter(text.charAt(at));
            pixels += letter == null ? SPACE_PIXELS : letter.width();
        }
        return pixels * height / CAPITAL_PIXELS / Pictures.PIXEL_ASPECT;
    }
}
