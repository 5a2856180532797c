package doppel.examples.maze;

import doppel.common.game.Pilot;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.ArrayDeque;
import java.util.Deque;

/** Steers by the newest key that is held. A tap that falls between two commands counts too. */
final class Arrows extends KeyAdapter implements Pilot {
    private final Deque<Integer> held = new ArrayDeque<>();
    private int tapped;

    @Override
    public void keyPressed(KeyEvent event) {
        keyReleased(event);
        tapped = event.getKeyCode();
        held.push(tapped);
    }

    @Override
    public void keyReleased(KeyEvent event) {
        held.remove(event.getKeyCode());
    }

    /** For when the window loses the keyboard, and so will not hear of releases. */
    void releaseAll() {
        held.clear();
    }

    @Override
    public int[] steer() {
        int key = held.isEmpty() ? tapped : held.element();
        tapped = KeyEvent.VK_UNDEFINED;
        return switch (key) {
            case KeyEvent.VK_LEFT, KeyEvent.VK_A -> new int[] {-1, 0};
            case KeyEvent.VK_RIGHT, KeyEvent.VK_D -> new int[] {1, 0};
            case KeyEvent.VK_UP, KeyEvent.VK_W -> new int[] {0, -1};
            case KeyEvent.VK_DOWN, KeyEvent.VK_S -> new int[] {0, 1};
            default -> new int[] {0, 0};
        };
    }
}
