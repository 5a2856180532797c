package doppel.cli.config;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.link.Address;
import doppel.common.lobby.LobbyUrl;
import doppel.common.option.OptionType;
import doppel.common.socket.IpAddresses;
import doppel.common.text.PlainText;
import doppel.common.wire.RoomCode;
import doppel.tools.inspect.DemoTime;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The converters that check a flag's value. A bad one is wrong usage, and in a config file is named with its line. */
public final class Valid {
    private Valid() {}

    /** Takes the values of a type. */
    static class Typed<T> implements ITypeConverter<T> {
        private final OptionType<T> type;

        Typed(OptionType<T> type) {
            this.type = type;
        }

        @Override
        public T convert(String text) {
            return type.reader()
                    .apply(text)
                    .orElseThrow(
                            () -> new TypeConversionException(PlainText.quote(text) + " is not " + type.expected()));
        }
    }

    public static final class Count extends Typed<Integer> {
        Count() {
            super(OptionType.number("N", 0, Integer.MAX_VALUE));
        }
    }

    public static final class Positive extends Typed<Integer> {
        Positive() {
            super(OptionType.number("N", 1, Integer.MAX_VALUE));
        }
    }

    public static final class Port extends Typed<Integer> {
        Port() {
            super(OptionType.number("N", 0, Address.MAX_PORT));
        }
    }

    public static final class Players extends Typed<Integer> {
        Players() {
            super(OptionType.number("N", 1, Limits.PLAYERS));
        }
    }

    public static final class Clients extends Typed<Integer> {
        Clients() {
            super(OptionType.number("N", 1, 10_000));
        }
    }

    public static final class PicturesPerSecond extends Typed<Integer> {
        PicturesPerSecond() {
            super(OptionType.number("N", 1, 240));
        }
    }

    public static final class MapLines extends Typed<Integer> {
        MapLines() {
            super(OptionType.number("N", 1, Limits.MAP_LINES));
        }
    }

    public static final class Seconds extends Typed<Double> {
        Seconds() {
            super(matching("\\d+\\.?\\d*|\\.\\d+", "a number of seconds, such as 10 or 0.5", Double::valueOf));
        }
    }

    public static final class AdminKey extends Typed<String> {
        AdminKey() {
            super(matching("[A-Za-z0-9+/]{59}=", "a key; doppel admin --show-key prints one", key -> key));
        }
    }

    public static final class IpAddress extends Typed<String> {
        IpAddress() {
            super(OptionType.typed(
                    "", "an IP address", text -> IpAddresses.parse(text).map(address -> text)));
        }
    }

    public static final class IpNetwork extends Typed<String> {
        IpNetwork() {
            super(OptionType.typed(
                    "",
                    "a network, such as 10.0.0.0/8",
                    text -> Optional.of(text).filter(IpAddresses::isNetwork)));
        }
    }

    private static <T> OptionType<T> matching(String form, String expected, Function<String, T> value) {
        return OptionType.typed(
                "", expected, text -> text.matches(form) ? Optional.of(value.apply(text)) : Optional.empty());
    }

    /** A text that a parser elsewhere takes, or refuses in its own words. */
    static class Parsed implements ITypeConverter<String> {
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
}
