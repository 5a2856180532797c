package doppel.cli.night;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.cli.net.Testbed;
import doppel.common.archive.SavedGame;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.world.Player;
import doppel.server.doom.plugin.GameListener;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.doom.plugin.Plugin;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginsTest {
    @TempDir
    Path folder;

    private final List<String> heard = new ArrayList<>();

    private Night night(List<Plugin> plugins, String mode) {
        Night.wad(folder.resolve("room.wad"));
        return new Night(folder, plugins, "mode=" + mode, "frag-limit=1", "rotation=MAP01 file=room.wad");
    }

    @Test
    void aListenerHearsAMatchOutWhileAnotherFailsAtEveryTurn() {
        GameListener broken = (GameListener) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {GameListener.class}, (proxy, method, arguments) -> {
                    throw new NoClassDefFoundError(method.getName());
                });
        Plugin failing = registry -> {
            registry.addListener(broken);
            registry.addChatCommand("boom", "fail", (match, player, none) -> {
                throw new IllegalStateException();
            });
        };
        Plugin unfinished = registry -> {
            registry.addListener(new Witness());
            throw new IllegalStateException();
        };
        Night night =
                night(List.of(failing, unfinished, registry -> registry.addListener(new Witness())), "deathmatch");
        Testbed.Guest shooter = night.oneShootsTheOther();
        night.say(shooter, "/boom");
        night.bed.run(9);
        assertThat(shooter.chat()).contains("Not done: the plug-in has failed; see the server's log");
        assertThat(heard)
                .containsExactly(
                        "Ann joined",
                        "Bob joined",
                        "took 2015",
                        "died",
                        "won by " + night.player(shooter).name());
    }

    private final class Witness implements GameListener {
        @Override
        public void joined(LiveMatch match, LivePlayer player) {
            heard.add(player.name() + " joined");
        }

        @Override
        public void pickedUp(LiveMatch match, LivePlayer player, int editorNumber) {
            heard.add("took " + editorNumber);
        }

        @Override
        public void died(LiveMatch match, LivePlayer victim, @Nullable LivePlayer killer) {
            heard.add("died");
        }

        @Override
        public void ended(LiveMatch match, @Nullable String winner) {
            heard.add("won by " + winner);
        }
    }

    @Test
    void instagibKillsWithOneShotAndItsStreaksAreSaved() throws IOException {
        Path example = Path.of("../examples/instagib");
        try (URLClassLoader jar = new URLClassLoader(
                new URL[] {example.resolve("target/classes").toUri().toURL()})) {
            List<Plugin> plugins =
                    List.of(ServiceLoader.load(Plugin.class, jar).findFirst().orElseThrow());
            Night night = night(plugins, "instagib");
            Testbed.Guest shooter = night.oneShootsTheOther();
            night.bed.run(2);
            String name = night.player(shooter).name();
            assertThat(night.match().winner()).isEqualTo(name);
            assertThat(night.player(shooter).score(Player.Score.SHOTS)).isEqualTo(1);
            assertThat(night.doom().things().stream()).noneMatch(thing -> thing.has(Flags.SPECIAL));

            SavedGame save = night.saved();
            Night resumed = new Night(folder, Night.game(folder, plugins), Optional.of(save));
            resumed.join(name);
            assertThat(resumed.order("streaks").text()).isEqualTo(name + " has 1 in a row");
            assertThatThrownBy(() -> new Night(folder, Night.game(folder, List.of()), Optional.of(save)))
                    .hasMessageContaining("instagib")
                    .hasMessageContaining("--plugin");
        }
        assertThat(Files.readAllLines(example.resolve("src/main/java/doppel/examples/instagib/Instagib.java")))
                .hasSizeLessThan(100);
    }
}
