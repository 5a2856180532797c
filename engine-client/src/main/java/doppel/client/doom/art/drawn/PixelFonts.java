package doppel.client.doom.art.drawn;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fonts of fonts.txt, and the pictures of single characters that Doom's text and numbers are made of. */
final class PixelFonts {
    private static final Pattern LETTER = Pattern.compile("STCFN(\\d{3})");
    private static final Pattern DIGIT = Pattern.compile("(STT|STYS|STG|WI)NUM(\\d)");
    private static final Paint EDGE = new Paint(Ramp.GREY, 0.04f, Paint.Finish.MATTE);

    private final Map<String, PixelFont> fonts = new HashMap<>();

    PixelFonts() {
        for (Words.Block block : Words.blocks("fonts.txt")) {
            fonts.put(
                    block.heading().next(),
                    PixelFont.read(block.body(), block.heading().whole()));
        }
    }

    /** By name, or enlarged as in {@code bold*2}. */
    PixelFont font(String name) {
        PixelFont font = fonts.get(name);
        if (font == null) {
            String[] parts = name.split("\\*", -1);
            font = requireNonNull(fonts.get(parts[0]), name).enlarged(Integer.parseInt(parts[1]));
            fonts.put(name, font);
        }
        return font;
    }

    Optional<Sheet> character(String lump) {
        Matcher letter = LETTER.matcher(lump);
        if (letter.matches()) {
            char character = (char) Integer.parseInt(letter.group(1));
            return font("bold").glyphs().containsKey(character)
                    ? Optional.of(shadowed(font("bold"), character, Ramp.RED, 0.78f))
                    : Optional.empty();
        }
        Matcher digit = DIGIT.matcher(lump);
        if (digit.matches()) {
            char character = digit.group(2).charAt(0);
            return Optional.of(
                    switch (digit.group(1)) {
                        case "STYS" -> shadowed(font("small"), character, Ramp.GOLD, 0.85f);
                        case "STG" -> shadowed(font("small"), character, Ramp.STEEL, 0.4f);
                        default -> large(character);
                    });
        }
        return switch (lump) {
            case "STTMINUS" -> Optional.of(large('-'));
            case "STTPRCNT" -> Optional.of(large('%'));
            default -> Optional.empty();
        };
    }

    private static Sheet shadowed(PixelFont font, char character, Ramp ramp, float level) {
        Sheet sheet = new Sheet(font.width(character) + 1, font.height() + 1, 0, 0);
        Stencil ink = new Stencil(sheet);
        font.write(String.valueOf(character), ink, 0, 0);
        ink.forEach((pixel, x, y) -> sheet.set(sheet.pixel(x + 1, y + 1), EDGE.ramp(), EDGE.level()));
        ink.forEach((pixel, x, y) -> sheet.set(pixel, ramp, level - 0.02f * y));
        return sheet;
    }

    private Sheet large(char character) {
        PixelFont font = font("bold*2");
        Sheet sheet = new Sheet(font.width(character) + 2, font.height() + 2, 0, 0);
        Stencil ink = new Stencil(sheet);
        font.write(String.valueOf(character), ink, 1, 1);
        ink.forEach((pixel, x, y) -> sheet.set(pixel, Ramp.FIRE, 0.85f - 0.03f * y));
        new Brush(sheet, ink, 0).outline(EDGE);
        return sheet;
    }
}
