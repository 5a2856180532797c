package doppel.common.doom.content;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.patch.Dehacked;
import doppel.common.doom.patch.Patch;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.Warnings;
import doppel.common.text.TextFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game's DEHACKED patches merged: all of them, those of its PWADs alone, and the definitions that result. */
record Patches(Patch all, Patch added, Definitions definitions) {

    static Patches read(List<Wad> base, List<Wad> additions, Lumps lumps, List<String> warnings) {
        Patch ofBase = read(base, lumps, warnings);
        Patch added = read(additions, lumps, warnings);
        Patch all = Patch.merge(List.of(ofBase, added));
        String patched = Stream.concat(base.stream(), additions.stream())
                .filter(wad -> wad.has(Wad.PATCH_LUMP))
                .map(Wad::name)
                .collect(Collectors.joining(" + "));
        Warnings faults = new Warnings(patched + ": " + Wad.PATCH_LUMP);
        Definitions definitions =
                patched.isEmpty() ? Definitions.stock() : Dehacked.apply(Definitions.stock(), all, faults);
        warnings.addAll(faults.list());
        return new Patches(all, added, definitions);
    }

    private static Patch read(List<Wad> wads, Lumps lumps, List<String> warnings) {
        List<Patch> patches = new ArrayList<>();
        Reader reader = new Reader();
        for (Wad wad : wads) {
            Warnings faults = new Warnings(wad.name() + ": " + Wad.PATCH_LUMP);
            for (Lump lump : wad.lumps()) {
                if (lump.namespace() == Namespace.GLOBAL && lump.name().equals(Wad.PATCH_LUMP)) {
                    patches.add(Patch.parse(
                            reader.text(lump),
                            name -> wad.find(name)
                                    .or(() -> lumps.find(Namespace.GLOBAL, name))
                                    .map(reader::text),
                            faults));
                }
            }
            warnings.addAll(faults.list());
        }
        return Patch.merge(patches);
    }

    /** Counts a lump each time that it is read, since a short patch can include a long one over and over. */
    private static final class Reader {
        private long bytes;

        String text(Lump lump) {
            bytes += lump.size();
            if (bytes > Limits.PATCH_BYTES) {
                throw new DoppelException(
                        lump + " takes the patches over the limit of " + Limits.PATCH_BYTES + " bytes");
            }
            return TextFile.decode(lump.bytes());
        }
    }
}
