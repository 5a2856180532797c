package doppel.common.doom.content;

import java.util.List;

/**
 * What a game says about one of its maps. Names are those of lumps, textures and maps that exist or have stand-ins; an
 * empty one means none.
 *
 * @param title as the automap shows it, such as {@code MAP01: Hydroelectric Plant}; never empty
 * @param titlePicture the title as a picture, for the tally
 * @param next the map after the normal exit; empty where the game ends
 * @param secretNext the same for the secret exit
 * @param parSeconds 0 for none
 * @param story shown after the tally of a normal exit
 * @param secretStory the same for the secret exit
 * @param endPicture shown where the game ends
 * @param tallyPicture the tally's backdrop
 * @param tally whether the tally is shown at all
 */
public record MapInfo(
        String name,
        String title,
        String titlePicture,
        String next,
        String secretNext,
        int parSeconds,
        String sky,
        String music,
        Story story,
        Story secretStory,
        String endPicture,
        String tallyPicture,
        boolean tally,
        List<BossAction> bossActions,
        Finale finale) {

    /** @param backdrop a flat to tile or else a picture */
    public record Story(String text, String backdrop, String music) {}

    /** When the last thing of a type (by its DEHACKED number) dies, a line special acts on the tag. */
    public record BossAction(int thingType, int special, int tag, int flag) {
        /** With no MBF21 flag, which would make any thing that has it the boss, in place of the type. */
        public BossAction(int thingType, int special, int tag) {
            this(thingType, special, tag, 0);
        }
    }

    public String next(boolean secret) {
        return secret ? secretNext : next;
    }

    public Story story(boolean secret) {
        return secret ? secretStory : story;
    }
}
