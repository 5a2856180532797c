package doppel.client.doom.audio;

import java.util.Optional;

/** Where sounds and music are stored. */
interface LumpSource {
    /** The bytes of the lump with an upper-case name. Any thread may ask. */
    Optional<byte[]> read(String name);
}
