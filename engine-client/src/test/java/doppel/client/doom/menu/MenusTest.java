package doppel.client.doom.menu;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.hud.Arena;
import doppel.client.doom.launch.GameFiles;
import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.launch.StoredGame;
import doppel.client.doom.menu.AppActions.Activity;
import doppel.client.doom.settings.KeyAction;
import doppel.client.doom.settings.Options;
import doppel.client.platform.widget.Page;
import doppel.client.platform.window.Key;
import doppel.common.archive.RoomNote;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.PlayerRequest;
import doppel.common.doom.world.Team;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MenusTest {
    private static final StoredGame SAVE = new StoredGame(
            Path.of("keep.save.zip"),
            "keep",
            "MAP07",
            "team",
            List.of("Ζωή", "Иван"),
            Instant.EPOCH,
            Duration.ofSeconds(754),
            "ours");

    private final MenuRig rig = new MenuRig();

    private static GameSetup coop(Path iwad, List<Path> files, String map, int skill) {
        return MenuRig.setup(
                iwad,
                files,
                DoomOptions.of(Mode.COOP).withMap(map).withSkill(skill).alone());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Enter Down Right Down Down Right Down Left Home Enter",
                "PadA PadDown PadRight PadDown PadDown PadRight PadDown PadLeft PadLB PadA"
            })
    void aNewGameIsChosenByKeyboardOrGamepad(String keys) {
        rig.press(keys);

        assertThat(rig.requests).containsExactly(coop(null, List.of(), "MAP07", 2));
        assertThat(rig.settings.get(Options.IWAD)).isEqualTo("builtin");
    }

    @Test
    void aNewGameIsChosenByMouse() {
        rig.click("New game", 5).click("Normal", 100).click("Start", 5);

        assertThat(rig.requests).containsExactly(coop(MenuRig.FREEDOOM, List.of(), "MAP01", 4));
    }

    @Test
    void theCrossLevelWithATitleClosesItsPage() {
        rig.choose("New game").click("New game", 505);

        assertThat(rig.menu.top().title()).isEqualTo("Main menu");
    }

    @Test
    void droppedFilesBecomeTheGameOrAdditionsAndStartAtTheirOwnMap() {
        rig.menus.openNewGame(Path.of("maps.zip"));
        rig.menus.openNewGame(Path.of("doom2.wad"));
        rig.choose("Start");

        assertThat(rig.requests).containsExactly(coop(Path.of("doom2.wad"), List.of(Path.of("maps.zip")), "MAP07", 3));
    }

    @Test
    void anUnfitFileIsExplainedAndCanBeRemoved() {
        rig.menus.openNewGame(Path.of("broken.wad"));
        assertThat(rig.prose()).contains("broken.wad is cut short");

        rig.press("Enter").choose("Start").press("Enter");
        assertThat(rig.requests).isEmpty();

        rig.choose("Remove the extra files").choose("Start");
        assertThat(rig.requests).containsExactly(coop(MenuRig.FREEDOOM, List.of(), "MAP01", 3));
    }

    @Test
    void theFilePickerOffersFoldersAndGameFilesOnly(@TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve("notes.txt"));
        Path wad =
                Files.createFile(Files.createDirectory(folder.resolve("mine")).resolve("Café.WAD"));
        rig.choose("New game").choose("Extra files");
        ((FilePicker) rig.menu.top()).visit(folder);
        assertThat(rig.screen().texts()).contains("mine").doesNotContain("notes.txt");

        rig.choose("mine").choose("Café.WAD").choose("Start");

        assertThat(rig.requests).containsExactly(coop(MenuRig.FREEDOOM, List.of(wad), "MAP07", 3));
    }

    @Test
    void aHostSetsTheModeLimitsPasswordBotsAndAddress() {
        rig.choose("Host a game")
                .choose("Mode")
                .select("Frag limit")
                .press("Right")
                .select("Time limit")
                .press("Right");
        rig.select("Most players")
                .press("Left")
                .select("Bots")
                .press("Right Right")
                .select("Password")
                .type("пароль");
        rig.select("Listen on").type("127.0.0.1").choose("Start hosting");

        assertThat(rig.requests)
                .containsExactly(
                        MenuRig.setup(
                                MenuRig.FREEDOOM,
                                List.of(),
                                DoomOptions.of(Mode.DEATHMATCH)
                                        .withMap("MAP01")
                                        .with(DoomOptions.NO_MONSTERS, true)
                                        .with(DoomOptions.FRAG_LIMIT, 25)
                                        .with(DoomOptions.TIME_LIMIT, 5)
                                        .withOthers()),
                        new ListenSettings(
                                "127.0.0.1",
                                13666,
                                "",
                                OptionValues.NONE
                                        .with(HostingOptions.MAX_PLAYERS, 15)
                                        .with(HostingOptions.PASSWORD, "пароль")
                                        .with(HostingOptions.BOTS, 2)));
        assertThat(rig.settings.get(Options.HOST_BIND)).isEqualTo("127.0.0.1");
    }

    @Test
    void aWrongPortIsNamedAndNothingStarts() {
        rig.during(Activity.ALONE)
                .choose("Open to others")
                .select("Port")
                .press("Home Delete")
                .type("9")
                .choose("Open");

        assertThat(rig.prose()).contains("93666", "65535");
        assertThat(rig.requests).isEmpty();
    }

    @Test
    void joinedServersAreRememberedLatestFirst() {
        rig.choose("Join a game").type("[::1]:5000").press("Enter Escape");
        rig.choose("Join a game").type(" localhost ").select("Password").type("secret");
        assertThat(rig.prose()).contains("******").doesNotContain("secret");
        rig.press("Enter Escape").choose("Join a game").choose("[::1]:5000");

        assertThat(rig.requests)
                .containsExactly(
                        new JoinRequest("[::1]:5000", "Player", "", false, "", false, "", Optional.empty()),
                        new JoinRequest("localhost", "Player", "secret", false, "", false, "", Optional.empty()),
                        new JoinRequest("[::1]:5000", "Player", "", false, "", false, "", Optional.empty()));
        assertThat(rig.settings.get(Options.RECENT_SERVERS)).containsExactly("[::1]:5000", "localhost");
    }

    @Test
    void whatIsNoAddressIsNeitherJoinedNorRemembered() {
        rig.choose("Join a game").type("two words").press("Enter");

        assertThat(rig.prose()).contains("not an address");
        assertThat(rig.requests).isEmpty();
        assertThat(rig.settings.get(Options.RECENT_SERVERS)).isEmpty();
    }

    @Test
    void theListOfSavesShowsTheFactsAndLoads() {
        rig.stored.add(SAVE);
        rig.choose("Load");

        assertThat(rig.screen().texts()).contains("keep", "MAP07", "Team deathmatch", "12:34", "Ζωή, Иван");
        assertThat(rig.press("Enter").requests).containsExactly(SAVE);
    }

    @Test
    void aSaveReplacesAnotherOnlyWhenThePlayerAgrees() {
        rig.stored.add(SAVE);
        rig.during(Activity.ALONE)
                .choose("Save")
                .press("Enter")
                .type("KEEP")
                .press("Enter")
                .choose("Cancel");
        assertThat(rig.requests).containsExactly("save suggested");

        rig.choose("keep").choose("Replace it");
        assertThat(rig.requests).containsExactly("save suggested", "save keep");
    }

    @Test
    void aNameThatIsEnteredBeforeTheListHasComeReplacesNothingUnasked() {
        rig.stored.add(SAVE);
        rig.during(Activity.ALONE).select("Save").menu.pressed(Key.of("Enter"), false);
        rig.type("keep").press("Enter");

        assertThat(rig.menu.top().title()).isEqualTo("Replace?");
        assertThat(rig.requests).isEmpty();
    }

    @Test
    void enterBeforeTheListHasComeLoadsTheNewest() {
        rig.stored.add(SAVE);
        rig.select("Load").menu.pressed(Key.of("Enter"), false);

        assertThat(rig.press("Enter").requests).containsExactly(SAVE);
    }

    @Test
    void aGameThatIsDroppedTwiceIsOfferedOnce() {
        rig.menus.openNewGame(Path.of("doom2.wad"));
        rig.menus.openNewGame(Path.of("doom2.wad"));

        assertThat(rig.select("Game").press("Right").screen().row("Game")).containsExactly("Game", "Freedoom");
    }

    @Test
    void aGuestIsNotOfferedWhatOnlyAHostCanDo() {
        assertThat(rig.during(Activity.GUEST).screen().texts())
                .contains("Leave game")
                .doesNotContain("Save", "Load", "Open to others");
    }

    @Test
    void aHostIsWarnedBeforeEndingEveryonesGame() {
        rig.during(Activity.HOSTING).choose("Quit");
        assertThat(rig.prose()).contains("ends for everyone");
        assertThat(rig.requests).isEmpty();

        assertThat(rig.press("Enter").requests).containsExactly("quit");
    }

    @Test
    void escapeClosesAGamesMenuButNotTheTitles() {
        assertThat(rig.press("Escape").menu.isOpen()).isTrue();
        assertThat(rig.during(Activity.ALONE).press("Escape").menu.isOpen()).isFalse();
    }

    @Test
    void aKeyIsReboundAndItsOldUseIsNamed() {
        rig.choose("Options").choose("Keys").select("Fire").press("Backspace Enter E");

        assertThat(rig.settings.text(KeyAction.ATTACK.keys())).isEqualTo("E");
        assertThat(rig.settings.text(KeyAction.USE.keys())).isEqualTo("Space, PadA");
        assertThat(rig.prose()).contains("E is no longer: Use");

        rig.press("Enter Escape");
        assertThat(rig.menu.top().title()).isEqualTo("Keys");
        assertThat(rig.settings.text(KeyAction.ATTACK.keys())).isEqualTo("E");
    }

    @Test
    void aLongPageScrollsToItsSelection() {
        rig.choose("Options").choose("Keys").press("End");

        assertThat(rig.screen().texts()).doesNotContain("Forward");
        assertThat(rig.screen().find("Reset all keys").y()).isBetween(0f, 440f);
    }

    @Test
    void aSliderStopsAtItsEnd() {
        rig.choose("Options").select("Sound").press("Right Right Right Right Right Right");

        assertThat(rig.settings.get(Options.SOUND_VOLUME)).isEqualTo(100);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Escape", "Enter"})
    void progressCanBeCancelled(String key) {
        Page progress = new ProgressPage(rig.menu, "Joining", "Connecting", () -> rig.requests.add("cancel"));
        rig.menu.open(progress);

        assertThat(rig.press(key).requests).containsExactly("cancel");
        assertThat(rig.menu.top()).isNotSameAs(progress);
    }

    @Test
    void aGuestChoosesTheirPartFromWhatAppliesToThem() {
        rig.player = new Arena(Mode.CTF).join("Ann");
        rig.player.setTeam(Team.RED);
        rig.during(AppActions.Activity.GUEST).choose("Your part");
        assertThat(rig.prose()).contains("Watch").doesNotContain("Join the red team", "Colour", "I am ready");

        rig.choose("Join the blue team");
        assertThat(rig.requests).containsExactly(new PlayerRequest(PlayerRequest.TEAM, "blue"));
    }

    @Test
    void aHostIsOfferedToGiveBackAPlayerOnlyWhileTheirNamesakeIsHere() {
        Arena arena = new Arena(Mode.COOP);
        rig.player = arena.join("Ann");
        arena.doom.seats().find(arena.join("Cy").seat()).setPresent(false);
        assertThat(rig.during(Activity.HOSTING).prose()).doesNotContain("Give player back");

        arena.join("Cy");
        assertThat(rig.during(Activity.GUEST).prose()).doesNotContain("Give player back");
        rig.during(Activity.HOSTING).choose("Give player back").choose("Give Cy their player");
        assertThat(rig.requests).containsExactly("give back Cy");
    }

    @Test
    void aHostGivesTheirNameBeforeTheFirstSaveKnowsThemByIt() {
        rig.settings.set(Options.NAME, "");
        rig.choose("Host a game").select("Your name").type("Ann");
        assertThat(rig.settings.playerName()).isEqualTo("Ann");
    }

    @Test
    void aGameIsKnownByItsMapsBeforeItsPatches() {
        List<String> files = List.of("doom2.wad", "maps.wad", "mod.deh");
        assertThat(Captions.wads(new GameFiles(files, RoomNote.NONE, true, List.of(SAVE))))
                .isEqualTo("maps.wad, doom2.wad, mod.deh");
    }

    @Test
    void theMenuOfAGameForOneRestartsTheMapOrStartsAnother() {
        rig.during(Activity.ALONE).choose("Restart map");
        assertThat(rig.requests).isEmpty();
        rig.press("Enter").choose("New game").choose("Start");
        assertThat(rig.requests).containsExactly("restart", coop(MenuRig.FREEDOOM, List.of(), "MAP01", 3));
    }

    @Test
    void aNewGameFromAGameKeepsItsFilesAndSkill() {
        Path doom2 = Path.of("elsewhere", "doom2.wad");
        List<Path> files = List.of(Path.of("maps.zip"));
        rig.played = new GameSetup(doom2, files, DoomOptions.of(Mode.COOP).with(DoomOptions.SKILL, 4));
        rig.during(Activity.ALONE).choose("New game").choose("Start");
        assertThat(rig.requests).containsExactly(coop(doom2, files, "MAP07", 4));
    }

    @Test
    void weaponsAreAllNamedWithCapitals() {
        assertThat(rig.choose("Options").choose("Weapons").screen().texts()).contains("Always", "Plasma rifle", "Fist");
    }

    @Test
    void aWeaponThatIsMovedUpPushesTheOthersDown() {
        rig.choose("Options").choose("Weapons").select("Choice 1").press("Right");
        assertThat(rig.settings.text(Options.WEAPON_ORDER)).startsWith("bfg, plasma-rifle, super-shotgun");
    }

    @Test
    void reconnectStaysOnOfferForAnotherTry() {
        rig.menus.tellOfEnd(
                "Disconnected", "the link was lost", Optional.empty(), Optional.of(() -> rig.requests.add("again")));
        assertThat(rig.choose("Reconnect").choose("Reconnect").requests).containsExactly("again", "again");
    }
}
