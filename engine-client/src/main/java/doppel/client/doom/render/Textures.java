package doppel.client.doom.render;

import doppel.client.doom.art.Art;
import doppel.client.doom.art.Picture;
import doppel.client.doom.scene.FlagFigure;
import doppel.common.doom.content.Animation;
import doppel.common.doom.content.Content;
import doppel.common.doom.defs.FrameDef;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Side;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the tile for a name at a tic, following animations. */
final class Textures implements AutoCloseable {
    /** These Boom lines hold the names of colour tables where their textures would be. */
    private static final Set<Integer> TABLE_NAMING_LINES = Set.of(242, 260);

    private static final int ROTATIONS = 8;

    private final Art art;
    private final TextureAtlas atlas;
    private final List<Animation> animations;
    private final Map<Integer, String> spriteNames;
    private final Map<String, String> switches;
    private final Map<String, Cycle> walls = new HashMap<>();
    private final Map<String, Cycle> flats = new HashMap<>();
    private final Map<Tile, Integer> zeniths = new HashMap<>();
    private final IdentityHashMap<FrameDef, @Nullable Picture[]> rotations = new IdentityHashMap<>();
    private final Tile blank;

    /** Each picture of an animation starts at its own place in it. */
    private record Cycle(List<Tile> tiles, int phase, int ticsPerTile) {
        Tile at(int tic) {
            return tiles.get(Math.floorMod(tic / ticsPerTile + phase, tiles.size()));
        }
    }

    Textures(Art art, Content content, DoomWorld doom) {
        this.art = art;
        atlas = new TextureAtlas(art.palette());
        animations = content.animations();
        switches = content.switches();
        spriteNames = doom.definitions().sprites();

        blank = wall(doom.match().label(Match.Label.SKY), 0);
        preload(doom.level());
    }

    /** Something for a surface to hold until it is first drawn. */
    Tile blank() {
        return blank;
    }

    Tile wall(String name, int tic) {
        return cycle(walls, name, false).at(tic);
    }

    Tile flat(String name, int tic) {
        return cycle(flats, name, true).at(tic);
    }

    /** Null for a frame that a patch has pointed at no sprite. */
    @Nullable
    Tile sprite(FrameDef frame, int rotation, int colour) {
        @Nullable Picture[] known = rotations.computeIfAbsent(frame, unused -> new Picture[ROTATIONS]);
        Picture picture = known[rotation];
        if (picture == null) {
            String name = frame.sprite() == FrameDef.BLANK_SPRITE
                    ? null
                    : spriteNames.getOrDefault(frame.sprite(), FlagFigure.spriteName(frame.sprite()));
            if (name == null) {
                return null;
            }
            picture = art.sprite(name, frame.letter(), rotation);
            known[rotation] = picture;
        }
        return atlas.tile(picture, colour);
    }

    /** The palette index nearest to the mean colour of a sky's top row. */
    int zenithIndex(Tile sky) {
        Integer known = zeniths.get(sky);
        if (known == null) {
            known = art.palette().nearest(meanOfTopRow(sky.picture()));
            zeniths.put(sky, known);
        }
        return known;
    }

    void bind() {
        atlas.bind(Programs.ATLAS_UNIT);
    }

    @Override
    public void close() {
        atlas.close();
    }

    /** Composing a texture takes long enough to drop a frame, so the level's are made before play. */
    private void preload(Level level) {
        level.sectors().stream()
                .flatMap(sector -> Stream.of(sector.floorFlat(), sector.ceilingFlat()))
                .filter(name -> !name.equals(Sector.SKY_FLAT))
                .forEach(name -> flat(name, 0));
        level.lines().stream()
                .filter(line -> !TABLE_NAMING_LINES.contains(line.special()))
                .flatMap(Textures::texturesOf)
                .filter(name -> !name.isEmpty())
                .distinct()
                .flatMap(name -> Stream.of(name, switches.getOrDefault(name, name)))
                .forEach(name -> wall(name, 0));
    }

    private static Stream<String> texturesOf(Line line) {
        Side back = line.back();
        return back == null
                ? Stream.of(line.front().middle())
                : Stream.of(line.front(), back).flatMap(side -> Stream.of(side.upper(), side.middle(), side.lower()));
    }

    private Cycle cycle(Map<String, Cycle> known, String name, boolean flat) {
        Cycle cycle = known.get(name);
        if (cycle == null) {
            cycle = load(name, flat);
            known.put(name, cycle);
        }
        return cycle;
    }

    private Cycle load(String name, boolean flat) {
        Animation animation = animations.stream()
                .filter(candidate ->
                        candidate.flat() == flat && candidate.frames().contains(name))
                .reduce((earlier, later) -> later)
                .orElseGet(() -> new Animation(flat, List.of(name), 1));
        List<Tile> tiles = animation.frames().stream()
                .map(frame -> atlas.tile(flat ? art.flat(frame) : art.texture(frame)))
                .toList();
        return new Cycle(tiles, animation.frames().indexOf(name), Math.max(1, animation.tics()));
    }

    private int meanOfTopRow(Picture picture) {
        int mean = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int sum = 0;
            for (int x = 0; x < picture.width(); x++) {
                sum += art.palette().rgb(Math.max(0, picture.index(x, 0))) >> shift & 0xff;
            }
            mean |= (sum / picture.width()) << shift;
        }
        return mean;
    }
}
