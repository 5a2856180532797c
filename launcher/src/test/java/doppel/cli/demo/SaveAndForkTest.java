package doppel.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.files.Shell;
import doppel.cli.net.Testbed;
import doppel.client.doom.DoomClient;
import doppel.common.Needs;
import doppel.common.archive.SaveFile;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.link.Faults;
import doppel.common.state.Command;
import doppel.common.state.Rows;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.server.doom.DoomGame;
import doppel.server.game.Game;
import doppel.server.game.RoomSettings;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import doppel.server.room.Saving;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lagged clients fight on a real room. Saves and forks of random tics, given the same commands, end as the room did. */
class SaveAndForkTest {
    private static final int MOMENTS = Boolean.getBoolean("doppel.sweep") ? 40 : 3;
    private static final int FIGHT_TICS = 500;
    private static final int LATER_TICS = 1000;

    private record Given(int seat, Command command) {}

    @TempDir
    Path folder;

    private final Map<Integer, List<Given>> commands = new HashMap<>();

    @Test
    void inADeathmatchOfTheBuiltInWorld() throws IOException {
        check(
                Content.builtin(),
                DoomOptions.of(Mode.DEATHMATCH).withMap("MAP03").with(DoomOptions.WEAPONS_STAY, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"MAP12", "MAP29"})
    void amongFreedoomsMonsters(String map) throws IOException {
        check(
                Library.openExactly(Needs.iwad("freedoom2.wad")),
                DoomOptions.of(Mode.COOP).withMap(map).withSkill(4));
    }

    private void check(Content content, DoomOptions options) throws IOException {
        DoomGame game = new DoomGame(content, options.with(DoomOptions.WAKE, true));
        Testbed bed = new Testbed(
                logging(game),
                new DoomClient(Library.of(null, List.of())),
                RoomSettings.DEFAULT,
                Optional.empty(),
                folder,
                1);
        for (int number = 1; number <= 3; number++) {
            bed.join("Bot " + number, Faults.lag(40 * number, 25)).client().steerWith(Bots.fight(number));
        }
        Path demo = folder.resolve("match.demo.zip");
        bed.room.broadcast().startRecording(demo);
        int start = bed.room.world().tic() + 50;
        int[] tics = new Random(4).ints(2L * MOMENTS, start, start + FIGHT_TICS).toArray();
        Map<Integer, Long> hashes = new HashMap<>();
        Map<Integer, Saving.Saved> saves = new HashMap<>();
        for (int tic : IntStream.of(tics)
                .flatMap(at -> IntStream.of(at, at + LATER_TICS))
                .sorted()
                .toArray()) {
            assertThat(bed.network.runUntil(() -> bed.room.world().tic() == tic, Duration.ofMinutes(1)))
                    .isTrue();
            hashes.put(tic, bed.room.world().hash());
            if (tic < start + FIGHT_TICS) {
                saves.put(tic, bed.room.saves().save("at " + tic).join());
            }
        }
        bed.room.broadcast().finishRecording().join();

        List<World> resumed = new ArrayList<>();
        for (int index = 0; index < tics.length; index++) {
            Saving.Saved save = saves.get(tics[index]);
            World world = SaveFile.read(index % 2 == 0 ? save.file() : fork(demo, save.frame()), game.schema())
                    .world();
            resumed.add(world.copy());
            assertThat(replayed(game, world).hash())
                    .as("the %s of tic %d", index % 2 == 0 ? "save" : "fork", tics[index])
                    .isEqualTo(hashes.get(tics[index] + LATER_TICS));
        }
        assertBusy(resumed, bed.room.world());
    }

    private Path fork(Path demo, int frame) {
        Path save = folder.resolve("fork.save.zip");
        new Shell(folder).run("demo", "fork", demo, "--tic", frame, "--out", save);
        return save;
    }

    private static void assertBusy(List<World> saved, World last) {
        List<DoomWorld> worlds = saved.stream().map(DoomWorld::new).toList();
        assertThat(worlds)
                .as("lag is being made up for")
                .allMatch(doom -> doom.trails().count() > 0);
        assertThat(worlds)
                .as("missiles fly")
                .anyMatch(doom -> doom.things().stream().anyMatch(Thing::isGliding));
        assertThat(saved)
                .as("planes move")
                .anyMatch(world -> world.table("movers").orElseThrow().count() > 0);
        assertThat(hits(new DoomWorld(last)))
                .isGreaterThan(
                        worlds.stream().mapToInt(SaveAndForkTest::hits).max().orElseThrow());
    }

    private static int hits(DoomWorld doom) {
        return doom.players().stream()
                .mapToInt(player -> player.score(Player.Score.HITS))
                .sum();
    }

    private World replayed(Game game, World world) {
        Rules rules = game.open(world, proxy(Stage.class, (stage, method, arguments) -> null));
        Rows<Seat> seats = Seat.in(world);
        for (int count = 0; count < LATER_TICS; count++) {
            world.setTic(world.tic() + 1);
            commands.getOrDefault(world.tic(), List.of())
                    .forEach(given -> rules.command(seats.get(given.seat()), given.command()));
            rules.tic();
        }
        return world;
    }

    /** The same game, which notes each command that its rules are given. */
    private Game logging(Game game) {
        return proxy(Game.class, (self, method, arguments) -> {
            Object result = method.invoke(game, arguments);
            return result instanceof Rules rules ? logging(rules, (World) arguments[0]) : result;
        });
    }

    private Rules logging(Rules rules, World world) {
        return proxy(Rules.class, (self, method, arguments) -> {
            if (method.getName().equals("command")) {
                commands.computeIfAbsent(world.tic(), tic -> new ArrayList<>())
                        .add(new Given(((Seat) arguments[0]).slot(), (Command) arguments[1]));
            }
            return method.invoke(rules, arguments);
        });
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
