package doppel.cli.window;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A size in pixels, given as {@code 640x480}. */
public record PictureSize(int width, int height) {
    private static final int MAX_SIDE = 8192;

    /** Reads an option's value. */
    public static final class Converter implements ITypeConverter<PictureSize> {
        @Override
        public PictureSize convert(String text) {
            Matcher sides =
                    Pattern.compile("([1-9]\\d{0,3})[xX]([1-9]\\d{0,3})").matcher(text);
            if (sides.matches()) {
                PictureSize size = new PictureSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
                if (Math.max(size.width, size.height) <= MAX_SIDE) {
                    return size;
                }
            }
            throw new TypeConversionException("write WIDTHxHEIGHT, such as 640x480, each from 1 to " + MAX_SIDE);
        }
    }
}
