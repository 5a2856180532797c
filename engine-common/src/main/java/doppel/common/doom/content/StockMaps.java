package doppel.common.doom.content;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.defs.Mbf21Flags;
import doppel.common.doom.defs.Tsv;
import doppel.common.doom.patch.Patch;
import doppel.common.doom.wad.MapNames;
import doppel.common.text.PlainText;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What Doom itself knows about a map by its name, with the names, stories and par times that patches give. */
final class StockMaps {
    private static final Pattern EPISODE_MAP = Pattern.compile("E(\\d{1,3})M(\\d{1,3})");
    private static final Pattern NUMBERED_MAP = Pattern.compile("MAP(\\d{2,3})");
    private static final int DOOM2_MAPS = 32;
    private static final int DOOM1_EPISODES = 4;
    private static final int EPISODE_MAPS = 9;
    private static final int EPISODES_WITH_A_CHART = 3;

    private static final Map<String, Tsv.Entry> ROWS = Tsv.read(StockMaps.class, "stock-maps.tsv").stream()
            .collect(Collectors.toMap(row -> row.text("map"), row -> row));

    private StockMaps() {}

    static boolean knows(String map) {
        return ROWS.containsKey(map);
    }

    /**
     * @param game every patch, the IWAD's included
     * @param own the patches that speak of this very map: the IWAD's do not, once a PWAD has replaced it
     */
    static MapInfoDraft draft(String map, Edition edition, Patch game, Patch own) {
        MapInfoDraft draft = new MapInfoDraft(map);
        Tsv.Entry row = ROWS.get(map);
        Tsv.Entry looks = row != null ? row : requireNonNull(ROWS.get(lookalike(map, edition)));
        Matcher episodic = EPISODE_MAP.matcher(looks.text("map"));
        draft.sky = looks.text("sky");
        draft.music = game.music(looks.text("music"));
        draft.storyMusic = game.music(episodic.matches() ? "D_VICTOR" : "D_READ_M");
        if (episodic.matches() && Integer.parseInt(episodic.group(1)) <= EPISODES_WITH_A_CHART) {
            draft.tallyPicture = "WIMAP" + (Integer.parseInt(episodic.group(1)) - 1);
        }
        draft.parSeconds = own.parSeconds(map).orElse(row == null ? 0 : row.number("par"));
        if (row != null) {
            draft.title = edition.string(own, row.text("title"))
                    .map(title -> PlainText.line(title).strip())
                    .filter(title -> !title.isEmpty())
                    .orElse(map);
            draft.titlePicture = row.text("picture");
            draft.next = row.text("next");
            draft.secretNext = row.text("secret");
            if (draft.next.isEmpty()) {
                draft.endAsDoomDoes(row.text("ending"));
            }
            draft.story = story(draft, row.text("story"), edition, game);
            draft.secretStory = story(draft, row.text("secretStory"), edition, game);
            addBosses(draft, row.text("bosses"));
        }
        return draft;
    }

    /** The picture that ends the episode which a map is in. */
    static String ending(String map) {
        Matcher episodic = EPISODE_MAP.matcher(map);
        return requireNonNull(ROWS.get(
                        episodic.matches() ? MapNames.of(wrap(episodic.group(1), DOOM1_EPISODES), 8) : "MAP30"))
                .text("ending");
    }

    /** A map beyond Doom's own borrows a sky and a song. */
    private static String lookalike(String map, Edition edition) {
        Matcher episodic = EPISODE_MAP.matcher(map);
        Matcher numbered = NUMBERED_MAP.matcher(map);
        if (episodic.matches()) {
            return MapNames.of(wrap(episodic.group(1), DOOM1_EPISODES), wrap(episodic.group(2), EPISODE_MAPS));
        }
        if (numbered.matches()) {
            return MapNames.of(wrap(numbered.group(1), DOOM2_MAPS));
        }
        return edition == Edition.DOOM ? "E1M1" : "MAP01";
    }

    private static int wrap(String number, int count) {
        return Math.floorMod(Integer.parseInt(number) - 1, count) + 1;
    }

    private static String story(MapInfoDraft draft, String cell, Edition edition, Patch game) {
        if (cell.isEmpty()) {
            return "";
        }
        String[] parts = cell.split(":", -1);
        draft.backdrop = game.string(parts[1]).orElse(parts[2]).toUpperCase(Locale.ROOT);
        return edition.string(game, parts[0]).orElse("");
    }

    private static void addBosses(MapInfoDraft draft, String cell) {
        for (String boss : cell.isEmpty() ? new String[0] : cell.split(" ", -1)) {
            String[] parts = boss.split(":", -1);
            draft.bossActions.add(new MapInfo.BossAction(
                    Integer.parseInt(parts[0]),
                    Integer.parseInt(parts[1]),
                    Integer.parseInt(parts[2]),
                    Mbf21Flags.NAMES.sum(parts[3])));
        }
    }
}
