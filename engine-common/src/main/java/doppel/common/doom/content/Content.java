package doppel.common.doom.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.defs.Complevel;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.StoredMap;
import doppel.common.doom.patch.PatchPacking;
import doppel.common.doom.wad.DataFile;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import doppel.common.doom.wad.Wad;
import doppel.common.game.ContentFile;
import doppel.common.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * What one game is made of: an IWAD or the built-in world, and the files added to it, later ones overriding earlier.
 * Names are taken in any letter case. It never changes, and any thread may use it. A {@link Library} opens one.
 */
public final class Content {
    private static final int MAPS_NAMED = 8;

    private final List<Source> sources;
    private final Library library;
    private final Lumps lumps;
    private final TextureTable textures;
    private final List<Animation> animations;
    private final Map<String, String> switches;
    private final String patchText;
    private final Definitions definitions;
    private final Campaign campaign;
    private final Map<String, Map<Integer, String>> songs;
    private final Set<Integer> decorated;
    private volatile @Nullable List<ContentFile> identities;
    private final MapRules mapRules;
    private final List<String> warnings = new ArrayList<>();
    private final Set<String> mapsWarnedOf = ConcurrentHashMap.newKeySet();

    /** An opened file. Its identity is asked for late, because the first time that means reading all of it. */
    record Source(DataFile file, boolean base, Supplier<ContentFile> identity) {}

    Content(List<Source> sources) {
        this(sources, Library.of(null, List.of()));
    }

    Content(List<Source> sources, Library library) {
        this.library = library;
        this.sources = List.copyOf(sources);
        List<Wad> base = new ArrayList<>();
        List<Wad> additions = new ArrayList<>();
        for (Source source : sources) {
            (source.base() ? base : additions).addAll(source.file().wads());
            warnings.addAll(source.file().warnings());
        }
        lumps = new Lumps(Stream.concat(base.stream(), additions.stream()).toList());
        lumps.wads().forEach(Unsupported::requireDoom);
        additions.stream().filter(wad -> !wad.has("FREEDOOM")).forEach(wad -> warnings.addAll(Unsupported.in(wad)));
        textures = new TextureTable(lumps.wads(), warnings);
        animations = TextureAnimations.read(lumps, textures, base.isEmpty(), warnings);
        switches = SwitchTextures.read(lumps);
        mapRules = new MapRules(lumps, warnings);
        Patches patches = Patches.read(base, additions, lumps, warnings);
        definitions = patches.definitions();
        patchText = PatchPacking.pack(patches.all().rulesText());
        if (patchText.getBytes(UTF_8).length > Limits.TEXT_BYTES) {
            throw new DoppelException("the DEHACKED changes of " + describe() + " are over the limit of "
                    + Limits.TEXT_BYTES + " bytes, even when deflated");
        }
        campaign = new Campaign(
                base,
                additions,
                patches,
                name -> lump(name).isPresent() || textures().containsKey(name),
                warnings);
        songs = lump("MUSINFO").map(lump -> Musinfo.read(lump, warnings)).orElse(Map.of());
        decorated = Unsupported.decoratedThings(additions);
    }

    /** The built-in world alone. It has no lumps: all of its art is drawn by code. */
    public static Content builtin() {
        return new Content(List.of());
    }

    /** Whether the built-in world stands where an IWAD would. */
    public boolean isBuiltin() {
        return sources.stream().noneMatch(Source::base);
    }

    /** Where it was found, and where the files of later maps are looked for. */
    public Library library() {
        return library;
    }

    /** In load order. They stay what they were when first asked for, as the lumps do. */
    public List<ContentFile> files() {
        List<ContentFile> known = identities;
        if (known == null) {
            known = sources.stream().map(source -> source.identity().get()).toList();
            identities = known;
        }
        return known;
    }

    /** The same files as they are now: this very object, unless one has been written since it was opened. */
    public Content refreshed() {
        if (sources.stream().noneMatch(source -> source.file().hasChanged())) {
            return this;
        }
        return new Content(
                sources.stream()
                        .map(source -> source.file().hasChanged()
                                ? new Source(DataFile.open(source.file().path()), source.base(), source.identity())
                                : source)
                        .toList(),
                library);
    }

    /** Where those files are on this machine, in the same order. */
    public List<Path> paths() {
        return sources.stream().map(source -> source.file().path()).toList();
    }

    /** What was wrong or unsupported in the files, one line each, for the caller to show. */
    public List<String> warnings() {
        return List.copyOf(new LinkedHashSet<>(warnings));
    }

    /** In the order of play. */
    public List<String> mapNames() {
        return campaign.names();
    }

