package doppel.client.doom.art.drawn;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Guesses from a name what a missing texture or flat looked like. */
final class StandIns {
    private record Rule(Pattern names, List<String> choices) {}

    private final List<Rule> rules = new ArrayList<>();

    /** Each line is a pattern to find in the name, then the drawings that fit it. The last must match any name. */
    StandIns(List<Words> lines) {
        lines.forEach(line -> rules.add(new Rule(Pattern.compile(line.next()), line.rest())));
    }

    /** Names that end in successive digits get successive choices, so that animations still move. */
    String choose(String name) {
        Rule rule = rules.stream()
                .filter(candidate -> candidate.names().matcher(name).find())
                .findFirst()
                .orElseThrow();
        return rule.choices().get(Math.floorMod(name.hashCode(), rule.choices().size()));
    }
}
