package doppel.common.doom.content;

import doppel.common.doom.defs.Tsv;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import doppel.common.doom.wad.Warnings;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The animations of a game: Doom's own, or those of Boom's ANIMATED lump. */
final class TextureAnimations {
    private static final int STOCK_TICS = 8;
    private static final int ENTRY_BYTES = 23;
    private static final int NAME_BYTES = 9;
    private static final int MOST_ENTRIES = 4096;
    private static final int MOST_FRAMES = 1024;
    private static final byte END = -1;

    private final List<Order> flats;
    private final List<Order> textures;

    /** One file's names, and where each comes. */
    private record Order(List<String> names, Map<String, Integer> places) {
        static Order of(List<String> names) {
            Map<String, Integer> places = new HashMap<>();
            for (int i = 0; i < names.size(); i++) {
                places.put(names.get(i), i);
            }
            return new Order(names, places);
        }
    }

    private TextureAnimations(Lumps lumps, TextureTable table) {
        flats = orders(lumps.namesByWad(Namespace.FLATS).stream());
        textures = orders(Stream.concat(table.namesByWad().stream(), lumps.namesByWad(Namespace.TEXTURES).stream()));
    }

    private static List<Order> orders(Stream<List<String>> lists) {
        return lists.filter(names -> !names.isEmpty()).map(Order::of).toList();
    }

    /** @param drawnArt whether the stock frames exist even where no file holds them */
    static List<Animation> read(Lumps lumps, TextureTable table, boolean drawnArt, List<String> warnings) {
        TextureAnimations animations = new TextureAnimations(lumps, table);
        return lumps.find(Namespace.GLOBAL, "ANIMATED")
                .map(lump -> animations.listedIn(lump, warnings))
                .orElseGet(() -> animations.stock(drawnArt));
    }

    private List<Animation> stock(boolean drawnArt) {
        List<Animation> found = new ArrayList<>();
        for (Tsv.Entry row : Tsv.read(TextureAnimations.class, "stock-animations.tsv")) {
            boolean flat = row.text("kind").equals("flat");
            List<String> usual = List.of(row.text("frames").split(" ", -1));
            List<String> frames = between(flat, usual.get(0), usual.get(usual.size() - 1));
            if (!frames.isEmpty() || drawnArt) {
                found.add(new Animation(flat, frames.isEmpty() ? usual : frames, STOCK_TICS));
            }
        }
        return List.copyOf(found);
    }

    private List<Animation> listedIn(Lump lump, List<String> warnings) {
        lump.requireAtMost(MOST_ENTRIES * ENTRY_BYTES);
        ByteBuffer data = lump.data();
        List<Animation> found = new ArrayList<>();
        Warnings faults = new Warnings(lump.toString());
        for (int at = 0; at + ENTRY_BYTES <= data.limit() && data.get(at) != END; at += ENTRY_BYTES) {
            boolean flat = (data.get(at) & 1) == 0;
            String first = Lump.nameAt(data, at + 1 + NAME_BYTES, NAME_BYTES);
            List<String> frames = between(flat, first, Lump.nameAt(data, at + 1, NAME_BYTES));
            int tics = data.getInt(at + 1 + 2 * NAME_BYTES);
            if (tics <= 0 || tics > Character.MAX_VALUE) {
                faults.add("speed", first + " has a speed of " + tics + " (a swirl?), and stands still");
            } else if (!frames.isEmpty()) {
                found.add(new Animation(flat, frames, tics));
            }
        }
        warnings.addAll(faults.list());
        return List.copyOf(found);
    }

    /** From the last file that has both ends in order. Lists name every edition's animations, so there may be none. */
    private List<String> between(boolean flat, String first, String last) {
        List<Order> orders = flat ? flats : textures;
        for (int i = orders.size() - 1; i >= 0; i--) {
            int from = orders.get(i).places().getOrDefault(first, -1);
            int to = orders.get(i).places().getOrDefault(last, -1);
            if (from >= 0 && to > from && to - from < MOST_FRAMES) {
                return List.copyOf(orders.get(i).names().subList(from, to + 1));
            }
        }
        return List.of();
    }
}
