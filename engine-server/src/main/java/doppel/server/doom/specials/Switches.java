package doppel.server.doom.specials;

import doppel.common.doom.defs.Sounds;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Side;
import doppel.common.doom.world.Switch;
import doppel.common.state.Rows;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Flips the textures of switches, and pops buttons out again a second later. */
final class Switches {
    private static final int PRESSED_TICS = 35;

    private final Level level;
    private final MapCallbacks callbacks;
    private final Rows<Switch> rows;
    private final Map<Integer, Switch> byLine = new HashMap<>();
    private final List<Switch> pressed;

    Switches(Level level, MapCallbacks callbacks) {
        this.level = level;
        this.callbacks = callbacks;
        rows = Switch.in(level);
        rows.forEach(row -> byLine.put(row.line(), row));
        pressed = rows.stream().filter(row -> row.releaseTic() != 0).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Notes a line's switch, if one of its front textures has a counterpart. */
    void setUp(Line line, Map<String, String> counterparts) {
        for (Side.Part part : Side.Part.values()) {
            String other = counterparts.get(line.front().texture(part));
            if (other != null) {
                Switch row = rows.create();
                row.mount(line, part, other);
                byLine.put(line.slot(), row);
                return;
            }
        }
    }

    void press(Line line, boolean popsOut) {
        Switch button = byLine.get(line.slot());
        if (button == null) {
            return;
        }
        click(line);
        if (button.releaseTic() == 0) {
            button.flip(line.front());
            if (popsOut) {
                button.setReleaseTic(level.world().tic() + PRESSED_TICS);
                pressed.add(button);
            }
        }
    }

    void tic() {
        for (int index = pressed.size() - 1; index >= 0; index--) {
            Switch button = pressed.get(index);
            if (button.releaseTic() <= level.world().tic()) {
                Line line = level.line(button.line());
                button.flip(line.front());
                button.setReleaseTic(0);
                pressed.remove(index);
                click(line);
            }
        }
    }

    private void click(Line line) {
        callbacks.sound(Sounds.SWITCH, line.x1() / 2 + line.x2() / 2, line.y1() / 2 + line.y2() / 2);
    }
}