    /** The built-in world's maps for capture the flag, which stand outside the order of play. */
    public List<String> flagMaps() {
        return campaign.flagMaps();
    }

    public boolean hasMap(String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        return mapNames().contains(upper) || flagMaps().contains(upper);
    }

    /** Where a game starts: the first map that the added files bring, if they bring any. */
    public String firstMap() {
        return campaign.first();
    }

    /** Empty for a game that is one run of maps, as Doom II is. */
    public List<Episode> episodes() {
        return campaign.episodes();
    }

    /** Reads a map afresh, and logs what is wrong with it the first time. */
    public MapData map(String name) {
        StoredMap.Loaded loaded = load(name);
        if (!loaded.warnings().isEmpty() && mapsWarnedOf.add(loaded.data().name())) {
            loaded.warnings().forEach(LoggerFactory.getLogger(Content.class)::warn);
        }
        return loaded.data();
    }

    /** How large a map is in its file; zero if it is in none. */
    public long mapBytes(String name) {
        return campaign.stored(name.toUpperCase(Locale.ROOT))
                .map(StoredMap::bytes)
                .orElse(0L);
    }

    StoredMap.Loaded load(String name) {
        if (!hasMap(name)) {
            throw new DoppelException(describe() + " has no map " + PlainText.quote(name) + "; it has " + someMaps());
        }
        String upper = name.toUpperCase(Locale.ROOT);
        StoredMap.Loaded loaded = campaign.stored(upper)
                .map(StoredMap::read)
                .orElseGet(() -> StoredMap.Loaded.sound(BuiltinMaps.read(upper)));
        List<String> faults = new ArrayList<>();
        if (Unsupported.isForHeretic(loaded.data(), lumps)) {
            faults.add(upper + ": it is made for Heretic, whose things and specials Doppel takes for Doom's");
        }
        faults.addAll(IgnoredParts.warnings(loaded.data(), definitions, mapRules.quirks(Complevel.AUTO), decorated));
        return loaded.with(faults);
    }

    /** Answers for any name, with Doom's defaults where the files say nothing. */
    public MapInfo mapInfo(String name) {
        return campaign.info(name.toUpperCase(Locale.ROOT));
    }

    /** The map that a Hexen-style exit means by a number. It may not exist. */
    public String mapNumbered(int number) {
        return campaign.numbered(number);
    }

    /** The song that a thing of that type starts in a map, for a player who enters its sector. */
    public Optional<String> songOf(String map, int thingType) {
        if (!Musinfo.isChanger(thingType)) {
            return Optional.empty();
        }
        String listed = songs.getOrDefault(map, Map.of()).get(thingType - Musinfo.FIRST_THING);
        return Optional.ofNullable(
                listed == null && thingType == Musinfo.FIRST_THING
                        ? mapInfo(map).music()
                        : listed);
    }

    /** Whether a lump of that name comes from a file added to the IWAD. */
    public boolean isAdded(String lump) {
        return campaign.isAddedLump(lump.toUpperCase(Locale.ROOT));
    }

    /** A global lump: a patch, a picture, a sound, a song, the palette. */
    public Optional<Lump> lump(String name) {
        return lumps.find(Namespace.GLOBAL, name);
    }

    public Optional<Lump> lump(Namespace namespace, String name) {
        return lumps.find(namespace, name);
    }

    /** In load order, without those that a later lump of the same name replaces. */
    public List<Lump> lumps(Namespace namespace) {
        return List.copyOf(lumps.in(namespace).values());
    }

    /** The composed textures by name. A lump of {@link Namespace#TEXTURES} overrides one of these. */
    public Map<String, TextureDefinition> textures() {
        return textures.textures();
    }

    public List<Animation> animations() {
        return animations;
    }

    /** For each texture of a switch, the one that it turns into. */
    public Map<String, String> switches() {
        return switches;
    }

    public MapRules mapRules() {
        return mapRules;
    }

    /** Every DEHACKED change to the rules as one patch, to travel in the world; empty for none. */
    public String patchText() {
        return patchText;
    }

    List<String> addedMapNames() {
        return campaign.addedNames();
    }

    private String describe() {
        return sources.isEmpty()
                ? "the built-in world"
                : paths().stream()
                        .map(path -> PlainText.line(String.valueOf(path.getFileName())))
                        .collect(Collectors.joining(" + "));
    }

    private String someMaps() {
        List<String> names = mapNames();
        if (names.size() > MAPS_NAMED) {
            return names.size() + ", from " + names.get(0) + " to " + names.get(names.size() - 1);
        }
        return names.isEmpty() ? "none" : String.join(", ", names);
    }
}
