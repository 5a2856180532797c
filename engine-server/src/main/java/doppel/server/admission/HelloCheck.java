package doppel.server.admission;

import doppel.common.Limits;
import doppel.common.Release;
import doppel.common.identity.PlayerKey;
import doppel.common.link.Link;
import doppel.common.text.PlainText;
import doppel.common.wire.Packet;

/** What a room and a relay both ask of whoever says hello. Each check throws a {@link Refusal}. */
public record HelloCheck(Packet.Hello hello, Link link) {
    public HelloCheck {
        Refusal.requireProtocol(hello.protocol());
    }

    /** Returns their name, as plain text. */
    public String require(String game, Release needed, Bans bans) {
        if (!hello.game().isEmpty() && !hello.game().equals(game)) {
            throw new Refusal(
                    Packet.Goodbye.Cause.VERSION_MISMATCH, "the room plays " + game + ", which is another game");
        }
        if (needed.isAfter(hello.release())) {
            throw new Refusal(Packet.Goodbye.Cause.VERSION_MISMATCH, tooOld(needed, hello.release()));
        }
        String name = PlainText.line(hello.name(), Limits.NAME_CHARACTERS);
        if (hello.name().codePointCount(0, hello.name().length()) > Limits.NAME_CHARACTERS || name.isEmpty()) {
            throw Refusal.denied("a name has from 1 to " + Limits.NAME_CHARACTERS + " characters");
        }
        if (!link.isLocal() && bans.covers(PlayerKey.text(hello.publicKey()), link.peer())) {
            throw Refusal.denied("you are banned from this server");
        }
        return name;
    }

    public static String tooOld(Release needed, Release theirs) {
        return "the room needs Doppel " + needed + " or later, and you have " + theirs;
    }
}
