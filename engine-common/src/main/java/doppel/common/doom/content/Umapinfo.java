package doppel.common.doom.content;

import doppel.common.Limits;
import doppel.common.doom.defs.Tsv;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Tokens;
import doppel.common.doom.wad.Warnings;
import doppel.common.text.PlainText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The UMAPINFO lumps of a game. A later entry for a map replaces an earlier one whole. */
final class Umapinfo {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
    private static final Pattern NUMBERED_ACTOR = Pattern.compile("deh_actor_(\\d{1,6})");

    private static final List<Tsv.Entry> ACTORS = Tsv.read(Umapinfo.class, "actor-names.tsv");

    /** Keys that are understood, and that nothing here shows. */
    private static final Set<String> UNUSED = Set.of("author", "enterpic", "label");

    private final Map<String, List<Consumer<MapInfoDraft>>> entries = new LinkedHashMap<>();
    private final List<Episode> episodes = new ArrayList<>();
    private boolean clearsEpisodes;

    /** One {@code key = value, value} line. */
    private record Setting(Tokens tokens, String key, List<String> values, boolean clear) {
        String text() {
            return values.get(0);
        }

        String name() {
            return PlainText.line(text()).strip().toUpperCase(Locale.ROOT);
        }

        String lines() {
            return clear ? "" : String.join("\n", values);
        }

        int number(int index) {
            if (index >= values.size() || !NUMBER.matcher(values.get(index)).matches()) {
                throw tokens.error(key + " needs a number as value " + (index + 1));
            }
            return Integer.parseInt(values.get(index));
        }

        boolean isTrue() {
            if (!text().equalsIgnoreCase("true") && !text().equalsIgnoreCase("false")) {
                throw tokens.error(key + " is " + PlainText.quote(text()) + ", not true or false");
            }
            return text().equalsIgnoreCase("true");
        }
    }

    void read(Lump lump, Warnings warnings) {
        lump.requireAtMost(Limits.DEFINITION_BYTES);
        Tokens tokens = new Tokens(lump.toString(), lump);
        while (!tokens.atEnd()) {
            String word = tokens.word();
            if (!word.equals("map")) {
                throw tokens.error("expected MAP but found " + PlainText.quote(word));
            }
            String map = PlainText.line(tokens.value()).toUpperCase(Locale.ROOT);
            tokens.expect('{');
            entries.put(map, readEntry(map, tokens, warnings));
        }
    }

    private List<Consumer<MapInfoDraft>> readEntry(String map, Tokens tokens, Warnings warnings) {
        List<Consumer<MapInfoDraft>> changes = new ArrayList<>();
        List<MapInfo.BossAction> bosses = null;
        Map<String, Setting> settings = new HashMap<>();
        changes.add(draft -> draft.secretNext = "");
        while (!tokens.take('}')) {
            Setting setting = readSetting(tokens);
            settings.put(setting.key(), setting);
            if (setting.key().equals("episode")) {
                addEpisode(map, setting);
            } else if (setting.key().equals("bossaction")) {
                bosses = bosses == null || setting.clear() ? new ArrayList<>() : bosses;
                addBoss(bosses, setting, warnings);
            } else {
                changes.add(change(setting, warnings));
            }
        }
        if (bosses != null) {
            List<MapInfo.BossAction> actions = bosses;
            changes.add(draft -> draft.bossActions.clear());
            changes.add(draft -> draft.bossActions.addAll(actions));
        }
        changes.add(draft -> entitle(draft, settings));
        changes.add(draft -> end(draft, settings));
        return changes;
    }

    private static Setting readSetting(Tokens tokens) {
        String key = tokens.word();
        tokens.expect('=');
        boolean quoted = tokens.atString();
        List<String> values = new ArrayList<>();
        do {
            values.add(tokens.value());
        } while (tokens.take(','));
        return new Setting(tokens, key, values, !quoted && values.get(0).equals("clear"));
    }

