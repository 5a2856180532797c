package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.DoomClient;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import doppel.common.link.Faults;
import doppel.server.doom.DoomGame;
import doppel.server.game.RoomSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bots as real clients: they have only their mirror to go by, and it is late. */
class RemoteBotsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {20, 150})
    void aBotFindsTheExit(int lagMillis) {
        Testbed testbed = host(Mode.COOP);
        testbed.join("Ann", Faults.lag(lagMillis, lagMillis / 5)).client().steerWith(Bots.finish(1));
        Match match = new DoomWorld(testbed.room.world()).match();
        testbed.network.runUntil(() -> !match.isPlaying(), Duration.ofMinutes(2));
        assertThat(match.isPlaying()).isFalse();
    }

    @Test
    void botsHitEachOther() {
        Testbed testbed = host(Mode.DEATHMATCH);
        for (int bot = 0; bot < 4; bot++) {
            testbed.join("Bot " + bot, Faults.lag(80, 20)).client().steerWith(Bots.fight(bot));
        }
        testbed.run(45);
        DoomWorld doom = new DoomWorld(testbed.room.world());
        assertThat(total(doom, Player.Score.FRAGS)).isGreaterThanOrEqualTo(3);
        assertThat(total(doom, Player.Score.HITS)).isGreaterThan(total(doom, Player.Score.SHOTS) / 5);
    }

    private Testbed host(Mode mode) {
        DoomGame game = new DoomGame(Content.builtin(), DoomOptions.of(mode).with(DoomOptions.NO_MONSTERS, true));
        DoomClient client = new DoomClient(Library.of(null, List.of()));
        return new Testbed(game, client, RoomSettings.DEFAULT, Optional.empty(), folder, 1);
    }

    private static int total(DoomWorld doom, Player.Score score) {
        return doom.players().stream().mapToInt(player -> player.score(score)).sum();
    }
}
