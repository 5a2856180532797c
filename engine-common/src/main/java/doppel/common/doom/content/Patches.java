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

    static Patches read(List<Wad> base, List<Wad> additions, List<String> warnings) {
        Patch ofBase = read(base, warnings);
        Patch added = read(additions, warnings);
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

    private static Patch read(List<Wad> wads, List<String> warnings) {
        List<Patch> patches = new ArrayList<>();
        long bytes = 0;
        for (Wad wad : wads) {
            Warnings faults = new Warnings(wad.name() + ": " + Wad.PATCH_LUMP);
            for (Lump lump : wad.lumps()) {
                if (lump.namespace() == Namespace.GLOBAL && lump.name().equals(Wad.PATCH_LUMP)) {
                    bytes += lump.size();
                    if (bytes > Limits.DEFINITION_BYTES) {
                        throw new DoppelException(
                                lump + " takes the patches over the limit of " + Limits.DEFINITION_BYTES + " bytes");
                    }
                    patches.add(Patch.parse(TextFile.decode(lump.bytes()), faults));
                }
            }
            warnings.addAll(faults.list());
        }
        return Patch.merge(patches);
    }
}
