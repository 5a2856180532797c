package doppel.cli.config;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.option.OptionType;
import doppel.common.text.PlainText;
import doppel.common.wire.RoomCode;
import doppel.tools.inspect.DemoTime;
import java.util.function.Consumer;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The converters that check a flag's value. A bad one is wrong usage, and in a config file is named with its line. */
public final class Valid {
    private Valid() {}

    static <T> T read(OptionType<T> type, String text) {
        return type.reader()
                .apply(text)
                .orElseThrow(() -> new TypeConversionException(PlainText.quote(text) + " is not " + type.expected()));
    }

    private abstract static class Range implements ITypeConverter<Integer> {
        private final OptionType<Integer> type;

        Range(int least, int most) {
            type = OptionType.number("N", least, most);
        }

        @Override
        public Integer convert(String text) {
            return read(type, text);
        }
    }

    public static final class Count extends Range {
        Count() {
            super(0, Integer.MAX_VALUE);
        }
    }

    public static final class Positive extends Range {
        Positive() {
            super(1, Integer.MAX_VALUE);
        }
    }

    public static final class Port extends Range {
        Port() {
            super(0, Address.MAX_PORT);
        }
    }

    public static final class Players extends Range {
        Players() {
            super(1, Limits.PLAYERS);
        }
    }

    public static final class PicturesPerSecond extends Range {
        PicturesPerSecond() {
            super(1, 240);
        }
    }

    public static final class MapLines extends Range {
        MapLines() {
            super(1, Limits.MAP_LINES);
        }
    }

    public static final class Seconds implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!text.matches("\\d+\\.?\\d*|\\.\\d+")) {
                throw new TypeConversionException(
                        PlainText.quote(text) + " is not a number of seconds, such as 10 or 0.5");
            }
            return Double.valueOf(text);
        }
    }

    /** A text that a parser elsewhere takes, or refuses in its own words. */
    private abstract static class Parsed implements ITypeConverter<String> {
        private final Consumer<String> parser;

        Parsed(Consumer<String> parser) {
            this.parser = parser;
        }

        @Override
        @SuppressWarnings("UnusedException") // A DoppelException as the cause would make this a failure, not usage.
        public String convert(String text) {
            try {
                parser.accept(text);
                return text;
            } catch (DoppelException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    public static final class Code extends Parsed {
        Code() {
            super(RoomCode::parse);
        }
    }

    public static final class Time extends Parsed {
        Time() {
            super(DemoTime::requireTime);
        }
    }

    /** Blank stands for none. */
    public static final class Lobby extends Parsed {
        Lobby() {
            super(text -> {
                if (!text.isBlank()) {
                    LobbyUrl.parse(text);
                }
            });
        }
    }

    public static final class AdminKey implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            if (!text.matches("[A-Za-z0-9+/]{59}=")) {
                throw new TypeConversionException(
                        PlainText.quote(text) + " is not a key; doppel admin --show-key prints one");
            }
            return text;
        }
    }
}
