package doppel.client.doom.hud;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.client.doom.art.Art;
import doppel.client.doom.settings.Options;
import doppel.client.doom.settings.Settings;
import doppel.client.platform.canvas.Transcript;
import doppel.client.platform.widget.LineEditor;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

class AutomapTest {
    private final Settings settings = Settings.defaults();
    private final Hud hud = new Hud(new Pictures(new Art(Content.builtin())), settings);
    private final Automap automap = hud.automap();
    private final Arena arena = new Arena(Mode.COOP);
    private final Player ann = arena.join("Ann");

    private Transcript screen() {
        Transcript screen = new Transcript();
        hud.draw(screen, arena);
        return screen;
    }

    /** Opens the map and marks the origin. */
    private Transcript.Words mark() {
        automap.toggle();
        screen();
        automap.mark();
        return screen().find("1");
    }

    private List<Integer> shift(Transcript.Words from) {
        Transcript.Words to = screen().find("1");
        return List.of(Math.round(to.x() - from.x()), Math.round(to.y() - from.y()));
    }

    @Test
    void theCountsStandAboveTheClockOfATimeLimit() {
        settings.set(Options.MAP_COUNTS, true);
        arena.doom().match().setFigure(Match.Figure.TIME_LIMIT_TICS, 2100);
        Transcript screen = screen();
        assertThat(screen.find("Time").y()).isLessThan(screen.find("Time left").y() - 20);
    }

    @Test
    void theCountsMakeRoomForATimeline() {
        settings.set(Options.MAP_COUNTS, true);
        float usual = screen().find("Time").y();
        hud.keepAbove(80);
        assertThat(screen().find("Time").y()).isEqualTo(usual - 80);
    }

    @Test
    void itFollowsTheViewerUntilItIsPanned() {
        Transcript.Words mark = mark();
        arena.camera().place(100, 0, 0);
        assertThat(shift(mark)).containsExactly(-20, 0);

        automap.window().setFollowing(false);
        automap.window().pan(0, 30);
        arena.camera().place(400, 0, 0);
        assertThat(shift(mark)).containsExactly(-20, 30);
    }

    @Test
    void rotatedWhatIsBehindIsBelowAndPanningGoesByTheScreen() {
        Transcript.Words mark = mark();
        settings.set(Options.ROTATE_MAP, true);
        arena.camera().place(100, 0, 0);
        assertThat(shift(mark)).containsExactly(0, 20);

        automap.window().setFollowing(false);
        automap.window().pan(5, 7);
        assertThat(shift(mark)).containsExactly(-5, 27);
    }

    @Test
    void marksStayOnTheirOwnMap() {
        mark();
        arena.doom.match().setLabel(Match.Label.MAP, "MAP09");
        assertThat(screen().texts()).doesNotContain("1");
    }

    @Test
    void theCountsAreEveryonesAndShowInPlayIfAskedFor() {
        ann.addScore(Player.Score.SECRETS, 1);
        arena.join("Bob").addScore(Player.Score.SECRETS, 2);
        arena.doom.match().setFigure(Match.Figure.TOTAL_SECRETS, 5);
        assertThat(screen().texts()).doesNotContain("Secrets");
        settings.set(Options.MAP_COUNTS, true);
        assertThat(screen().row("Secrets")).containsExactly("Secrets", "3/5");
    }

    @Test
    void theCountsStandClearOfTheChatBox() {
        automap.toggle();
        hud.setDraft(new LineEditor(80));
        assertThat(screen().find("Time").x())
                .isGreaterThan(screen().find("Say:").x() + 448);
    }
}
