package doppel.server.replication;

import doppel.common.state.World;

/** A map as it is in its file. A client that shows its hash is sent only what differs from it. */
public record MapOrigin(World world, long hash) {
    public MapOrigin(World world) {
        this(world, world.hash());
    }
}
