package doppel.server.doom.match;

import doppel.common.doom.content.Content;
import doppel.common.doom.content.FileSet;
import doppel.common.doom.world.Agenda;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.RotationEntry;
import doppel.common.game.OptionEffect;
import doppel.common.option.GameOption;
import doppel.common.option.OptionValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Changes the options of a running game. All of it is written to the {@link Agenda}, so saves and standbys have it. */
public final class OptionChanges {
    private final DoomWorld doom;
    private final Content content;
    private final List<Mode> addedModes;
    private final MapFlow flow;

    public OptionChanges(DoomWorld doom, Content content, List<Mode> addedModes, MapFlow flow) {
        this.doom = doom;
        this.content = content;
        this.addedModes = addedModes;
        this.flow = flow;
    }

    /** The room's own options, which an entry of the rotation may override. */
    public OptionValues chosen() {
        OptionValues chosen = doom.agenda().chosen();
        if (!chosen.given().isEmpty()) {
            return chosen;
        }
        // Rivals have no use for co-op's things, so their match does not say that anyone chose to go without.
        DoomOptions inForce = new DoomOptions(doom.match().options().unusual());
        return (doom.match().has(ModeTrait.RIVALS) ? inCompany(inForce) : inForce).values();
    }

    private DoomOptions inCompany(DoomOptions options) {
        return doom.match().has(DoomOptions.ALONE) ? options : options.withOthers();
    }

    /** Tells clients what they may vote on. A save of release 1.0 has no agenda, and another host has other plug-ins. */
    public void publish() {
        doom.agenda().setChosen(chosen());
        doom.agenda().setAddedModes(addedModes);
    }

    /** Every option that {@link #set} takes. */
    public Map<String, String> all() {
        DoomOptions options = new DoomOptions(chosen(), addedModes);
        Map<String, String> all = new TreeMap<>();
        DoomOptions.ALL.forEach(row -> all.put(row.key(), text(row, options)));
        all.remove(DoomOptions.SEED.key());
        all.put(DoomOptions.MAP.key(), doom.match().map());
        all.put(
                DoomOptions.ROTATION.key(),
                flow.rotation().entries().stream().map(RotationEntry::title).collect(Collectors.joining(", ")));
        FileSet files = Optional.ofNullable(chosen().given().get(RotationEntry.CONTENT))
                .map(FileSet::parse)
                .orElseGet(() -> new FileSet(content.files()));
        all.put(RotationEntry.FILE, files.names(false));
        all.put(RotationEntry.IWAD, files.names(true));
        return all;
    }

    private static <T> String text(GameOption<T> row, DoomOptions options) {
        return row.type().printer().apply(options.get(row));
    }

    /**
     * Changes an option, or else nothing at all.
     *
     * @param value null for the default
     */
    public OptionEffect set(String key, @Nullable String value) {
        String text = Objects.requireNonNullElse(value, "");
        if (key.equals(RotationEntry.FILE) || key.equals(RotationEntry.IWAD)) {
            setFiles(key, text);
        } else if (key.equals(DoomOptions.ROTATION.key())) {
            setRotation(DoomOptions.ROTATION.parse(text));
        } else if (key.equals(DoomOptions.MAP.key())) {
            if (!text.isEmpty()) {
                flow.setNext(entries().checked(flow.rotation().find(text).orElseGet(() -> RotationEntry.parse(text))));
            }
        } else {
            return setRule(DoomOptions.row(key).orElseThrow(), value);
        }
        return OptionEffect.NEXT_MAP;
    }

    /** What makes sense of entries, given the room's own files and options. */
    public Entries entries() {
        return new Entries(content, doom.agenda().files(), new DoomOptions(chosen(), addedModes));
    }

    private OptionEffect setRule(GameOption<?> row, @Nullable String value) {
        Map<String, String> texts = new HashMap<>(chosen().given());
        texts.compute(row.key(), (key, old) -> value);
        texts.putIfAbsent(DoomOptions.MODE.key(), Mode.COOP.label());
        OptionValues chosen = new OptionValues(texts);
        if (row.equals(DoomOptions.MULTIPLAYER_THINGS)) {
            chosen = inCompany(new DoomOptions(chosen)).values();
        }
        new DoomOptions(chosen, addedModes).get(row);
        doom.agenda().setChosen(chosen);
        if (row.effect() != OptionEffect.NOW) {
            return OptionEffect.NEXT_MAP;
        }
        // A default is that of the mode being played, whichever comes next.
        doom.match()
                .options()
                .set(
                        row,
                        new DoomOptions(chosen, addedModes)
                                .with(DoomOptions.MODE, doom.match().mode()));
        return OptionEffect.NOW;
    }

    private void setRotation(List<String> texts) {
        Entries entries = entries();
        List<RotationEntry> checked =
                texts.stream().map(RotationEntry::parse).map(entries::checked).toList();
        doom.match().setLabel(Match.Label.ROTATION, RotationEntry.label(checked));
    }

    private void setFiles(String key, String names) {
        // A comma parts two files only after a file's ending, as a folder's name may have one.
        String value = names.replaceAll("(\\.\\w{3})\\s*,\\s*", "$1" + RotationEntry.AND);
        Entries entries = entries();
        String files = entries.filesNamedBy(Map.of(key, value));
        String first = entries.open(files).firstMap();
        doom.agenda().setChosen(new OptionValues(Map.of(RotationEntry.CONTENT, files)).over(chosen()));
        if (flow.rotation().entries().isEmpty()) {
            flow.setNext(RotationEntry.of(first));
        }
    }
}
