package doppel.client.doom.menu;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.launch.GameSetup;
import doppel.client.doom.launch.ListenSettings;
import doppel.common.doom.world.DoomOptions;
import doppel.common.option.HostingOptions;
import org.junit.jupiter.api.Test;

class OptionTablePageTest {
    private final MenuRig rig = new MenuRig().choose("Host a game");

    @Test
    void aHostIsOfferedEveryRowOfBothTables() {
        rig.select("Map").select("Password").choose("All rules");
        DoomOptions.ALL.stream().filter(row -> !row.equals(DoomOptions.MAP)).forEach(row -> rig.select(row.label()));
        rig.press("Escape").choose("All server options");
        HostingOptions.ALL.stream()
                .filter(row -> !row.equals(HostingOptions.PASSWORD))
                .forEach(row -> rig.select(row.label()));
    }

    @Test
    void whatIsChosenAndTypedReachesTheGame() {
        rig.choose("All rules")
                .choose("Cheats")
                .select("Rotation")
                .type("map07, map01")
                .press("Escape");
        rig.choose("All server options")
                .select("Fewest players")
                .press("Right Right Escape")
                .choose("Start hosting");
        DoomOptions chosen = ((GameSetup) rig.requests.get(0)).options();
        assertThat(chosen.get(DoomOptions.CHEATS)).isTrue();
        assertThat(chosen.get(DoomOptions.ROTATION)).containsExactly("MAP07", "MAP01");
        assertThat(((ListenSettings) rig.requests.get(1)).room().get(HostingOptions.MIN_PLAYERS))
                .isEqualTo(2);
    }

    @Test
    void aWrongValueIsNamedAndStaysToBeCorrected() {
        rig.choose("All server options").select("Autosave").type("6x").press("Escape");
        assertThat(rig.prose()).containsIgnoringCase("autosave 6x is not");
        rig.press("Enter Backspace Escape").choose("Start hosting");
        assertThat(((ListenSettings) rig.requests.get(1)).room().get(HostingOptions.AUTOSAVE))
                .isEqualTo(6);
    }
}
