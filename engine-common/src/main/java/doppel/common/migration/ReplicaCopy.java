package doppel.common.migration;

import doppel.common.Internal;
import doppel.common.archive.GameIdentity;
import doppel.common.archive.RoomNote;
import doppel.common.archive.SavedGame;
import doppel.common.game.Setting;
import doppel.common.state.Schema;
import doppel.common.state.World;
import doppel.common.wire.Baseline;
import doppel.common.wire.Bytes;
import doppel.common.wire.Migration;
import doppel.common.wire.Packet;
import doppel.common.wire.WireIn;

/** The receiving end of a replica: every field of one whole tic, as the host has sent it. */
@Internal
public record ReplicaCopy(World world, Setting setting, Schema sent, int frame, Migration.Progress progress) {

    public static ReplicaCopy of(Migration.ReplicaStart start, Schema sent, Schema own) {
        return applied(Bytes.inflate(start.deflated()), new World(own), start.setting(), sent);
    }

    /** This changes the world, so if it fails the copy is of no more use. */
    ReplicaCopy after(Migration.ReplicaStep step) {
        return applied(step.packets(), world, setting, sent);
    }

    private static ReplicaCopy applied(byte[] packets, World world, Setting setting, Schema sent) {
        int frame = Baseline.apply(packets, sent, world).frame();
        // Only a commit lets go of texts that no row holds.
        world.commit();
        // Version 1.0 tells no progress, and every frame then counts as played.
        Migration.Progress progress = Packet.decode(new WireIn(packets).counted()) instanceof Migration.Progress told
                ? told
                : new Migration.Progress(frame, false);
        return new ReplicaCopy(world, setting, sent, frame, progress);
    }

    /** For a host that goes on at a later frame number. */
    ReplicaCopy atFrame(int later) {
        return new ReplicaCopy(world, setting, sent, later, progress);
    }

    public SavedGame toSave(String lineage) {
        return new SavedGame(world, frame, setting, new GameIdentity(lineage, progress.playedTics()), RoomNote.NONE);
    }
}
