package doppel.cli.night;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.net.Testbed;
import doppel.common.doom.defs.Weapon;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomWorld;
import doppel.server.doom.plugin.GameMode;
import doppel.server.doom.plugin.LiveMatch;
import doppel.server.doom.plugin.LivePlayer;
import doppel.server.doom.plugin.Plugin;
import doppel.server.doom.plugin.Position;
import doppel.server.doom.plugin.Trait;
import doppel.server.doom.plugins.Plugins;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Modes that a plug-in writes for itself. In the small room, the first start is at x = 64 and the second at 160. */
class PluginModesTest {
    private static final int CANDLE = 34;

    @TempDir
    Path folder;

    /** Ann starts on the hill, and has a point for each second there. She wins with three, but gives the win to Bob. */
    private static final class Hill implements GameMode {
        @Override
        public void setUp(LiveMatch match) {
            match.spawn(CANDLE, match.starts().get(0));
        }

        @Override
        public Position startFor(LiveMatch match, LivePlayer player, List<Position> starts) {
            return match.starts().get(player.name().equals("Ann") ? 0 : 1);
        }

        @Override
        public void tic(LiveMatch match) {
            for (LivePlayer player : match.players()) {
                if (player.position()
                        .filter(at -> at.distanceTo(match.starts().get(0)) < 32)
                        .isPresent()) {
                    int held = Integer.parseInt("0" + player.note("held")) + 1;
                    player.setNote("held", String.valueOf(held));
                    player.addPoints(held % LiveMatch.TICS_PER_SECOND == 0 ? 1 : 0);
                }
            }
        }

        @Override
        public boolean isDecided(LiveMatch match) {
            return match.players().stream().anyMatch(player -> player.points() == 3);
        }

        @Override
        public String winner(LiveMatch match) {
            return match.leader().equals("Ann") ? "Bob" : "";
        }
    }

    private static List<Plugin> adding(GameMode rules, Trait... traits) {
        return List.of(registry -> registry.addMode("own", "Our own", Set.of(traits), Map.of(), rules));
    }

    private Night night(List<Plugin> plugins, String option) {
        Night.wad(folder.resolve("room.wad"));
        return new Night(folder, plugins, "mode=own", "rotation=MAP01 file=room.wad", option);
    }

    @Test
    void aModeHasItsOwnStartsScoreAndEndAndGoesOnFromASave() {
        List<Plugin> plugins = adding(new Hill(), Trait.POINTS);
        Night night = night(plugins, "votes=mode");
        Testbed.Guest bob = night.join("Bob");
        night.join("Ann");
        night.bed.run(1);
        assertThat(night.doom().things().stream()).anyMatch(thing -> thing.def().editorNumber() == CANDLE);
        assertThat(new DoomWorld(bob.world()).agenda().addedModes()).isEqualTo(Map.of("own", "Our own"));

        Night resumed = new Night(folder, Night.game(folder, plugins), Optional.of(night.saved()));
        Testbed.Guest ann = resumed.join("Ann");
        assertThat(resumed.player(ann).ownScore()).isEqualTo(1);
        resumed.bed.run(2);
        assertThat(resumed.match().winner()).isEqualTo("Bob");
        assertThat(resumed.doom().agenda().notes().values()).containsExactly("105");
    }

    @Test
    void aModeWithholdsItemsAndNewLives() {
        GameMode strict = new GameMode() {
            @Override
            public boolean mayTake(LiveMatch match, LivePlayer player, int editorNumber) {
                return editorNumber == 2001;
            }

            @Override
            public boolean mayRespawn(LiveMatch match, LivePlayer player) {
                return match.tic() > 10 * LiveMatch.TICS_PER_SECOND;
            }
        };
        Night night = night(adding(strict, Trait.CAMPAIGN), "skill=3");
        Testbed.Guest ann = night.join("Ann");
        Night.hold(ann, Controls.FORWARD, 25);
        night.bed.run(3);
        assertThat(night.player(ann).has(Weapon.SHOTGUN)).isTrue();
        assertThat(night.player(ann).armor()).isZero();

        night.say(ann, "/kill");
        Night.hold(ann, Controls.BUTTONS, Controls.USE);
        night.bed.run(4);
        assertThat(night.player(ann).isDead()).isTrue();
        night.bed.run(4);
        assertThat(night.player(ann).isDead()).isFalse();
    }

    @Test
    void theWarmUpsNotesDoNotReachTheMatch() {
        GameMode mourning = new GameMode() {
            @Override
            public void died(LiveMatch match, LivePlayer victim, @Nullable LivePlayer killer) {
                victim.setNote("died", "yes");
            }
        };
        Night night = night(adding(mourning), "warm-up=on");
        night.say(night.join("Ann"), "/kill");
        assertThat(night.doom().agenda().notes()).hasSize(1);
        night.order("start");
        night.bed.run(6);
        assertThat(night.match().isLive()).isTrue();
        assertThat(night.doom().agenda().notes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aModeThatThrowsOrAnswersNullAtEveryTurnIsPlayedAsDeathmatch(boolean throwing) {
        GameMode broken = (GameMode) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {GameMode.class}, (proxy, method, arguments) -> {
                    if (throwing) {
                        throw new IllegalStateException(method.getName());
                    }
                    return null;
                });
        Night night = night(adding(broken), "frag-limit=1");
        Testbed.Guest shooter = night.oneShootsTheOther();
        night.bed.run(9);
        assertThat(night.match().winner()).isEqualTo(night.player(shooter).name());
    }

    @Test
    void aModeWithFlagsAndNoTeamsIsLeftOut() {
        assertThat(new Plugins(adding(new Hill(), Trait.FLAGS)).modes()).isEmpty();
        assertThat(new Plugins(adding(new Hill(), Trait.FLAGS, Trait.TEAMS)).modes())
                .hasSize(1);
    }
}
