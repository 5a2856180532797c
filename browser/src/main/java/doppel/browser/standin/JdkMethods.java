package doppel.browser.standin;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of texts, collections and buffers that TeaVM's class library lacks, or gets wrong. */
public final class JdkMethods {
    private static final String HORIZONTAL_SPACE = "[ \\t\\u00A0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000]";
    private static final String VERTICAL_SPACE = "[\\n\\u000B\\f\\r\\u0085\\u2028\\u2029]";

    private JdkMethods() {}

    @Supplies("java.lang.String")
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        String plain = text.replace("\r\n", "\n").replace('\r', '\n');
        for (int start = 0; start < plain.length(); ) {
            int end = plain.indexOf('\n', start);
            end = end < 0 ? plain.length() : end;
            lines.add(plain.substring(start, end));
            start = end + 1;
        }
        return lines.stream();
    }

    /** TeaVM's own goes through the deque's iterator, which loses its place when it removes and then gives null. */
    @Supplies("java.util.ArrayDeque")
    public static <E> boolean removeIf(ArrayDeque<E> deque, Predicate<? super E> unwanted) {
        int before = deque.size();
        for (int left = before; left > 0; left--) {
            E element = deque.removeFirst();
            if (!unwanted.test(element)) {
                deque.addLast(element);
            }
        }
        return deque.size() < before;
    }

    /** TeaVM's patterns lack {@code \h} and {@code \v}. */
    @Supplies(value = "java.util.regex.Pattern", isStatic = true)
    public static Pattern compile(String regex) {
        StringBuilder spelt = new StringBuilder();
        for (int at = 0; at < regex.length(); ) {
            int end = Math.min(regex.length(), at + (regex.charAt(at) == '\\' ? 2 : 1));
            String part = regex.substring(at, end);
            spelt.append(part.equals("\\h") ? HORIZONTAL_SPACE : part.equals("\\v") ? VERTICAL_SPACE : part);
            at = end;
        }
        return Pattern.compile(spelt.toString(), 0);
    }

    @Supplies("java.util.regex.Pattern")
    public static Stream<String> splitAsStream(Pattern pattern, CharSequence text) {
        return Stream.of(pattern.split(text, 0));
    }

    @Supplies("java.util.regex.Matcher")
    @SuppressWarnings("JdkObsolete") // TeaVM appends replacements to nothing newer.
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
        StringBuffer text = new StringBuffer();
        matcher.reset();
        while (matcher.find()) {
            matcher.appendReplacement(text, replacer.apply(matcher));
        }
        return matcher.appendTail(text).toString();
    }

    @Supplies("java.util.regex.Pattern")
    public static Predicate<String> asMatchPredicate(Pattern pattern) {
        return text -> pattern.matcher(text).matches();
    }

    @Supplies("java.util.regex.Matcher")
    public static Stream<MatchResult> results(Matcher matcher) {
        List<MatchResult> found = new ArrayList<>();
        while (matcher.find()) {
            found.add(matcher.toMatchResult());
        }
        return found.stream();
    }

    @Supplies(value = "java.util.stream.Stream", isStatic = true)
    public static <T> Stream<T> ofNullable(@Nullable T value) {
        return value == null ? Stream.empty() : Stream.of(value);
    }

    @Supplies("java.nio.ByteBuffer")
    public static ByteBuffer slice(ByteBuffer buffer, int start, int length) {
        Objects.checkFromIndexSize(start, length, buffer.limit());
        return buffer.duplicate()
                .position(0)
                .limit(start + length)
                .position(start)
                .slice();
    }

    @Supplies(value = "java.lang.Character", isStatic = true)
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    @Supplies(value = "java.util.concurrent.ConcurrentHashMap", isStatic = true)
    public static <T> Set<T> newKeySet() {
        return new HashSet<>();
    }

    @Supplies(value = "java.lang.Math", isStatic = true)
    public static float fma(float a, float b, float c) {
        return a * b + c;
    }

    @Supplies(value = "java.lang.Math", isStatic = true)
    public static double fma(double a, double b, double c) {
        return a * b + c;
    }

    @Supplies("java.time.Duration")
    public static long toSeconds(Duration length) {
        return length.toMillis() / 1000;
    }

    /** A tab's share of memory is not to be had, and this is what a phone can spare. */
    @Supplies("java.lang.Runtime")
    public static long maxMemory(Runtime runtime) {
        return 1L << 30;
    }
}
