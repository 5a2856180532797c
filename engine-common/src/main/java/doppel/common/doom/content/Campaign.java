package doppel.common.doom.content;

import doppel.common.doom.builtin.BuiltinMaps;
import doppel.common.doom.map.StoredMap;
import doppel.common.doom.wad.MapNames;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.Warnings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A game's maps in their order, and how one leads to the next. */
final class Campaign {
    private static final Pattern NUMBERED = Pattern.compile("E(\\d{1,3})M(\\d{1,3})|MAP(\\d{1,4})");
    private static final int MAPS_PER_EPISODE = 1000;
    private static final int DOOM1_EPISODES = 6;

    private final Map<String, StoredMap> stored = new LinkedHashMap<>();

    /** The maps that PWADs add or replace. */
    private final Set<String> added = new LinkedHashSet<>();

    private final Set<String> addedLumps = new HashSet<>();
    private final List<String> names;
    private final List<String> flagMaps;
    private final Edition edition;
    private final Patches patches;
    private final Predicate<String> exists;
    private final ZdoomMapinfo mapinfo;
    private final Umapinfo umapinfo = new Umapinfo();

    Campaign(List<Wad> base, List<Wad> additions, Patches patches, Predicate<String> exists, List<String> warnings) {
        this.exists = exists;
        mapinfo = new ZdoomMapinfo(patches.all());
        this.patches = patches;
        boolean builtin = base.isEmpty();
        edition = builtin ? Edition.DOOM2 : Edition.of(base.get(0));
        base.forEach(wad -> take(wad, warnings));
        for (Wad wad : additions) {
            added.addAll(take(wad, warnings));
            if (!wad.has("UMAPINFO") && !wad.has("FREEDOOM")) {
                wad.find("ZMAPINFO").or(() -> wad.find("MAPINFO")).ifPresent(lump -> mapinfo.read(lump, warnings));
            }
            wad.lumps().forEach(lump -> addedLumps.add(lump.name()));
        }
        // Beside a PWAD's maps, the built-in ones would only be a surprise at its end.
        List<String> all = new ArrayList<>(builtin && added.isEmpty() ? BuiltinMaps.names() : stored.keySet());
        all.sort(Comparator.comparingInt(Campaign::rank));
        names = List.copyOf(all);
        flagMaps = builtin && added.isEmpty() ? List.of(BuiltinMaps.FLAG_MAP) : List.of();
        warnOfMissingMaps(warnings);
    }

    private List<String> take(Wad wad, List<String> warnings) {
        List<StoredMap> maps = StoredMap.in(wad);
        maps.forEach(map -> stored.put(map.name(), map));
        wad.find("UMAPINFO").ifPresent(lump -> {
            Warnings faults = new Warnings(lump.toString());
            umapinfo.read(lump, faults);
            warnings.addAll(faults.list());
        });
        return maps.stream().map(StoredMap::name).toList();
    }

    /** Episodes, then numbered maps, then the others as they were stored. */
    private static int rank(String name) {
        Matcher numbers = NUMBERED.matcher(name);
        if (!numbers.matches()) {
            return Integer.MAX_VALUE;
        }
        return numbers.group(3) == null
                ? Integer.parseInt(numbers.group(1)) * MAPS_PER_EPISODE + Integer.parseInt(numbers.group(2))
                : MAPS_PER_EPISODE * MAPS_PER_EPISODE + Integer.parseInt(numbers.group(3));
    }

    private void warnOfMissingMaps(List<String> warnings) {
        Warnings faults = new Warnings("UMAPINFO");
        for (String map : umapinfo.maps()) {
            MapInfoDraft draft = new MapInfoDraft(map);
            umapinfo.applyTo(draft);
            for (String next : List.of(draft.next, draft.secretNext)) {
                if (stored.containsKey(map) && !next.isEmpty() && !stored.containsKey(next)) {
                    faults.add("missing", map + " leads to " + next + ", which does not exist");
                }
            }
        }
        warnings.addAll(faults.list());
    }

    List<String> names() {
        return names;
    }

    List<String> flagMaps() {
        return flagMaps;
    }

    List<String> addedNames() {
        return names.stream().filter(added::contains).toList();
    }

    /** Empty for a built-in map. */
    Optional<StoredMap> stored(String name) {
        return Optional.ofNullable(stored.get(name));
    }

    String first() {
        Stream<String> episodeStarts =
                episodes().stream().map(Episode::firstMap).filter(added::contains);
        return Stream.concat(
                        umapinfo.episodes().isEmpty() && mapinfo.episodes().isEmpty() ? Stream.empty() : episodeStarts,
                        addedNames().stream())
                .findFirst()
                .or(() -> names.stream().findFirst())
                .orElse("");
    }

    List<Episode> episodes() {
        Map<String, Episode> byMap = new LinkedHashMap<>();
        for (int number = 1;
                number <= DOOM1_EPISODES && !umapinfo.clearsEpisodes() && !mapinfo.clearsEpisodes();
                number++) {
            String map = MapNames.of(number, 1);
            byMap.put(map, new Episode("Episode " + number, "M_EPI" + number, map));
        }
        mapinfo.episodes().stream()
                .filter(episode -> !umapinfo.clearsEpisodes())
                .forEach(episode -> byMap.put(episode.firstMap(), episode));
        umapinfo.episodes().forEach(episode -> byMap.put(episode.firstMap(), episode));
        byMap.keySet().retainAll(stored.keySet());
        return List.copyOf(byMap.values());
    }

    String numbered(int number) {
        return mapinfo.numbered(number);
    }

    boolean isAddedLump(String name) {
        return addedLumps.contains(name);
    }

    MapInfo info(String name) {
        boolean replaced = added.contains(name);
        MapInfoDraft draft = StockMaps.draft(name, edition, patches.all(), replaced ? patches.added() : patches.all());
        if (replaced && !addedLumps.contains(draft.titlePicture)) {
            draft.titlePicture = "";
        }
        draft.following = following(name);
        if (!stored.containsKey(name) && (names.contains(name) || flagMaps.contains(name))) {
            describeBuiltin(draft);
        } else if (!StockMaps.knows(name) || (!draft.next.isEmpty() && !names.contains(draft.next))) {
            draft.next = draft.following;
        }
        stored(name).ifPresent(map -> LaterMaps.applyTo(draft, map.source(), exists));
        mapinfo.applyTo(draft);
        if (!draft.next.isEmpty() && !names.contains(draft.next)) {
            draft.next = draft.following;
        }
        umapinfo.applyTo(draft);
        draft.next = names.contains(draft.next) ? draft.next : "";
        draft.secretNext = names.contains(draft.secretNext) ? draft.secretNext : "";
        return draft.finish();
    }

    private void describeBuiltin(MapInfoDraft draft) {
        draft.title = draft.name + ": " + BuiltinMaps.title(draft.name);
        draft.titlePicture = "";
        draft.sky = BuiltinMaps.sky(draft.name);
        draft.parSeconds = 0;
        draft.next = following(draft.name);
        draft.finale = Finale.PICTURE;
        draft.endPicture = "";
        if (draft.next.isEmpty() && names.contains(draft.name)) {
            draft.story = BuiltinMaps.ENDING;
            draft.secretStory = BuiltinMaps.ENDING;
            draft.backdrop = "FLAGS";
        }
    }

    private String following(String name) {
        int place = names.indexOf(name);
        return place < 0 || place + 1 == names.size() ? "" : names.get(place + 1);
    }
}
