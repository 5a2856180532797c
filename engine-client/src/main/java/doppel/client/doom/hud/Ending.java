package doppel.client.doom.hud;

import doppel.client.doom.hud.Pictures.Patch;
import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.widget.Theme;
import doppel.common.doom.content.CastCall;
import doppel.common.doom.content.Finale;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;

/** The last screen of a game: a picture, the bunny scroll or the cast call. */
final class Ending {
    private static final int SCREEN_WIDTH = 320;
    private static final int SCREEN_HEIGHT = 200;
    private static final int SCROLL_TIC = 230;
    private static final int END_TIC = 1130;
    private static final int SHOTS_TIC = 1180;
    private static final int TICS_PER_SHOT = 5;
    private static final int SHOTS = 6;
    private static final int STAGE_Y = 170;

    private final Pictures pictures;
    private final PatchPainter painter;

    Ending(Pictures pictures) {
        this.pictures = pictures;
        painter = new PatchPainter(pictures);
    }

    void draw(Canvas canvas, DoomWorld doom, double tics) {
        float scale =
                Math.min(canvas.width() / SCREEN_WIDTH, canvas.height() / (SCREEN_HEIGHT * Pictures.PIXEL_ASPECT));
        float left = (canvas.width() - SCREEN_WIDTH * scale) / 2;
        float top = (canvas.height() - SCREEN_HEIGHT * Pictures.PIXEL_ASPECT * scale) / 2;
        painter.place(left, top, scale);
        Finale finale = Finale.named(doom.match().finale());
        Patch picture = pictures.find(doom.match().label(Match.Label.END_PICTURE));
        Patch field = finale == Finale.BUNNY ? pictures.find("PFUB1") : null;
        if (picture != null && field != null) {
            float hidden = (float) Math.max(0, Math.min(SCREEN_WIDTH, SCREEN_WIDTH - (tics - SCROLL_TIC) / 2));
            painter.corner(canvas, picture, SCREEN_WIDTH - picture.width() - hidden, 0);
            painter.corner(canvas, field, SCREEN_WIDTH - hidden, 0);
            canvas.fill(0, 0, left, canvas.height(), Colours.BLACK);
            canvas.fill(canvas.width() - left, 0, left, canvas.height(), Colours.BLACK);
            if (tics >= END_TIC) {
                int shots = (int) Math.max(0, Math.min(SHOTS, (tics - SHOTS_TIC) / TICS_PER_SHOT));
                painter.picture(canvas, "END" + shots, 108, 68);
            }
        } else if (picture != null) {
            picture.drawWithin(canvas, 0, 0, canvas.width(), canvas.height(), Colours.WHITE);
        } else if (finale != Finale.CAST) {
            pictures.lettering()
                    .centred(canvas, "The end", canvas.width() / 2, canvas.height() / 2 - 12, 24, Theme.ACCENT);
        }
        if (finale == Finale.CAST) {
            CastCall cast = CastCall.at(doom.definitions(), (int) tics);
            drawActor(canvas, doom.definitions(), cast);
            float y = top + (STAGE_Y + 10) * Pictures.PIXEL_ASPECT * scale;
            pictures.lettering().centred(canvas, cast.name(), canvas.width() / 2, y, 8 * scale, Theme.TEXT);
        }
    }

    private void drawActor(Canvas canvas, Definitions definitions, CastCall cast) {
        int number = definitions.animations().frameAt(cast.firstFrame(), cast.ticsInto());
        FrameDef frame = definitions.frame(number);
        String sprite = definitions.sprites().get(frame.sprite());
        if (number != 0 && sprite != null) {
            Patch patch = pictures.sprite(sprite, frame.letter());
            painter.corner(canvas, patch, SCREEN_WIDTH / 2f - patch.left(), (float) STAGE_Y - patch.top());
        }
    }
}
