package doppel.server.admin;

import doppel.common.DoppelException;
import doppel.common.archive.DemoRecorder;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import doppel.common.game.Setting;
import doppel.common.text.PlainText;
import doppel.server.game.Game;
import doppel.server.host.Server;
import doppel.server.room.Room;
import doppel.server.room.SaveSearch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The commands that steer the game in one room. */
record PlayCommands(Server server, Function<Setting, Game> games) {
    List<ConsoleCommand> all() {
        return List.of(
                inRoom("status", "show the map, the players and the load", (room, none) -> Reply.of(room.status())),
                new ConsoleCommand("save NAME", "save, and send every player a copy", this::save),
                new ConsoleCommand("load NAME", "go on from a save, or from this game's latest", this::load),
                new ConsoleCommand("record NAME", "record a demo beside the saves; record off ends it", this::record),
                new ConsoleCommand("map NAME", "take everyone to a map", this::map),
                inRoom("pause", "stop the world", (room, none) -> pause(room, true)),
                inRoom("resume", "go on after a pause", (room, none) -> pause(room, false)),
                inRoom("start", "stop waiting for players", PlayCommands::start),
                inRoom("lock", "keep out players who have no body here", (room, none) -> lock(room, true)),
                inRoom("unlock", "let them in again", (room, none) -> lock(room, false)),
                inRoom("say TEXT", "speak to everyone", PlayCommands::say),
                inRoom("mute NAME", "keep what someone says from everyone", (room, name) -> mute(room, name, true)),
                inRoom("unmute NAME", "let them speak again", (room, name) -> mute(room, name, false)),
                inRoom("bots COUNT", "fill up to so many empty places with bots", PlayCommands::bots),
                inRoom("give ABSENT to PLAYER", "hand a body to someone who lost their key", PlayCommands::give));
    }

    private ConsoleCommand inRoom(String usage, String purpose, BiFunction<Room, String, Reply> action) {
        return ConsoleCommand.inRoom(server, usage, purpose, action);
    }

    private CompletableFuture<Room> find(String room) {
        return server.call(() -> ConsoleCommand.find(server, room).room());
    }

    private CompletableFuture<Reply> save(String roomName, String name) {
        return find(roomName)
                .thenComposeAsync(room -> room.saves().save(name), server::execute)
                .thenApply(saved -> new Reply(
                        "saved " + saved.file(),
                        Map.of("file", saved.file().toAbsolutePath().toString(), "tic", saved.frame())));
    }

    private CompletableFuture<Reply> load(String roomName, String name) {
        return find(roomName)
                .thenComposeAsync(
                        room -> {
                            SaveSearch search = new SaveSearch(
                                    room.saves().folder(),
                                    room.settings().name(),
                                    List.of(room.notes().code()));
                            GameIdentity game = room.identity();
                            return CompletableFuture.supplyAsync(() -> search.duringGame(game, name), server.worker())
                                    .thenComposeAsync(file -> load(room, file), server.worker());
                        },
                        server::execute);
    }

    private CompletableFuture<Reply> load(Room room, Path file) {
        SavedGame save =
                room.saves().folder().resumed(SaveFile.read(file, room.game().schema()));
        Game game = save.setting().content().equals(room.game().content()) ? room.game() : games.apply(save.setting());
        return ConsoleCommand.apart(server, room.settings().name(), same -> {
            room.controls().load(game, save);
            String path = file.toAbsolutePath().toString();
            return CompletableFuture.completedFuture(new Reply(
                    "loaded " + file, Map.of("file", path, "map", save.setting().map(), "tic", room.frame())));
        });
    }

    private CompletableFuture<Reply> record(String roomName, String name) {
        if (!name.equalsIgnoreCase("off")) {
            return server.call(
                    () -> startRecording(ConsoleCommand.find(server, roomName).room(), name));
        }
        return find(roomName)
                .thenComposeAsync(room -> room.broadcast().finishRecording(), server::execute)
                .thenApply(finished -> Reply.of("not recording", "recording", false));
    }

    /** Only a name is taken, as a remote admin has no business elsewhere on the disk. */
    private static Reply startRecording(Room room, String name) {
        if (!PlainText.isFileName(name)) {
            throw new DoppelException(PlainText.quote(name) + " cannot be a file's name");
        }
        Path file = room.saves()
                .folder()
                .path()
                .resolve(name + (name.endsWith(DemoRecorder.ENDING) ? "" : DemoRecorder.ENDING))
                .toAbsolutePath();
        if (Files.exists(file)) {
            throw new DoppelException(file + " exists already; choose another name");
        }
        room.broadcast().startRecording(file);
        return new Reply("recording " + file, Map.of("recording", true, "file", file.toString()));
    }

    private CompletableFuture<Reply> map(String roomName, String name) {
        return ConsoleCommand.apart(
                server,
                roomName,
                room -> room.controls().startTravel(name).thenApply(arrived -> {
                    String map = room.summary().map();
                    return new Reply("now on " + map, Map.of("map", map, "tic", room.frame()));
                }));
    }

    private static Reply pause(Room room, boolean paused) {
        room.controls().setPaused(paused);
        return new Reply(paused ? "paused" : "resumed", Map.of("paused", paused, "tic", room.frame()));
    }

    private static Reply start(Room room, String none) {
        room.quorum().stopWaiting();
        return Reply.of("started", "started", true);
    }

    private static Reply lock(Room room, boolean locked) {
        room.quorum().setLocked(locked);
        return Reply.of(locked ? "locked" : "unlocked", "locked", locked);
    }

    private static Reply mute(Room room, String name, boolean muted) {
        room.controls().setMuted(name, muted);
        return Reply.of((muted ? "muted " : "unmuted ") + name, muted ? "muted" : "unmuted", name);
    }

    private static Reply say(Room room, String text) {
        room.controls().say(text);
        return Reply.of("said", "said", text);
    }

    private static Reply bots(Room room, String count) {
        if (!count.matches("\\d{1,4}")) {
            throw new DoppelException(PlainText.quote(count) + " is not a number of bots");
        }
        room.setSettings(room.settings().withBots(Integer.parseInt(count)));
        return Reply.of("up to " + count + " bots play", "bots", room.settings().bots());
    }

    private static Reply give(Room room, String argument) {
        String[] names = argument.split(" to ", 2);
        if (names.length != 2) {
            throw new DoppelException("write it as: give ABSENT to PLAYER");
        }
        room.controls().giveBody(names[0].strip(), names[1].strip());
        return Reply.of(names[1] + " now has the body of " + names[0], "given", names[0]);
    }
}
