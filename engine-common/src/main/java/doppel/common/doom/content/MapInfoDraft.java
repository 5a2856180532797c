package doppel.common.doom.content;

import doppel.common.doom.content.MapInfo.BossAction;
import doppel.common.doom.content.MapInfo.Story;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A {@link MapInfo} while Doom's defaults, patches and UMAPINFO each have their say. */
final class MapInfoDraft {
    final String name;
    String title;
    String titlePicture = "";
    String next = "";
    String secretNext = "";
    /** The next in the list of maps, whatever this one leads to. */
    String following = "";

    int parSeconds;
    String sky = "SKY1";
    String music = "";
    String story = "";
    String secretStory = "";
    String backdrop = "FLOOR4_8";
    String storyMusic = "";
    String endPicture = "";
    String tallyPicture = "INTERPIC";
    Finale finale = Finale.PICTURE;
    boolean tally = true;
    final List<BossAction> bossActions = new ArrayList<>();

    MapInfoDraft(String name) {
        this.name = name;
        title = name;
    }

    void endWith(Finale ending) {
        endWith(ending.picture());
        finale = ending;
    }

    void endWith(String picture) {
        next = "";
        endPicture = picture;
        finale = Finale.PICTURE;
    }

    /** By its picture, as the tables of known maps name an ending. */
    void endAsDoomDoes(String picture) {
        endWith(picture);
        finale = Arrays.stream(Finale.values())
                .filter(ending -> ending.picture().equals(picture))
                .findFirst()
                .orElse(Finale.PICTURE);
    }

    MapInfo finish() {
        return new MapInfo(
                name,
                title,
                titlePicture,
                next,
                secretNext.isEmpty() ? next : secretNext,
                parSeconds,
                sky,
                music,
                new Story(story, backdrop, storyMusic),
                new Story(secretStory, backdrop, storyMusic),
                endPicture,
                tallyPicture,
                tally,
                List.copyOf(bossActions),
                finale);
    }
}
