package doppel.client.doom.art;

import doppel.client.doom.art.drawn.DrawnArt;
import doppel.client.doom.art.drawn.Sheet;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.TextureDefinition;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The graphics of some content. No request fails: what is missing or damaged gets a drawn stand-in and one warning.
 * Pictures are made on the first request and kept, so the same request gives the same object. Any thread may ask.
 */
public final class Art {
    /** The flags, which no IWAD has. */
    private static final Set<String> OWN_SPRITES = Set.of("RFLG", "BFLG");

    private static final Logger LOG = LoggerFactory.getLogger(Art.class);

    /** Without its IWAD a map lacks every texture, and a list of them all would help nobody. */
    private static final int MOST_LOGGED = 8;

    /** Boom's sprite for things that are not to be seen. */
    private static final String INVISIBLE = "TNT1";

    private static final String PLAYER = "PLAY";
    private static final Picture NOTHING = new Picture(1, 0, 0, Picture.clearPixels(1, 1));

    private record SpriteKey(String name, int frame, int rotation) {}

    private final Content content;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final ColourTables colours;
    private final Graphics graphics;
    private final SpriteLumps spriteLumps;
    private final boolean hasIwad;
    private final Map<String, Picture> textures = new HashMap<>();
    private final Map<String, Picture> flats = new HashMap<>();
    private final Map<SpriteKey, Picture> sprites = new HashMap<>();
    private final Map<String, Optional<Picture>> pictures = new HashMap<>();
    private final Map<Sheet, Picture> drawnSurfaces = new HashMap<>();
    private final Map<Boolean, short[]> recolourings = new HashMap<>();
    private @Nullable DrawnArt drawn;

    public Art(Content content) {
        this(content, Runtime.getRuntime().maxMemory() / 4 / Short.BYTES);
    }

    Art(Content content, long budgetPixels) {
        this.content = content;
        colours = new ColourTables(content, this::warn);
        graphics = new Graphics(content, colours.palette(0), budgetPixels, this::warn);
        spriteLumps = new SpriteLumps(content.lumps(Namespace.SPRITES));
        hasIwad = !content.isBuiltin();
    }

    public Palette palette() {
        return colours.palette(0);
    }

    /** One of Doom's fourteen: the plain one, eight of pain, four for pickups, and the radiation suit's. */
    public Palette palette(int tint) {
        return colours.palette(tint);
    }

    /** A copy of the {@link Palette#COLORMAP_ROWS} rows of 256 indexes. */
    public synchronized byte[] colormap() {
        return colours.colormap();
    }

    public synchronized Picture texture(String name) {
        return textures.computeIfAbsent(name.toUpperCase(Locale.ROOT), this::makeTexture);
    }

    public synchronized Picture flat(String name) {
        return flats.computeIfAbsent(name.toUpperCase(Locale.ROOT), this::makeFlat);
    }

    /** Frame 0 is A. Rotation 0 faces the viewer, and 2 faces the viewer's left. The picture is already mirrored. */
    public synchronized Picture sprite(String name, int frame, int rotation) {
        SpriteKey key =
                new SpriteKey(name.toUpperCase(Locale.ROOT), frame, Math.floorMod(rotation, SpriteLumps.ROTATIONS));
        Picture picture = sprites.get(key);
        if (picture == null) {
            picture = makeSprite(key);
            sprites.put(key, picture);
        }
        return picture;
    }

    /** A letter, a piece of the status bar or a screen. Where {@link #has} is false, it is one clear pixel. */
    public synchronized Picture picture(String name) {
        return findPicture(name).orElseGet(() -> {
            warn("picture " + name.toUpperCase(Locale.ROOT) + " is missing");
            return NOTHING;
        });
    }

    /** Whether the content or the drawn art has that picture. */
    public synchronized boolean has(String name) {
        return findPicture(name).isPresent();
    }

    /** What has needed a stand-in so far, each once. */
    public synchronized List<String> warnings() {
        return List.copyOf(warnings);
    }

