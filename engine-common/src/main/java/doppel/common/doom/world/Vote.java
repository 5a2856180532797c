package doppel.common.doom.world;

import doppel.common.option.OptionType;
import doppel.common.state.Audience;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.common.state.World;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The one row with the vote that is open, or else with the last. The first vote makes it. */
public final class Vote extends Row {
    /** The verb of the {@link PlayerRequest} that calls a vote, or with {@code yes} or {@code no} casts one. */
    public static final String REQUEST = "vote";

    private static final Layout.Builder FIELDS = Layout.named("vote");
    private static final Field YES = FIELDS.integer("yes", Audience.EVERYONE);
    private static final Field NO = FIELDS.integer("no", Audience.EVERYONE);
    private static final Field NEEDED = FIELDS.integer("needed", Audience.EVERYONE);
    private static final Field OPEN = FIELDS.integer("open", Audience.EVERYONE);
    private static final Field END_TIC = FIELDS.integer("endTic", Audience.EVERYONE);
    private static final Field QUESTION = FIELDS.text("question", Audience.EVERYONE);
    private static final Field CALLER = FIELDS.reference("caller", Seat.LAYOUT.name(), Audience.EVERYONE);
    private static final Field BALLOTS = FIELDS.text("ballots", Audience.EVERYONE);
    private static final Field MOTION = FIELDS.text("motion", Audience.SERVER);
    static final Layout LAYOUT = FIELDS.build();

    /** What has become of one voter's say. */
    public enum Ballot {
        OPEN,
        YES,
        NO
    }

    private Vote(Table table, int slot) {
        super(table, slot);
    }

    public static Rows<Vote> in(World world) {
        return new Rows<>(world, LAYOUT, Vote::new);
    }

    /** @param motion what is done if it passes */
    public void open(int caller, String question, String motion, int endTic) {
        set(OPEN, true);
        set(CALLER, caller);
        set(QUESTION, question);
        set(MOTION, motion);
        set(END_TIC, endTic);
    }

    public void close() {
        set(OPEN, false);
        set(END_TIC, world().tic());
    }

    public boolean isOpen() {
        return is(OPEN);
    }

    /** When it runs out, or else when it was closed. */
    public int endTic() {
        return get(END_TIC);
    }

    public int caller() {
        return get(CALLER);
    }

    public String question() {
        return text(QUESTION);
    }

    public String motion() {
        return text(MOTION);
    }

    public int yes() {
        return get(YES);
    }

    public int no() {
        return get(NO);
    }

    /** How many must say yes. */
    public int needed() {
        return get(NEEDED);
    }

    public void setCount(int yes, int no, int needed) {
        set(YES, yes);
        set(NO, no);
        set(NEEDED, needed);
    }

    /** A new map of those who have a say, by the references of their seats. */
    public Map<Integer, Ballot> ballots() {
        Map<Integer, Ballot> ballots = new TreeMap<>();
        for (String word : text(BALLOTS).split(" ", -1)) {
            int kind = word.isEmpty() ? -1 : "OYN".indexOf(word.charAt(0));
            if (kind >= 0) {
                OptionType.whole(word.substring(1))
                        .ifPresent(seat -> ballots.put(seat.intValue(), Ballot.values()[kind]));
            }
        }
        return ballots;
    }

    public void setBallots(Map<Integer, Ballot> ballots) {
        set(
                BALLOTS,
                ballots.entrySet().stream()
                        .map(ballot -> ballot.getValue().name().substring(0, 1) + ballot.getKey())
                        .collect(Collectors.joining(" ")));
    }

    /** Seats keep their references from map to map, and only the tics start again. */
    public void copyTo(World next) {
        Vote copy = in(next).create();
        copy.open(caller(), question(), motion(), endTic() - world().tic() + next.tic());
        copy.set(OPEN, isOpen());
        copy.set(BALLOTS, text(BALLOTS));
        copy.setCount(yes(), no(), needed());
    }
}
