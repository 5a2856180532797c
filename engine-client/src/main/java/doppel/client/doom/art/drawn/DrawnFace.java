package doppel.client.doom.art.drawn;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The status bar's faces, each put together from a helmet, a look, and the damage so far. */
final class DrawnFace {
    private static final Pattern NAME = Pattern.compile("STF(ST|TL|TR|OUCH|EVL|KILL)([0-4])([0-2]?)");
    private static final List<String> GLANCES = List.of("look-right", "look-ahead", "look-left");

    private DrawnFace() {}

    static Optional<Sheet> draw(String name, Recipes pictures) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String look = switch (parts.group(1)) {
            case "TL" -> "glare-left";
            case "TR" -> "glare-right";
            case "OUCH" -> "shock";
            case "EVL" -> "grin";
            case "KILL" -> "rage";
            default -> GLANCES.get(parts.group(3).isEmpty() ? 1 : Integer.parseInt(parts.group(3)));
        };
        Sheet helmet = pictures.drawing("helmet");
        Sheet face = new Sheet(helmet.width(), helmet.height(), helmet.leftOffset(), helmet.topOffset());
        face.stamp(helmet, 0, 0);
        face.stamp(pictures.drawing(look), 0, 0);
        for (int damage = 1; damage <= Integer.parseInt(parts.group(2)); damage++) {
            face.stamp(pictures.drawing("damage" + damage), 0, 0);
        }
        return Optional.of(face);
    }
}
