package doppel.client.doom.art.drawn;

import static java.util.Objects.requireNonNull;

import doppel.client.doom.art.drawn.Words.Block;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4f;

/** The sprites of sprites.txt: which model each shows, and in which pose for each frame. */
final class SpriteBook {
    private static final List<String> MODEL_FILES =
            List.of("people.txt", "monsters.txt", "weapons.txt", "items.txt", "scenery.txt", "effects.txt");

    /** Things are seen from a little above, so that what lies flat still shows. */
    private static final float LOOK_DOWN = (float) Math.toRadians(11);

    private enum Kind {
        /** On the ground, seen from eight sides. */
        ACTOR,
        /** On the ground, the same from every side. */
        PROP,
        /** Around its origin, the same from every side. */
        EFFECT,
        /** Around its origin, seen from eight sides. */
        MISSILE,
        /** In the player's hands. */
        WEAPON,
        /** Only the part called flash, to be drawn over the weapon. */
        FLASH
    }

    private final Map<String, Block> library = new HashMap<>();
    private final Map<String, Model> models = new HashMap<>();
    private final Map<String, Block> sprites = new LinkedHashMap<>();

    SpriteBook() {
        Words.blocks("sprites.txt").forEach(block -> sprites.put(block.heading().next(), block));
        for (String file : MODEL_FILES) {
            Words.blocks(file).forEach(block -> library.put(block.heading().next(), block));
        }
    }

    Set<String> names() {
        return sprites.keySet();
    }

    /** Whether the sides of a sprite differ. */
    boolean turns(String name) {
        Words heading = requireNonNull(sprites.get(name), name).heading().copy();
        Kind kind = heading.choice(Kind.class, heading.next());
        return kind == Kind.ACTOR || kind == Kind.MISSILE;
    }

    /** A frame that the sprite does not list shows its rest pose. Rotation 0 faces the viewer. */
    Sheet draw(String name, int frame, int rotation) {
        Block sprite = requireNonNull(sprites.get(name), name);
        Words line = sprite.heading().copy();
        Kind kind = line.choice(Kind.class, line.next());
        Model model = models.computeIfAbsent(line.next(), modelName -> ModelReader.read(modelName, library, line));
        List<String> frames = new ArrayList<>(line.rest());
        sprite.body().forEach(more -> frames.addAll(more.copy().rest()));
        ModelPose pose = pose(model, frames, (char) ('A' + frame), line);

        boolean inHand = kind == Kind.WEAPON || kind == Kind.FLASH;
        boolean onTheGround = kind == Kind.ACTOR || kind == Kind.PROP;
        Matrix4f view = inHand
                ? new Matrix4f()
                : new Matrix4f().rotateY(-LOOK_DOWN).rotateZ((float) Math.PI * (1 - rotation / 4f));
        List<Surface> surfaces = model.posed(pose, onTheGround).stream()
                .map(solid -> new Surface(solid.moved(view), pose.fade(), frame))
                .toList();
        Sheet sheet = Rasteriser.render(
                surfaces, solid -> kind != Kind.FLASH || solid.part().equals("flash"), inHand ? Lens.NEAR : Lens.FAR);
        return onTheGround ? sheet.standing() : sheet;
    }

    /** Entries are {@code A:pose}, or {@code A-D:first>second>last} to spread frames evenly through some poses. */
    private static ModelPose pose(Model model, List<String> frames, char letter, Words where) {
        for (String entry : frames) {
            int colon = entry.indexOf(':');
            char first = entry.charAt(0);
            char last = entry.charAt(colon - 1);
            if (first <= letter && letter <= last) {
                String[] keys = entry.substring(colon + 1).split(">", -1);
                float progress = (float) (letter - first) * (keys.length - 1) / Math.max(1, last - first);
                int key = (int) progress;
                ModelPose next = ModelPose.of(model, keys[Math.min(key + 1, keys.length - 1)], where);
                return ModelPose.of(model, keys[key], where).towards(next, progress - key);
            }
        }
        return ModelPose.of(model, "rest", where);
    }
}
