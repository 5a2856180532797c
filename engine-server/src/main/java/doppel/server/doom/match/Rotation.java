package doppel.server.doom.match;

import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.RotationEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The entries that are played in turn. The match keeps them turned round, with the latest to be chosen first. */
public final class Rotation {
    private final DoomWorld doom;
    private final MapOrder mapOrder;

    public Rotation(DoomWorld doom, MapOrder mapOrder) {
        this.doom = doom;
        this.mapOrder = mapOrder;
    }

    public List<RotationEntry> entries() {
        return RotationEntry.parseAll(doom.match().label(Match.Label.ROTATION));
    }

    public RotationEntry playing() {
        return doom.agenda()
                .playing()
                .orElseGet(() -> RotationEntry.of(doom.match().map()));
    }

    /** Turns the rotation so that the next entry comes first. That keeps the place in one that names a map twice. */
    RotationEntry takeTurnAfter(RotationEntry played) {
        List<RotationEntry> entries = new ArrayList<>(entries());
        if (entries.isEmpty()) {
            return RotationEntry.of(mapOrder.inTurnAfter(played.map(), List.of()));
        }
        Collections.rotate(entries, -(entries.indexOf(played) + 1));
        RotationEntry next = entries.stream()
                .filter(entry -> hasOtherFiles(entry) || mapOrder.isPlayable(entry.map()))
                .findFirst()
                .orElseGet(() -> RotationEntry.of(mapOrder.inTurnAfter(played.map(), List.of())));
        Collections.rotate(entries, -Math.max(0, entries.indexOf(next)));
        doom.match().setLabel(Match.Label.ROTATION, RotationEntry.label(entries));
        return next;
    }

    /** Whether an entry needs other files than those in use, so that nothing is known of its map until it is opened. */
    boolean hasOtherFiles(RotationEntry entry) {
        String files = entry.options().over(doom.agenda().chosen()).given().getOrDefault(RotationEntry.CONTENT, "");
        return !files.equals(doom.agenda().files());
    }

    /** The entry with this title, or the first with this map. After the map may stand the start of its file's name. */
    public Optional<RotationEntry> find(String words) {
        String wanted = bare(words);
        List<RotationEntry> entries = entries();
        return entries.stream()
                .filter(entry -> bare(entry.title()).equals(wanted))
                .findFirst()
                .or(() -> entries.stream()
                        .filter(entry -> bare(entry.title()).startsWith(wanted.contains(" ") ? wanted : wanted + " "))
                        .findFirst());
    }

    private static String bare(String title) {
        return title.replaceAll("[()]", "").toUpperCase(Locale.ROOT);
    }
}
