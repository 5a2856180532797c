package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.Release;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.SchemaMatch;
import java.util.function.Supplier;

/** Checks that a file's schema is one that this build can play, or go on from. */
final class StoredSchema {
    private StoredSchema() {}

    /** Refuses to go on from a later release's world if that would lose some of it. A game may drop its own earlier fields. */
    static Schema requireWhole(Schema stored, Supplier<World> world, Schema own) {
        Release release = stored.release();
        if (release.isAfter(Release.CURRENT)) {
            SchemaMatch.lostState(world.get(), own).ifPresent(lost -> {
                throw new DoppelException("it is from Doppel " + release + " and has " + lost + ", which Doppel "
                        + Release.CURRENT + " would lose; update Doppel to go on from it");
            });
        }
        return own;
    }

    static Schema requireGame(Schema stored, Schema own) {
        if (!stored.game().equals(own.game())) {
            throw new DoppelException("it is of the game " + stored.game() + ", not " + own.game());
        }
        return own;
    }
}
