package doppel.cli.serve;

import doppel.common.DoppelException;
import doppel.common.doom.world.DoomOptions;
import doppel.common.option.HostingOptions;
import doppel.server.admin.Reply;
import doppel.server.admin.RoomChanges;
import doppel.server.assembly.LocalServer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The console's {@code reload}. It applies what has changed in the config file, so what was {@code set} since stays. */
final class ConfigReload {
    /**
     * One reading of the file and the command line.
     *
     * @param flags what stands above the rooms' tables, by key
     */
    record Reading(List<DedicatedRoomOptions> rooms, Map<String, List<String>> flags) {}

    private final LocalServer server;
    private final Supplier<Reading> reader;
    private final Consumer<DedicatedRoomOptions> opener;
    private final Map<String, List<String>> startedWith;

    /** By room: what the file said of it, as far as that has been applied. */
    private final Map<String, Map<String, String>> applied = new LinkedHashMap<>();

    ConfigReload(LocalServer server, Reading first, Supplier<Reading> reader, Consumer<DedicatedRoomOptions> opener) {
        this.server = server;
        this.reader = reader;
        this.opener = opener;
        startedWith = first.flags();
        first.rooms().forEach(room -> applied.put(room.name(), room.changeable()));
    }

    /** A file with a mistake in it changes nothing. It waits for the server, so call it on another thread. */
    synchronized Reply run() {
        Reading now = reader.get();
        List<String> changed = new ArrayList<>();
        List<String> failed = new ArrayList<>();
        for (DedicatedRoomOptions room : now.rooms()) {
            // A lone room may have its name from a save.
            String name = applied.size() == 1 && now.rooms().size() == 1
                    ? applied.keySet().iterator().next()
                    : room.name();
            if (server.server().ask(() -> server.server().room(name)).isPresent()) {
                change(name, room.changeable(), changed, failed);
            } else {
                attempt(name + ": opened", changed, failed, () -> {
                    opener.accept(room);
                    applied.put(name, room.changeable());
                });
            }
        }
        List<String> waiting = Stream.concat(startedWith.keySet().stream(), now.flags().keySet().stream())
                .distinct()
                .filter(key -> !isChangeable(key)
                        && !Objects.equals(startedWith.get(key), now.flags().get(key)))
                .toList();
        String text = (changed.isEmpty() ? "no room has changed" : String.join("\n", changed))
                + (waiting.isEmpty() ? "" : "\nthese need a restart: " + String.join(", ", waiting));
        if (!failed.isEmpty()) {
            throw new DoppelException(
                    String.join("\n", failed) + (changed.isEmpty() ? "" : "\nthe rest was done:\n" + text));
        }
        return new Reply(text, Map.of("changed", changed, "needRestart", waiting));
    }

    private static boolean isChangeable(String key) {
        return key.matches("file|iwad|altdeath|password-file")
                || Stream.concat(DoomOptions.ALL.stream(), HostingOptions.ALL.stream())
                        .anyMatch(row -> row.key().equals(key) && !key.matches("map|seed"));
    }

    /** The files come first, as the rotation's maps are looked for in them. */
    private void change(String name, Map<String, String> wanted, List<String> changed, List<String> failed) {
        Map<String, String> known = applied.computeIfAbsent(name, openedAtTheConsole -> new HashMap<>());
        Stream.of(List.of("iwad", "file", "max-players"), new TreeMap<>(wanted).keySet(), List.copyOf(known.keySet()))
                .flatMap(Collection::stream)
                .distinct()
                .filter(key -> !Objects.equals(known.get(key), wanted.get(key)))
                .forEach(key -> attempt(name + ": " + key, changed, failed, () -> {
                    server.run(() -> RoomChanges.set(server.server().room(name).orElseThrow(), key, wanted.get(key)));
                    known.compute(key, (same, old) -> wanted.get(key));
                }));
    }

    private static void attempt(String what, List<String> changed, List<String> failed, Runnable step) {
        try {
            step.run();
            changed.add(what);
        } catch (DoppelException e) {
            failed.add(what + " failed: " + e.getMessage());
        }
    }
}
