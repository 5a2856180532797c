package doppel.cli.game;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.archive.SavedGame;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomSchema;
import doppel.common.game.Setting;
import doppel.common.identity.KeyRing;
import doppel.common.identity.PlayerKey;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Someone who joined with {@code --name} and later opens their copy of the save gets their own body. */
class OpenedGameTest {
    private final World world = new World(DoomSchema.SCHEMA);

    @TempDir
    Path keys;

    @Test
    void aNameOfThisMachineThatTheSaveKnowsStandsInForOneThatItDoesNot() {
        seat("Ann", PlayerKey.generate());
        seat("Bob", new KeyRing(keys).keyOf("Bob"));

        assertThat(resumedAs("Player")).isEqualTo("Bob");
        assertThat(keys.toFile().list()).hasSize(1);
    }

    @Test
    void theUsualNameComesFirstAlsoWhereTheRoomGaveItANumber() {
        seat("Bob", new KeyRing(keys).keyOf("Bob"));
        seat("Player 2", new KeyRing(keys).keyOf("Player"));

        assertThat(resumedAs("Player")).isEqualTo("Player");
    }

    @Test
    void aStrangerOfTheSameNameIsNotThisPlayer() {
        new KeyRing(keys).keyOf("Bob");
        seat("Bob", PlayerKey.generate());

        assertThat(resumedAs("Player")).isEqualTo("Player");
    }

    @Test
    void ofTwoPlayersOfThisMachineTheOneWhoIsWatchedIsTaken() {
        seat("Ann", new KeyRing(keys).keyOf("Ann"));
        seat("Bob", new KeyRing(keys).keyOf("Bob"));

        assertThat(resumedAs("Player")).isEqualTo("Ann");
        assertThat(resumedAs("Player", Seat.in(world).get(1))).isEqualTo("Bob");
    }

    private void seat(String name, PlayerKey key) {
        Seat seat = Seat.in(world).create();
        seat.setName(name);
        seat.setKey(PlayerKey.text(key.publicKey()));
    }

    private String resumedAs(String usual) {
        return resumedAs(usual, null);
    }

    private String resumedAs(String usual, Seat watched) {
        SavedGame save = new SavedGame(world, 0, Setting.NONE, "");
        return new OpenedGame(ExistingWorlds.resuming(Content.builtin()), Content.builtin(), Optional.of(save))
                .nameToResumeAs(usual, watched, new KeyRing(keys));
    }
}
