package doppel.client.doom.settings;

import doppel.common.option.OptionType;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A window's size while it does not fill the screen, written as {@code 1280x720}. */
public record WindowSize(int width, int height) {
    private static final Pattern FORM = Pattern.compile("([0-9]{3,4})\\s*[xX×]\\s*([0-9]{3,4})");

    static final OptionType<WindowSize> TYPE = OptionType.typed(
                    "SIZE", "a size such as 1280x720, and at least 320x200", WindowSize::read)
            .offering(
                    Stream.of("640x480", "960x720", "1280x720", "1600x900", "1920x1080", "2560x1440")
                            .flatMap(size -> read(size).stream())
                            .toList(),
                    WindowSize::toString);

    private static Optional<WindowSize> read(String text) {
        return Optional.of(FORM.matcher(text))
                .filter(Matcher::matches)
                .map(sides -> new WindowSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2))))
                .filter(size -> size.width >= 320 && size.height >= 200);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
