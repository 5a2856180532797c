package doppel.client.doom.hud;

import doppel.client.doom.settings.Bindings;
import doppel.client.doom.settings.KeyAction;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Font;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.world.Period;
import doppel.common.doom.world.Player;

/** The lines at the foot of the view that say whose eyes these are, and what the player can press. */
final class KeyHints {
    private final Bindings bindings;
    private final StringBuilder text = new StringBuilder();
    private float height;

    KeyHints(Bindings bindings) {
        this.bindings = bindings;
    }

    /** For a player while the map is played. */
    void draw(Canvas canvas, HudView view, float y) {
        height = 0;
        Player own = view.own();
        Player watched = view.watched();
        if (own == null || watched == null) {
            return;
        }
        if (watched.seat() != own.seat()) {
            drawCentred(
                    canvas,
                    Text.reuse(text).append("Following ").append(watched.name()),
                    y - 22,
                    Theme.STRONG,
                    Colours.BLACK | watched.colour().rgb());
        }
        Text.reuse(text);
        if (own.isQueued()) {
            text.append("Number ").append(own.placeInQueue()).append(" in the queue. ");
        } else if (own.isSpectator()) {
            press(KeyAction.READY, " to join in. ");
        } else if (own.isOut()) {
            text.append("You are out. ");
        } else if (own.isDead()) {
            press(KeyAction.USE, " to play again");
        } else if (own.match().period() == Period.WARM_UP && !own.is(Player.Status.READY)) {
            press(KeyAction.READY, " when you are ready");
        }
        if (own.isSpectator() || own.isOut() || (watched.seat() != own.seat() && text.length() == 0)) {
            String follow = own.match().hasFog() ? " to follow a player, as fog hides them" : " to follow a player";
            press(KeyAction.FOLLOW, watched.seat() == own.seat() ? follow : " for the next view");
        }
        drawCentred(canvas, text, y, Theme.BODY, Theme.TEXT);
        height = watched.seat() != own.seat() ? 54 : text.length() > 0 ? 32 : 0;
    }

    /** How far up from the view's foot the last lines reached. */
    float height() {
        return height;
    }

    void drawGoOn(Canvas canvas, float y) {
        Text.reuse(text);
        press(KeyAction.USE, " to go on");
        drawCentred(canvas, text, y, Theme.BODY, Theme.TEXT);
    }

    private void press(KeyAction action, String purpose) {
        text.append("Press ").append(bindings.keyName(action)).append(purpose);
    }

    private static void drawCentred(Canvas canvas, CharSequence words, float y, Font font, int colour) {
        if (words.length() > 0) {
            float width = canvas.measure(words, font);
            canvas.fill((canvas.width() - width) / 2 - 6, y - 2, width + 12, 22, Colours.faded(Theme.PANEL, 0.75));
            Text.centred(canvas, words, canvas.width() / 2, y, font, colour);
        }
    }
}
