package doppel.client.doom.settings;

import doppel.common.DoppelException;
import doppel.common.archive.AtomicFile;
import doppel.common.doom.world.WeaponPreferences;
import doppel.common.option.GameOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The values of all settings. A line that cannot be understood is reported and left in the file, and saving touches
 * only the lines of what was changed.
 */
public final class Settings {
    private static final int MAX_FILE_BYTES = 1 << 20;

    private final IdentityHashMap<GameOption<?>, Object> values = new IdentityHashMap<>();
    private final Set<GameOption<?>> unsaved = new LinkedHashSet<>();
    private final List<String> problems = new ArrayList<>();
    private final List<Consumer<GameOption<?>>> watchers = new ArrayList<>();
    private final @Nullable Path file;

    private Settings(@Nullable Path file) {
        this.file = file;
    }

    /** The initial values, with no file behind them. */
    public static Settings defaults() {
        return new Settings(null);
    }

    /** Never fails: what is wrong with the file is in {@link #problems()}. */
    public static Settings load(Path file) {
        Settings settings = new Settings(file);
        try {
            settings.apply(read(file));
        } catch (DoppelException e) {
            settings.problems.add(String.valueOf(e.getMessage()));
        }
        return settings;
    }

    private static SettingsText read(Path file) {
        try {
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw new DoppelException("cannot read " + file + ": a settings file is at most 1 MiB");
            }
            return new SettingsText(Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            return new SettingsText(new byte[0]);
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot read", file, e);
        }
    }

    private void apply(SettingsText text) {
        for (int line = 0; line < text.lineCount(); line++) {
            try {
                if (!text.isBlankOrComment(line)) {
                    SettingsText.Assignment assignment =
                            text.assignment(line).orElseThrow(() -> new DoppelException("expected NAME = VALUE"));
                    set(assignment.key(), assignment.value());
                }
            } catch (DoppelException e) {
                problems.add(file + ", line " + (line + 1) + " skipped: " + e.getMessage());
            }
        }
        unsaved.clear();
    }

    public List<String> problems() {
        return List.copyOf(problems);
    }

    @SuppressWarnings("unchecked") // Only set() stores, and it takes a T.
    public <T> T get(GameOption<T> option) {
        return (T) values.getOrDefault(option, option.initial());
    }

    public <T> void set(GameOption<T> option, T value) {
        if (!value.equals(get(option))) {
            values.put(option, value);
            unsaved.add(option);
            watchers.forEach(watcher -> watcher.accept(option));
        }
    }

    /** The name to play under, which is never blank. */
    public String playerName() {
        return get(Options.NAME).isBlank() ? Options.NAME.initial() : get(Options.NAME);
    }

    public WeaponPreferences weaponPreferences() {
        return new WeaponPreferences(get(Options.SWITCH_ON_PICKUP), get(Options.WEAPON_ORDER));
    }

    public void toggle(GameOption<Boolean> option) {
        set(option, !get(option));
    }

    /** Sets a value as the file would; throws {@link DoppelException} for a wrong name or value. */
    public void set(String key, String value) {
        parse(find(key), value);
    }

    private <T> void parse(GameOption<T> option, String text) {
        T value;
        try {
            value = option.type().parse(text);
        } catch (IllegalArgumentException e) {
            throw new DoppelException(option.key() + " cannot be \"" + text + "\": " + e.getMessage(), e);
        }
        set(option, value);
    }

    /** Throws {@link DoppelException} when there is no such setting. */
    public static GameOption<?> find(String key) {
        String wanted = SettingsText.usualSpelling(key);
        return Options.withKeys().stream()
                .filter(option -> option.key().equals(wanted))
                .findFirst()
                .or(() -> KeyCommands.find(wanted))
                .orElseThrow(() -> new DoppelException("no setting is called " + key));
    }

    /** A value as the file has it. */
    public <T> String text(GameOption<T> option) {
        return option.type().printer().apply(get(option));
    }

    /** The watcher hears of each change, once it is made. */
    public void watch(Consumer<GameOption<?>> watcher) {
        watchers.add(watcher);
    }

    /**
     * Writes what changed into the file as it is now, so that edits made meanwhile survive. A new file gets every
     * setting, to show what there is.
     */
    public void save() {
        if (file == null || (unsaved.isEmpty() && Files.exists(file))) {
            return;
        }
        SettingsText text = read(file);
        Set<GameOption<?>> written = new LinkedHashSet<>(text.lineCount() == 0 ? Options.withKeys() : List.of());
        written.addAll(unsaved);
        for (GameOption<?> option : written) {
            text.put(option.key(), text(option), option.help());
        }
        try {
            // A link stays one.
            AtomicFile.write(Files.exists(file) ? file.toRealPath() : file, text.toBytes());
        } catch (IOException e) {
            throw DoppelException.ofFile("cannot write", file, e);
        }
        unsaved.clear();
    }
}
