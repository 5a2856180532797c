package doppel.client.doom.hud;

import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Vote;

/** The open vote, at the top left: its question, its count, its time and the keys to answer with. */
final class VotePanel {
    private static final float LEFT = 6;
    private static final float TOP = 6;
    private static final float WIDTH = 250;
    private static final float INSET = 8;

    private final Bindings bindings;
    private final StringBuilder text = new StringBuilder();

    VotePanel(Bindings bindings) {
        this.bindings = bindings;
    }

    /**
     * Returns its foot, or 0 if there is no vote.
     *
     * @param interactive whether the viewer is in the game, and so might have a say
     */
    float draw(Canvas canvas, HudView view, boolean interactive) {
        Vote vote = view.doom().vote();
        if (vote == null || !vote.isOpen()) {
            return 0;
        }
        Player own = view.own();
        Vote.Ballot ballot = own == null || !interactive ? null : vote.ballots().get(own.seat());
        float x = LEFT + INSET;
        float room = WIDTH - 2 * INSET;
        float questionHeight = Text.wrappedHeight(canvas, vote.question(), room, Theme.STRONG);
        float height = questionHeight + 46;
        canvas.fill(LEFT, TOP, WIDTH, height, Theme.PANEL);
        Text.wrapped(canvas, vote.question(), x, TOP + 5, room, Theme.STRONG, Theme.ACCENT);
        float y = TOP + questionHeight + 8;
        Text.reuse(text)
                .append("Yes ")
                .append(vote.yes())
                .append(" of ")
                .append(vote.needed())
                .append(" needed, no ")
                .append(vote.no());
        canvas.text(text, x, y, Theme.SMALL, Theme.TEXT);
        Text.reuse(text)
                .append(MatchPanel.secondsUp(vote.endTic() - view.doom().tic()))
                .append(" s");
        Text.right(canvas, text, x + room, y, Theme.SMALL, Theme.MUTED);
        Text.reuse(text);
        if (ballot == Vote.Ballot.OPEN) {
            text.append(bindings.keyName(KeyAction.VOTE_YES))
                    .append(" for yes, ")
                    .append(bindings.keyName(KeyAction.VOTE_NO))
                    .append(" for no");
        } else {
            text.append(
                    ballot == null ? "A vote is open" : ballot == Vote.Ballot.YES ? "You voted yes" : "You voted no");
        }
        canvas.text(text, x, y + 17, Theme.SMALL_STRONG, ballot == Vote.Ballot.OPEN ? Colours.WHITE : Theme.MUTED);
        return TOP + height;
    }
}