    private Picture makeTexture(String name) {
        Supplier<Picture> standIn = () -> surface(drawn().texture(name));
        Optional<Lump> single = content.lump(Namespace.TEXTURES, name);
        TextureDefinition composite = content.textures().get(name);
        if (single.isEmpty() && composite != null) {
            return graphics.compose(composite, standIn);
        }
        return decodeOr(single.or(() -> content.lump(Namespace.FLATS, name)), "texture", name, standIn);
    }

    private Picture makeFlat(String name) {
        Optional<Lump> lump = graphics.find(name, Namespace.FLATS, Namespace.TEXTURES);
        if (lump.isEmpty() && content.textures().containsKey(name)) {
            return texture(name);
        }
        return decodeOr(lump, "flat", name, () -> surface(drawn().flat(name)));
    }

    private Picture decodeOr(Optional<Lump> lump, String kind, String name, Supplier<Picture> standIn) {
        if (lump.isEmpty() && (hasIwad || !drawn().surfaceNames().contains(name))) {
            warn(kind + " " + name + " is missing");
        }
        return lump.flatMap(graphics::decode).orElseGet(standIn);
    }

    private Picture makeSprite(SpriteKey key) {
        Optional<SpriteLumps.View> view = spriteLumps.find(key.name(), key.frame(), key.rotation());
        Optional<Picture> decoded = view.flatMap(
                found -> found.mirrored() ? graphics.decodeMirrored(found.lump()) : graphics.decode(found.lump()));
        if (decoded.isPresent() || key.name().equals(INVISIBLE)) {
            return decoded.orElse(NOTHING);
        }
        if (view.isEmpty() && key.name().equals("DOGS")) {
            // No IWAD has MBF's dog, and the demon's frames have the same letters.
            return sprite("SARG", key.frame(), key.rotation());
        }
        if (view.isEmpty()
                && ((hasIwad && !OWN_SPRITES.contains(key.name()))
                        || !drawn().spriteNames().contains(key.name()))) {
            warn("sprite " + key.name() + " is missing, or lacks frames");
        }
        if (view.isEmpty() && key.rotation() != 0 && !drawn().turns(key.name())) {
            return sprite(key.name(), key.frame(), 0);
        }
        return recoloured(
                drawn().sprite(key.name(), key.frame(), key.rotation()),
                key.name().equals(PLAYER));
    }

    private Optional<Picture> findPicture(String anyCase) {
        return pictures.computeIfAbsent(
                anyCase.toUpperCase(Locale.ROOT),
                name -> content.lump(name)
                        .flatMap(graphics::decode)
                        .or(() -> drawn().picture(name).map(sheet -> recoloured(sheet, false))));
    }

    /** Many names share one stand-in. */
    private Picture surface(Sheet sheet) {
        return drawnSurfaces.computeIfAbsent(sheet, key -> recoloured(key, false));
    }

    private Picture recoloured(Sheet sheet, boolean keepSuit) {
        short[] table = recolourings.computeIfAbsent(keepSuit, colours::drawnToLoaded);
        short[] pixels = Picture.clearPixels(sheet.width(), sheet.height());
        for (int i = 0; i < pixels.length; i++) {
            int index = sheet.index(i);
            if (index >= 0) {
                pixels[i] = table[index];
            }
        }
        return new Picture(sheet.width(), sheet.leftOffset(), sheet.topOffset(), pixels);
    }

    private DrawnArt drawn() {
        if (drawn == null) {
            drawn = new DrawnArt();
        }
        return drawn;
    }

    private void warn(String warning) {
        if (!warnings.add(warning)) {
            return;
        }
        if (warnings.size() <= MOST_LOGGED) {
            LOG.warn("{}; a stand-in is shown", warning);
        } else if (warnings.size() == MOST_LOGGED + 1) {
            LOG.warn("more graphics are missing or damaged; stand-ins are shown");
        }
    }
}
