package doppel.client.doom.menu;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.launch.JoinRequest;
import doppel.client.doom.launch.ListenSettings;
import doppel.client.doom.settings.Options;
import doppel.client.finding.FoundRoom;
import doppel.common.link.Address;
import doppel.common.option.HostingOptions;
import doppel.common.option.OptionValues;
import doppel.common.wire.RoomInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FindingGamesTest {
    private final MenuRig rig = new MenuRig();

    @BeforeEach
    void offerTwoRooms() {
        rig.found.add(new FoundRoom(
                FoundRoom.Source.LAN,
                "Attic",
                Address.parse("192.0.2.1"),
                new RoomInfo("coop", "AAAAA2", "doom", "MAP03", "coop", 3, 8, false, Map.of()),
                OptionalInt.of(4)));
        rig.found.add(new FoundRoom(
                FoundRoom.Source.LOBBY,
                "",
                Address.parse("192.0.2.2"),
                new RoomInfo("duel", "BBBBB2", "doom", "MAP07", "deathmatch", 1, 2, true, Map.of()),
                OptionalInt.empty()));
    }

    private JoinRequest request(String address, String password, String room) {
        return JoinRequest.of(address, password, false, rig.settings).inRoom(room);
    }

    @Test
    void theBrowserShowsMapModePlayersAndPingAndJoinsByAddress() {
        rig.choose("Join a game").choose("Find a game");
        assertThat(rig.prose()).contains("Attic: coop MAP03 coop 3/8 4 ms").doesNotContain("duel");

        rig.choose("Attic: coop");
        assertThat(rig.requests).containsExactly(request("192.0.2.1:13666", "", "coop"));
    }

    @Test
    void aLobbysRoomIsJoinedByItsCodeAfterItsPasswordIsAsked() {
        rig.choose("Join a game")
                .choose("Find a game")
                .select("Lobby")
                .type(MenuRig.LOBBY)
                .press("Enter");
        rig.choose("duel (password)").type("secret").press("Enter");

        assertThat(rig.requests).containsExactly(request("BBBBB2", "secret", "duel"));
        assertThat(((JoinRequest) rig.requests.get(0)).lobby()).isEqualTo(MenuRig.LOBBY);
    }

    @Test
    void aLobbyThatFailsIsNamedAndTheLocalRoomsStay() {
        rig.choose("Join a game")
                .choose("Find a game")
                .select("Lobby")
                .type("gone")
                .press("Enter");
        assertThat(rig.prose()).contains("Cannot reach the lobby at gone", "Attic: coop");
    }

    @Test
    void aRoomIsOpenedOnAServerThatAllowsIt() {
        rig.choose("Join a game").type("host").choose("List the server's rooms");
        assertThat(rig.prose()).contains("coop MAP03", "duel (password) MAP07");

        rig.choose("Open a room")
                .type("our game")
                .select("Map")
                .type("MAP02")
                .choose("Mode")
                .choose("Open and join");
        assertThat(rig.requests)
                .containsExactly(request("host", "", "our-game")
                        .creating(Map.of("map", "MAP02", "mode", "deathmatch", "skill", "3", "no-monsters", "true")));
    }

    @Test
    void aLinksRoomsAreListedAndJoinedByTheLink() {
        rig.choose("Join a game")
                .type("https://example.org/doom/join")
                .choose("List the server's rooms")
                .choose("coop");

        assertThat(rig.requests).containsExactly(request("https://example.org/doom/join", "", "coop"));
    }

    @Test
    void aHostWithAStandbyChoosesBetweenHandingOverAndEnding() {
        rig.standby = true;
        rig.during(AppActions.Activity.HOSTING).choose("Leave game").choose("Hand the game over");
        rig.during(AppActions.Activity.HOSTING).choose("Quit").choose("End it for everyone");
        assertThat(rig.requests).containsExactly("leave", "end", "quit");
    }

    @Test
    void aHostCopiesTheLinkAndGetsOneForBrowsersByOpeningAPort() {
        rig.during(AppActions.Activity.HOSTING).choose("Invite a friend").choose("Copy the link");
        assertThat(rig.prose()).contains("doppel://host:13666", "Copied");

        rig.select("Web port").press("Backspace Enter");
        assertThat(rig.prose()).contains("That port is in use");
        rig.choose("OK").type("9").choose("Let browsers join");

        assertThat(rig.prose()).contains("http://host:13669/join").doesNotContain("Let browsers join");
        assertThat(rig.requests).containsExactly("copy doppel://host:13666", "copy http://host:13669/join");
        assertThat(rig.settings.get(Options.HOST_WEB_PORT)).isEqualTo(13669);
    }

    @Test
    void theJoinPageTakesALink() {
        String link = "http://lobby.example:13667/r/K7P2QX/join";
        rig.choose("Join a game").type(link).press("Enter");
        assertThat(rig.requests).containsExactly(JoinRequest.of(link, "", false, rig.settings));
    }

    @Test
    void aGameIsListedOnlyWhenTheHostSaysSo() {
        rig.settings.set(Options.LOBBY, MenuRig.LOBBY);
        rig.during(AppActions.Activity.ALONE).choose("Open to others").choose("Open");
        rig.choose("Outlive the host").choose("List at a lobby").choose("Open");
        assertThat(rig.requests)
                .containsExactly(
                        new ListenSettings("", 13666, "", OptionValues.NONE),
                        new ListenSettings(
                                "", 13666, MenuRig.LOBBY, OptionValues.NONE.with(HostingOptions.MIGRATION, true)));
    }

    @Test
    void aQuestionIsAgreedToOnlyOnPurpose() {
        List<Boolean> answers = new ArrayList<>();
        for (String keys : List.of("Enter", "Escape", "Up Enter")) {
            rig.menu.open(new Question(rig.menu, "Download?", "One file.", "Yes", "No", answers::add));
            rig.press(keys);
        }
        assertThat(answers).containsExactly(false, false, true);
    }
}