    private static Consumer<MapInfoDraft> change(Setting setting, Warnings warnings) {
        switch (setting.key()) {
            case "partime" -> setting.number(0);
            case "endgame", "endbunny", "endcast", "nointermission" -> setting.isTrue();
            default -> {
                // Any text will do.
            }
        }
        return switch (setting.key()) {
            case "next" -> draft -> draft.next = setting.name();
            case "nextsecret" -> draft -> draft.secretNext = setting.name();
            case "skytexture" -> draft -> draft.sky = setting.name();
            case "music" -> draft -> draft.music = setting.name();
            case "exitpic" -> draft -> draft.tallyPicture = setting.name();
            case "partime" -> draft -> draft.parSeconds = setting.number(0);
            case "nointermission" -> draft -> draft.tally = !setting.isTrue();
            case "intertext" -> draft -> draft.story = setting.lines();
            case "intertextsecret" -> draft -> draft.secretStory = setting.lines();
            case "interbackdrop" -> draft -> draft.backdrop = setting.name();
            case "intermusic" -> draft -> draft.storyMusic = setting.name();
            case "levelname", "levelpic", "endgame", "endpic", "endbunny", "endcast" -> draft -> {};
            default -> {
                if (!UNUSED.contains(setting.key())) {
                    warnings.add(
                            "unknown key", "the key " + PlainText.quote(setting.key()) + " is unknown, and ignored");
                }
                yield draft -> {};
            }
        };
    }

    private static void entitle(MapInfoDraft draft, Map<String, Setting> settings) {
        Setting name = settings.get("levelname");
        Setting label = settings.get("label");
        Setting picture = settings.get("levelpic");
        if (name != null && !name.text().isBlank()) {
            String prefix = label == null ? draft.name + ": " : label.clear() ? "" : label.text() + ": ";
            draft.title = PlainText.line(prefix + name.text());
            draft.titlePicture = "";
        }
        if (picture != null) {
            draft.titlePicture = picture.name();
        }
    }

    private static void end(MapInfoDraft draft, Map<String, Setting> settings) {
        Setting picture = settings.get("endpic");
        if (isTrue(settings, "endcast")) {
            draft.endWith(Finale.CAST);
        } else if (isTrue(settings, "endbunny")) {
            draft.endWith(Finale.BUNNY);
        } else if (picture != null) {
            draft.endWith(picture.name());
        } else if (isTrue(settings, "endgame")) {
            draft.endAsDoomDoes(StockMaps.ending(draft.name));
        } else if (settings.containsKey("endgame") && draft.next.isEmpty()) {
            draft.endWith("");
            draft.next = draft.following;
        }
    }

    private static boolean isTrue(Map<String, Setting> settings, String key) {
        Setting setting = settings.get(key);
        return setting != null && setting.isTrue();
    }

    private void addEpisode(String map, Setting setting) {
        if (setting.clear()) {
            episodes.clear();
            clearsEpisodes = true;
        } else {
            String title = setting.values().size() > 1 ? setting.values().get(1) : map;
            episodes.add(new Episode(PlainText.line(title), setting.name(), map));
        }
    }

    private static void addBoss(List<MapInfo.BossAction> bosses, Setting setting, Warnings warnings) {
        if (setting.clear()) {
            return;
        }
        OptionalInt type = thingType(setting.text());
        if (type.isPresent()) {
            bosses.add(new MapInfo.BossAction(type.getAsInt(), setting.number(1), setting.number(2)));
        } else {
            warnings.add(
                    "unknown boss",
                    setting.text(),
                    "the boss " + PlainText.quote(setting.text()) + " is unknown, and ignored");
        }
    }

    private static OptionalInt thingType(String actor) {
        Matcher numbered = NUMBERED_ACTOR.matcher(actor);
        if (numbered.matches()) {
            return OptionalInt.of(Integer.parseInt(numbered.group(1)) + 1);
        }
        return ACTORS.stream()
                .filter(row -> row.text("name").equalsIgnoreCase(actor))
                .mapToInt(row -> row.number("type"))
                .findFirst();
    }

    Set<String> maps() {
        return entries.keySet();
    }

    void applyTo(MapInfoDraft draft) {
        entries.getOrDefault(draft.name, List.of()).forEach(change -> change.accept(draft));
    }

    List<Episode> episodes() {
        return episodes;
    }

    boolean clearsEpisodes() {
        return clearsEpisodes;
    }
}
