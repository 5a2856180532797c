package doppel.common.doom.content;

import doppel.common.doom.defs.Tsv;
import java.util.List;
import java.util.function.Predicate;

/** The BFG Edition's MAP33, No Rest for the Living and SIGIL's episodes, which engines are expected to know. */
final class LaterMaps {
    private static final List<Tsv.Entry> ROWS = Tsv.read(LaterMaps.class, "later-maps.tsv");

    private LaterMaps() {}

    /**
     * @param file the name of the WAD that the map is from
     * @param exists whether the game has a lump or a texture of some name
     */
    static void applyTo(MapInfoDraft draft, String file, Predicate<String> exists) {
        String fileName = file.substring(file.lastIndexOf('/') + 1);
        ROWS.stream()
                .filter(row -> row.text("map").equals(draft.name))
                .filter(row -> row.text("file").isEmpty() || row.text("file").equalsIgnoreCase(fileName))
                // A pack that goes on to MAP34 has no secret map there.
                .filter(row -> !draft.following.equals("MAP34"))
                .findFirst()
                .ifPresent(row -> describe(draft, row, exists));
    }

    private static void describe(MapInfoDraft draft, Tsv.Entry row, Predicate<String> exists) {
        draft.endAsDoomDoes(row.text("ending"));
        draft.next = row.text("next");
        draft.secretNext = row.text("secret");
        draft.parSeconds = row.number("par") == 0 ? draft.parSeconds : row.number("par");
        draft.sky = exists.test(row.text("sky")) ? row.text("sky") : draft.sky;
        draft.music = exists.test(row.text("music")) ? row.text("music") : draft.music;
        if (row.text("file").isEmpty() && exists.test(row.text("picture"))) {
            draft.titlePicture = row.text("picture");
        }
        draft.story = "";
        draft.secretStory = "";
    }
}
