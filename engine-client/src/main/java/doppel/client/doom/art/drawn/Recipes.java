package doppel.client.doom.art.drawn;

import static java.util.Objects.requireNonNull;

import doppel.client.doom.art.drawn.Words.Block;
import doppel.client.doom.art.drawn.Words.Pair;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Drawings by name, each painted line by line: a shape, then the strokes that are applied to it. */
final class Recipes {
    private final Map<String, Block> recipes = new LinkedHashMap<>();
    private final Map<String, Sheet> painted = new HashMap<>();
    private final PixelFonts fonts;

    Recipes(List<Block> blocks, PixelFonts fonts) {
        this.fonts = fonts;

        blocks.forEach(block -> recipes.put(block.heading().next(), block));
    }

    Set<String> names() {
        return recipes.keySet();
    }

    /** The caller must leave the result as it is. */
    Sheet drawing(String name) {
        Sheet sheet = painted.get(name);
        if (sheet == null) {
            sheet = paint(requireNonNull(recipes.get(name), () -> "no recipe is called " + name));
            painted.put(name, sheet);
        }
        return sheet;
    }

    private Sheet paint(Block recipe) {
        Words heading = recipe.heading().copy();
        Pair size = heading.pair();
        Pair origin = heading.hasNext() ? heading.pair() : new Pair(0, 0);
        Sheet sheet = new Sheet(size.x(), size.y(), origin.x(), origin.y());
        int seed = 0;
        for (Words original : recipe.body()) {
            Words line = original.copy();
            String shape = line.next();
            if (shape.equals("stamp")) {
                Pair corner = line.pair();
                line.rest().forEach(name -> sheet.stamp(drawing(name), corner.x(), corner.y()));
            } else {
                new Brush(sheet, Stencil.read(shape, line, sheet, fonts), seed++).apply(line, this::drawing);
            }
        }
        return sheet;
    }
}
