package doppel.client.doom.menu;

import doppel.client.platform.canvas.Canvas;
import doppel.client.platform.canvas.Colours;
import doppel.client.platform.canvas.Font;
import doppel.client.platform.canvas.Text;
import doppel.client.platform.widget.Button;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Theme;
import doppel.common.wire.RoomInfo;
import doppel.common.wire.Tv;
import java.util.List;

/** One room of a list, in columns. */
final class RoomRow extends Button {
    /** Where each column begins, as a share of the row's width. */
    private static final float[] COLUMNS = {0, 0.41f, 0.55f, 0.75f, 0.88f, 1};

    private final List<String> cells;

    RoomRow(String server, RoomInfo room, String ping, Runnable chosen) {
        super(nameOf(server, room), chosen);
        cells = List.of(label(), room.map(), room.mode(), room.players() + "/" + room.maxPlayers(), ping);
    }

    private static String nameOf(String server, RoomInfo room) {
        return (server.isEmpty() ? "" : server + ": ")
                + room.name()
                + (room.data().containsKey(Tv.VIEWERS) ? " (broadcast)" : "")
                + (room.password() ? " (password)" : "");
    }

    /** The row that names the columns. */
    static Item headings(boolean withPing) {
        return new Item("") {
            @Override
            protected boolean isSelectable() {
                return false;
            }

            @Override
            protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
                List<String> names = List.of("ROOM", "MAP", "MODE", "PLAYERS", withPing ? "PING" : "");
                drawCells(canvas, names, x, y + 8, width, Theme.SMALL_STRONG, Theme.MUTED);
            }
        };
    }

    @Override
    protected void draw(Canvas canvas, float x, float y, float width, boolean selected) {
        float textY = y + (height(canvas, width) - Theme.BODY.size()) / 2;
        drawCells(canvas, cells, x, textY, width, Theme.BODY, selected ? Colours.WHITE : Theme.TEXT);
    }

    private static void drawCells(
            Canvas canvas, List<String> cells, float x, float y, float width, Font font, int colour) {
        float inner = width - PADDING;
        for (int column = 0; column < cells.size(); column++) {
            float room = inner * (COLUMNS[column + 1] - COLUMNS[column]) - PADDING / 2;
            Text.fitted(canvas, cells.get(column), x + PADDING + inner * COLUMNS[column], y, room, font, colour);
        }
    }
}
