package doppel.common.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.Limits;
import java.util.Optional;
import java.util.function.Function;

/** A kind of message with a typed body. Both ends declare the same one. */
public record Topic<T>(String name, Function<T, byte[]> encoder, Function<byte[], T> decoder) {
    /** @throws DoppelException if the name is over {@link Limits#NAME_CHARACTERS} characters */
    public Topic {
        if (name.length() > Limits.NAME_CHARACTERS) {
            throw new DoppelException("a topic's name has up to " + Limits.NAME_CHARACTERS + " characters");
        }
    }

    public static Topic<byte[]> raw(String name) {
        return new Topic<>(name, bytes -> bytes, bytes -> bytes);
    }

    public static Topic<String> text(String name) {
        return new Topic<>(name, text -> text.getBytes(UTF_8), bytes -> new String(bytes, UTF_8));
    }

    /** The body, if the message is of this topic. */
    public Optional<T> read(Message message) {
        return message.topic().equals(name) ? Optional.of(decoder.apply(message.body())) : Optional.empty();
    }
}
