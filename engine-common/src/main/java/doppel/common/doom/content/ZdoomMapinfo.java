package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.doom.content.MapinfoSyntax.Section;
import doppel.common.doom.patch.Patch;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.MapNames;
import doppel.common.text.PlainText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a game's MAPINFO and ZMAPINFO lumps say of names, order, skies, music, stories and episodes. */
final class ZdoomMapinfo {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}");
    private static final List<String> DEFAULTED =
            List.of("sky1", "music", "exitpic", "par", "cluster", "next", "secretnext", "nointermission");
    private static final String MUSIC_STRING = "$MUSIC_";

    /** The endings that {@code next} can name, with their pictures. */
    private static final Map<String, String> END_PICTURES = Map.of(
            "ENDGAME1",
            "CREDIT",
            "ENDGAME2",
            "VICTORY2",
            "ENDGAME4",
            "ENDPIC",
            "ENDTITLE",
            "",
            "ENDGAMEW",
            "",
            "ENDGAMES",
            "",
            "ENDDEMON",
            "",
            "ENDCHESS",
            "");

    /** A section, and the {@code defaultmap} settings in force there. */
    private record Entry(Section own, Map<String, List<String>> defaults) {
        List<String> values(String key) {
            return own.settings().getOrDefault(key, defaults.getOrDefault(key, List.of()));
        }

        boolean has(String key) {
            return own.settings().containsKey(key) || defaults.containsKey(key);
        }

        Optional<String> name(String key) {
            return values(key).stream().findFirst().map(ZdoomMapinfo::upper);
        }
    }

    private final Patch patch;
    private final Map<String, Entry> maps = new LinkedHashMap<>();
    private final Map<String, Entry> clusters = new HashMap<>();
    private final List<Entry> episodes = new ArrayList<>();
    private Map<String, List<String>> defaults = Map.of();
    private boolean clearsEpisodes;

    ZdoomMapinfo(Patch patch) {
        this.patch = patch;
    }

    /** The lump was written for another engine, so an error in it is no reason to refuse the file. */
    void read(Lump lump, List<String> warnings) {
        defaults = Map.of();
        try {
            MapinfoSyntax.read(lump, section -> take(section, lump, warnings));
        } catch (DoppelException e) {
            warnings.add(e.getMessage() + "; the rest of the lump is ignored");
        }
    }

    private void take(Section section, Lump lump, List<String> warnings) {
        String subject =
                section.heading().isEmpty() ? "" : upper(section.heading().get(0));
        switch (section.kind()) {
            case "map" -> maps.put(mapName(subject), new Entry(section, defaults));
            case "defaultmap" -> defaults = section.settings();
            case "adddefaultmap" -> {
                DEFAULTED.stream()
                        .filter(defaults::containsKey)
                        .forEach(key -> section.settings().put(key, defaults.get(key)));
                defaults = section.settings();
            }
            case "cluster", "clusterdef" -> clusters.put(subject, new Entry(section, Map.of()));
            case "episode" -> episodes.add(new Entry(section, Map.of()));
            case "clearepisodes" -> {
                episodes.clear();
                clearsEpisodes = true;
            }
            case "include" -> warnings.add(lump + ": the files that it includes are not read");
            default -> {
                // Skills, menus and the like.
            }
        }
    }

    void applyTo(MapInfoDraft draft) {
        Entry map = maps.get(draft.name);
        if (map == null) {
            return;
        }
        List<String> heading = map.own().heading();
        String title = PlainText.line(text(heading.subList(Math.min(1, heading.size()), heading.size())));
        if (!title.isBlank()) {
            // A string of Doom's own has the map's number in it already.
            draft.title =
                    heading.get(1).equalsIgnoreCase("lookup") || upper(title).startsWith(draft.name)
                            ? title
                            : draft.name + ": " + title;
            draft.titlePicture = "";
        }
        map.name("titlepatch").ifPresent(picture -> draft.titlePicture = picture);
        map.name("sky1").ifPresent(sky -> draft.sky = sky);
        map.name("music").ifPresent(song -> draft.music = song(song));
        map.name("exitpic").ifPresent(picture -> draft.tallyPicture = picture);
        map.name("par").filter(NUMBER.asMatchPredicate()).ifPresent(par -> draft.parSeconds = Integer.parseInt(par));
        draft.tally = !map.has("nointermission");
        draft.secretNext = map.name("secretnext")
                .or(() -> map.name("secret"))
                .map(ZdoomMapinfo::mapName)
                .orElse("");
        map.name("next").ifPresent(next -> lead(draft, next, map));
        if (map.has("cluster")) {
            draft.story = story(draft, map, draft.next, draft.story);
            draft.secretStory =
                    story(draft, map, draft.secretNext.isEmpty() ? draft.next : draft.secretNext, draft.secretStory);
        } else if (map.has("next") && !draft.next.isEmpty()) {
            draft.story = "";
            draft.secretStory = "";
        }
    }

    private static void lead(MapInfoDraft draft, String next, Entry map) {
        List<String> values = map.values("next");
        if (next.equals("ENDGAMEC") || map.has("next.cast")) {
            draft.endWith(Finale.CAST);
        } else if (next.equals("ENDGAME3") || next.equals("ENDBUNNY") || map.has("next.hscroll")) {
            draft.endWith(Finale.BUNNY);
        } else if (next.equals("ENDPIC")) {
            draft.endWith(upper(values.get(values.size() - 1)));
        } else if (next.equals("ENDGAME") || END_PICTURES.containsKey(next)) {
            draft.endWith(map.name("next.pic").orElse(END_PICTURES.getOrDefault(next, "")));
        } else {
            draft.next = mapName(next);
        }
    }

    /** A story is told between clusters: that of the one entered, or else of the one left. */
    private String story(MapInfoDraft draft, Entry map, String next, String stock) {
        Optional<String> from = map.name("cluster");
        Optional<String> to = Optional.ofNullable(maps.get(next)).flatMap(entry -> entry.name("cluster"));
        if (from.equals(to)) {
            return "";
        }
        Optional<Entry> entered = to.map(clusters::get).filter(cluster -> cluster.has("entertext"));
        Entry teller = entered.or(() -> from.map(clusters::get)).orElse(null);
        if (teller == null) {
            return stock;
        }
        teller.name("pic")
                .or(() -> teller.name("flat"))
                .filter(name -> !name.startsWith("$"))
                .ifPresent(name -> draft.backdrop = name);
        teller.name("music").ifPresent(song -> draft.storyMusic = song(song));
        return text(teller.values(entered.isPresent() ? "entertext" : "exittext"))
                .replace("\r", "");
    }

    /** Lines, or the key of a patch's string. */
    private String text(List<String> values) {
        if (values.size() > 1 && values.get(0).equalsIgnoreCase("lookup")) {
            return patch.string(upper(values.get(1))).orElse("");
        }
        String text = String.join("\n", values);
        return text.startsWith("$") ? patch.string(upper(text.substring(1))).orElse("") : text;
    }

    private String song(String name) {
        return name.startsWith(MUSIC_STRING)
                ? patch.music("D_" + name.substring(MUSIC_STRING.length()))
                : name.replaceFirst("^.*/", "").replaceFirst("[.:].*", "");
    }

    /** The map that has that {@code levelnum}, or else the one that is named for it. */
    String numbered(int number) {
        return maps.entrySet().stream()
                .filter(map -> map.getValue().name("levelnum").equals(Optional.of(String.valueOf(number))))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(MapNames.of(number));
    }

    List<Episode> episodes() {
        return episodes.stream()
                .filter(entry -> !entry.own().heading().isEmpty() && !entry.has("remove"))
                .map(entry -> {
                    String map = mapName(upper(entry.own().heading().get(0)));
                    String title = PlainText.line(text(entry.values("name")));
                    return new Episode(
                            title.isBlank() ? map : title, entry.name("picname").orElse(""), map);
                })
                .toList();
    }

    boolean clearsEpisodes() {
        return clearsEpisodes;
    }

    private static String mapName(String name) {
        return NUMBER.matcher(name).matches() ? MapNames.of(Integer.parseInt(name)) : name;
    }

    private static String upper(String text) {
        return PlainText.line(text).strip().toUpperCase(Locale.ROOT);
    }
}
