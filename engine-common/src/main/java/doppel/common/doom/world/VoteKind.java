package doppel.common.doom.world;

import doppel.common.DoppelException;
import doppel.common.option.OptionType;
import doppel.common.option.OptionValues;
import doppel.common.text.PlainText;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What an operator can let players vote on. */
public enum VoteKind {
    MAP,
    NEXTMAP,
    RESTART,
    MODE,
    LIMITS,
    SHUFFLE,
    KICK;

    public static final List<VoteKind> ALL = List.of(values());

    static final String CHOICES =
            "all, none, or some of " + ALL.stream().map(VoteKind::label).collect(Collectors.joining(", "));

    static final OptionType<List<String>> TYPE = OptionType.list("KIND", VoteKind::read)
            .offering(List.of(List.of(), List.of("all")), words -> words.isEmpty() ? "None" : "Allowed");

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isAllowed(OptionValues options) {
        List<String> allowed = options.get(DoomOptions.VOTES);
        return allowed.contains("all") || allowed.contains(label());
    }

    private static String read(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        if (!word.matches("all|none")
                && ALL.stream().noneMatch(kind -> kind.label().equals(word))) {
            throw new DoppelException(PlainText.quote(text) + " is no kind of vote; write " + CHOICES);
        }
        return word;
    }
}
