package doppel.client.doom.art.drawn;

import doppel.client.doom.art.drawn.Words.Block;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Reads one model, after the model that it is based on. */
final class ModelReader {
    private static final Matrix4fc MIRROR = new Matrix4f().scaling(1, -1, 1);

    private final Map<String, Block> library;
    private final Map<String, Model.Part> parts = new LinkedHashMap<>();
    private final Map<String, Paint> paints = new HashMap<>();
    private final Map<String, Words> poses = new HashMap<>();
    private final List<Solid> solids = new ArrayList<>();
    private String part = Model.ROOT;

    private ModelReader(Map<String, Block> library) {
        this.library = library;
        parts.put(Model.ROOT, new Model.Part("", new Vector3f()));
    }

    /** The library's headings are past the models' names: they hold nothing, or {@code from BASE}. */
    static Model read(String name, Map<String, Block> library, Words where) {
        return new ModelReader(library).model(name, where);
    }

    private Model model(String name, Words where) {
        readBlock(name, where);
        Paint blood = paints.getOrDefault("blood", new Paint(Ramp.RED, 0.35f, Paint.Finish.ROUGH));
        return new Model(parts, solids, poses, blood);
    }

    private void readBlock(String name, Words where) {
        Block block = library.get(name);
        if (block == null) {
            throw where.error("there is no model called \"" + name + "\"");
        }
        // Paints come first, so that a model can repaint the solids of its base.
        for (Words original : block.body()) {
            Words line = original.copy();
            if (line.next().equals("paint")) {
                while (line.hasNext()) {
                    paints.putIfAbsent(line.next(), Paint.parse(line.next(), line));
                }
            }
        }
        List<String> heading = block.heading().copy().rest();
        if (!heading.isEmpty()) {
            readBlock(heading.get(heading.size() - 1), block.heading());
        }
        part = Model.ROOT;
        block.body().forEach(line -> readLine(line.copy()));
    }

    private void readLine(Words line) {
        String keyword = line.next();
        switch (keyword) {
            case "paint" -> {}
            case "pose" -> poses.put(line.next(), line.copy());
            case "in" -> part = line.next();
            case "part" -> {
                part = line.next();
                parts.put(part, new Model.Part(line.next(), line.vector()));
            }
            case "pair" -> {
                part = line.next();
                String parent = line.next();
                boolean paired = !parts.containsKey(parent);
                Vector3f pivot = line.vector();
                parts.put(Model.LEFT + part, new Model.Part(paired ? Model.LEFT + parent : parent, pivot));
                Vector3f reflected = MIRROR.transformPosition(new Vector3f(pivot));
                parts.put(Model.RIGHT + part, new Model.Part(paired ? Model.RIGHT + parent : parent, reflected));
            }
            default -> solids(keyword, line).forEach(solid -> attach(solid, line));
        }
    }

    private void attach(Solid solid, Words line) {
        if (parts.containsKey(part)) {
            solids.add(solid.in(part));
        } else if (parts.containsKey(Model.LEFT + part)) {
            solids.add(solid.in(Model.LEFT + part));
            solids.add(solid.moved(MIRROR).in(Model.RIGHT + part));
        } else {
            throw line.error("there is no part called \"" + part + "\"");
        }
    }

    private List<Solid> solids(String keyword, Words line) {
        return switch (keyword) {
            case "ball" -> List.of(centred(new Shape.Ball(), line));
            case "box" -> List.of(centred(new Shape.Box(), line));
            case "rod" -> List.of(rod(line.vector(), line.vector(), line.number(), line.number(), paint(line)));
            case "limb" -> limb(line.vector(), line.vector(), line.number(), line.number(), paint(line));
            case "use" -> used(line);
            case "both" -> copies(2, MIRROR, line);
            case "times" -> copies(line.whole(), new Matrix4f().translation(line.vector()), line);
            case "around" -> {
                int count = line.whole();
                Vector3f centre = line.vector();
                Matrix4f turn = new Matrix4f().translation(centre).rotate(2 * (float) Math.PI / count, line.vector());
                yield copies(count, turn.translate(centre.negate()), line);
            }
            default -> throw line.error("there is no solid called \"" + keyword + "\"");
        };
    }

    private List<Solid> copies(int count, Matrix4fc step, Words line) {
        List<Solid> copy = solids(line.next(), line);
        List<Solid> all = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            all.addAll(copy);
            copy = copy.stream().map(solid -> solid.moved(step)).toList();
        }
        return all;
    }

    /** Another model's solids, at a place and size, in this model's paints where it has them. */
    private List<Solid> used(Words line) {
        ModelReader other = new ModelReader(library);
        other.paints.putAll(paints);
        Model model = other.model(line.next(), line);
        Matrix4f placement = placement(line.vector(), line.vector(), line);
        return model.solids().stream().map(solid -> solid.moved(placement)).toList();
    }

    private Solid centred(Shape shape, Words line) {
        Vector3f centre = line.vector();
        Vector3f size = line.vector();
        Paint paint = paint(line);
        return new Solid(shape, placement(centre, size, line), paint, part);
    }

    private static Matrix4f placement(Vector3f centre, Vector3f size, Words line) {
        Vector3f degrees = line.hasNext() ? line.vector() : new Vector3f();
        return Solid.turn(new Matrix4f().translation(centre), degrees).scale(size);
    }

    private Solid rod(Vector3f from, Vector3f to, float fromRadius, float toRadius, Paint paint) {
        if (fromRadius < toRadius) {
            return rod(to, from, toRadius, fromRadius, paint);
        }
        Vector3f half = new Vector3f(to).sub(from).mul(0.5f);
        Matrix4f placement = new Matrix4f()
                .translation(new Vector3f(from).add(half))
                .rotate(new Quaternionf().rotationTo(new Vector3f(0, 0, 1), half))
                .scale(fromRadius, fromRadius, half.length());
        return new Solid(new Shape.Rod(toRadius / fromRadius), placement, paint, part);
    }

    private List<Solid> limb(Vector3f from, Vector3f to, float fromRadius, float toRadius, Paint paint) {
        return List.of(
                rod(from, to, fromRadius, toRadius, paint),
                new Solid(new Shape.Ball(), new Matrix4f().translation(from).scale(fromRadius), paint, part),
                new Solid(new Shape.Ball(), new Matrix4f().translation(to).scale(toRadius), paint, part));
    }

    private Paint paint(Words line) {
        String word = line.next();
        Paint named = paints.get(word);
        return named != null ? named : Paint.parse(word, line);
    }
}
