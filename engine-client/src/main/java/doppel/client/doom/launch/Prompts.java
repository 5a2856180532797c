package doppel.client.doom.launch;

/** What the player is asked and shown on the way into a game. It is called off the window's thread. */
public interface Prompts {
    /** Waits for the player to choose, and says whether they chose the first answer. */
    boolean ask(String title, String question, String yes, String no);

    /** The same where agreeing is safe and usual, so that Enter agrees. */
    boolean suggest(String title, String question, String yes, String no);

    /** Waits for the player to type a password. Going back gives up. */
    String askPassword(String reason);

    /**
     * Throws a {@link doppel.common.DoppelException} if the player has given up.
     *
     * @param share from 0 to 1
     */
    void progress(String step, double share);
}
