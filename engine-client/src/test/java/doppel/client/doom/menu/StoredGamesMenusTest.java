package doppel.client.doom.menu;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.menu.AppActions.Activity;
import doppel.common.archive.RoomNote;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The menus of someone who has played a campaign with friends, then alone, and then on a public server. */
class StoredGamesMenusTest {
    private static final StoredGame CAMPAIGN = save("ours", "auto-1", "MAP07", "coop", "Ann", "Bob");
    private static final StoredGame ALONE = save("alone", "auto-4", "MAP01", "coop", "Ann");

    private final MenuRig rig = new MenuRig();

    private static StoredGame save(String game, String name, String map, String mode, String... players) {
        return new StoredGame(
                Path.of(name),
                name,
                map,
                mode,
                List.of(players),
                Instant.parse("2030-06-15T12:00:00Z"),
                Duration.ZERO,
                game);
    }

    @BeforeEach
    void play() {
        RoomNote room =
                new RoomNote("main", "", "", OptionValues.NONE.with(HostingOptions.MAX_PLAYERS, 4), true, false);
        rig.games.add(new GameFiles(
                List.of(),
                RoomNote.NONE,
                false,
                List.of(save("visit", "auto-5", "MAP02", "deathmatch", "Ann", "Zed"))));
        rig.games.add(new GameFiles(List.of("test.wad"), RoomNote.NONE, true, List.of(ALONE)));
        rig.games.add(new GameFiles(
                List.of("doom2.wad", "long.wad"),
                room,
                true,
                List.of(CAMPAIGN, save("ours", "boss", "MAP06", "coop", "Ann", "Bob"))));
        rig.during(Activity.TITLE).screen();
    }

    @Test
    void theMainMenuResumesTheCampaignWithItsPlacesAndAsksAboutItsPassword() {
        assertThat(rig.screen().texts()).contains("Ann, Bob: MAP07 of long.wad, doom2.wad");
        rig.choose("Continue together").choose("Host it");
        assertThat(rig.requests).isEmpty();

        rig.choose("Open it to anyone");
        assertThat(rig.requests.get(0)).isEqualTo(CAMPAIGN);
        assertThat(((ListenSettings) rig.requests.get(1)).room().get(HostingOptions.MAX_PLAYERS))
                .isEqualTo(4);
    }

    @Test
    void theGameAloneHasItsOwnEntry() {
        assertThat(rig.choose("Continue alone").requests).containsExactly(ALONE);
    }

    @Test
    void savesStandUnderTheirGames() {
        rig.choose("Load").screen();

        assertThat(rig.screen().texts())
                .containsSubsequence(
                        "Deathmatch: Ann, Zed", "auto-5", "Co-op: Ann", "auto-4", "Co-op: Ann, Bob", "auto-1", "boss")
                .contains("Hard");
        assertThat(rig.prose()).contains("Jun 2030", "long.wad");
    }

    @Test
    void oneFileOrAWholeGameIsDeletedOnlyWhenThePlayerAgrees() {
        rig.choose("Load").select("boss").press("Delete Enter");
        assertThat(rig.requests).isEmpty();

        rig.press("Delete").choose("Delete boss");
        rig.choose("Delete files").choose("boss").choose("Delete all 2 of this game");
        assertThat(rig.requests).containsExactly("delete boss", "delete auto-1", "delete boss");
    }

    @Test
    void anotherGamesSaveIsNotOfferedToBeSavedOver() {
        rig.during(Activity.ALONE).choose("Save");
        assertThat(rig.screen().texts()).contains("boss").doesNotContain("auto-4");

        assertThat(rig.type("auto-4").press("Enter").menu.top().title()).isEqualTo("Name in use");
    }
}
