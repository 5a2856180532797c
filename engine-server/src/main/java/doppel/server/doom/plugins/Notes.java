package doppel.server.doom.plugins;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.world.DoomWorld;
import doppel.common.state.Reference;
import java.util.Map;

/** The notes of plug-ins, which the {@link Agenda} keeps. Each is of a seat, or of none for the match's own. */
record Notes(DoomWorld doom) {
    private static final int MOST = 1024;

    String read(int seat, String key) {
        return doom.agenda().notes().getOrDefault(seat + " " + key, "");
    }

    void write(int seat, String key, String text) {
        Map<String, String> notes = doom.agenda().notes();
        notes.keySet().removeIf(this::isOfAForgottenSeat);
        notes.compute(seat + " " + key, (same, old) -> text.isEmpty() ? null : text);
        if (key.isEmpty()
                || key.contains("=")
                || key.length() + text.length() > Limits.CHAT_CHARACTERS
                || notes.size() > MOST) {
            throw new DoppelException(
                    "a match takes " + MOST + " notes, each with a key that has no equals sign, and of up to "
                            + Limits.CHAT_CHARACTERS + " characters in all");
        }
        doom.agenda().setNotes(notes);
    }

    private boolean isOfAForgottenSeat(String name) {
        return !name.startsWith(Reference.NONE + " ")
                && doom.seats().find(Integer.parseInt(name.substring(0, name.indexOf(' ')))) == null;
    }
}
