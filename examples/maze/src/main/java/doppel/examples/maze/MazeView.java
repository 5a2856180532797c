package doppel.examples.maze;

import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.common.state.Seat;
import doppel.common.state.World;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.util.List;
import javax.swing.JPanel;

/** Draws a client's world at its view tic. Nothing is kept between pictures, so one that stalled has nothing to redo. */
final class MazeView extends JPanel {
    private static final int BAR_PIXELS = 44;
    private static final Color WALL = new Color(0x141A26);
    private static final Color FLOOR = new Color(0x3A4763);
    private static final Color GOAL = new Color(0xFFD24A);
    private static final Color TEXT = new Color(0xC9D3E6);
    private static final List<Color> RUNNERS = List.of(new Color(0xFF6B6B), new Color(0x4FD1C5));

    private final Client client;
    private final int port;

    /** @param port where this machine hosts, or would if the game came to it */
    MazeView(Client client, int port) {
        this.client = client;
        this.port = port;
        setBackground(WALL);
        setFont(new Font(Font.SANS_SERIF, Font.BOLD, 16));
        setPreferredSize(new Dimension(630, 450 + 2 * BAR_PIXELS));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        write(pen, status(), TEXT, getWidth() / 2, getHeight() - BAR_PIXELS / 2);
        if (client.mirror().hasWorld()) {
            drawScores(pen, client.mirror().world());
            drawMaze(pen, client.mirror().world());
        }
        pen.dispose();
        // X11 would hold pictures back and show them in bursts.
        getToolkit().sync();
    }

    private String status() {
        if (client.state() != ConnectionState.IN_PLAY) {
            return client.reason().isEmpty() ? "Connecting…" : client.reason();
        }
        if (!client.peers().isWaiting()) {
            return "Race to the gold with the arrow keys";
        }
        boolean hosting = client.peers().roster().stream()
                .anyMatch(
                        player -> player.host() && player.id() == client.peers().ownId());
        return "Waiting for a second player" + (hosting ? " to join at port " + port : "");
    }

    private void drawScores(Graphics2D pen, World world) {
        for (Runner runner : Runner.in(world)) {
            Seat seat = Seat.in(world).find(runner.seat());
            if (seat != null) {
                String note = runner.seat() == client.peers().ownId() ? " (you)" : seat.isPresent() ? "" : " (away)";
                int x = getWidth() * (1 + 2 * runner.slot()) / 4;
                write(pen, seat.name() + note + "   " + runner.score(), RUNNERS.get(runner.slot()), x, BAR_PIXELS - 6);
            }
        }
    }

    private void drawMaze(Graphics2D pen, World world) {
        Grid grid = Board.gridOf(world);
        int cell = Math.max(1, Math.min(getWidth() / grid.width(), (getHeight() - 2 * BAR_PIXELS) / grid.height()));
        pen.translate((getWidth() - cell * grid.width()) / 2, (getHeight() - cell * grid.height()) / 2);
        pen.scale(cell, cell);
        pen.setColor(FLOOR);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.isOpen(x, y)) {
                    pen.fillRect(x, y, 1, 1);
                }
            }
        }
        Grid.Cell goal = grid.find(Grid.GOAL);
        disc(pen, GOAL, goal.x(), goal.y(), 0.26);
        double tic = client.viewTic();
        for (Runner runner : Runner.in(world)) {
            disc(pen, RUNNERS.get(runner.slot()), runner.x(tic), runner.y(tic), 0.38);
        }
    }

    private static void disc(Graphics2D pen, Color colour, double x, double y, double radius) {
        pen.setColor(colour);
        pen.fill(new Ellipse2D.Double(x + 0.5 - radius, y + 0.5 - radius, 2 * radius, 2 * radius));
    }

    private static void write(Graphics2D pen, String text, Color colour, int middle, int baseline) {
        pen.setColor(colour);
        pen.drawString(text, middle - pen.getFontMetrics().stringWidth(text) / 2, baseline);
    }
}
