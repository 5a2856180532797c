package doppel.common.doom.content;

import doppel.common.Limits;
import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Wad;
import doppel.common.doom.wad.Warnings;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The TEXTURE1 and TEXTURE2 lumps of every file, each read with the PNAMES in force there. A later definition replaces
 * an earlier one, and none is lost: a PWAD's list was made for id's IWAD, and lacks what Freedoom's maps need.
 */
final class TextureTable {
    private static final int NAME_BYTES = 8;
    private static final int HEADER_BYTES = 22;
    private static final int PATCH_BYTES = 10;

    private final Map<String, TextureDefinition> textures = new LinkedHashMap<>();
    private final List<List<String>> namesByWad = new ArrayList<>();

    TextureTable(List<Wad> wads, List<String> warnings) {
        List<String> patchNames = List.of();
        for (Wad wad : wads) {
            Warnings faults = new Warnings(wad.name());
            Optional<Lump> ownNames = wad.find("PNAMES");
            patchNames = ownNames.isPresent() ? patchNames(ownNames.get(), faults) : patchNames;
            Map<String, TextureDefinition> own = new LinkedHashMap<>();
            for (String lumpName : List.of("TEXTURE1", "TEXTURE2")) {
                Optional<Lump> lump = wad.find(lumpName);
                if (lump.isPresent()) {
                    read(lump.get(), patchNames, own, faults);
                }
            }
            textures.putAll(own);
            namesByWad.add(List.copyOf(own.keySet()));
            warnings.addAll(faults.list());
        }
    }

    Map<String, TextureDefinition> textures() {
        return Collections.unmodifiableMap(textures);
    }

    List<List<String>> namesByWad() {
        return namesByWad;
    }

    private static List<String> patchNames(Lump lump, Warnings faults) {
        ByteBuffer data = dataOf(lump);
        String[] names = new String[count(lump, data, NAME_BYTES, faults)];
        for (int i = 0; i < names.length; i++) {
            names[i] = Lump.nameAt(data, Integer.BYTES + i * NAME_BYTES);
        }
        return List.of(names);
    }

    private static ByteBuffer dataOf(Lump lump) {
        lump.requireAtMost(Limits.DEFINITION_BYTES);
        return lump.data();
    }

    /** The count at the head of a lump, cut down to what fits in it. */
    private static int count(Lump lump, ByteBuffer data, int entryBytes, Warnings faults) {
        int stated = data.limit() < Integer.BYTES ? -1 : data.getInt(0);
        int fitting = Math.max(0, data.limit() - Integer.BYTES) / entryBytes;
        if (stated < 0 || stated > fitting) {
            faults.add(lump.name() + " is damaged: it counts more entries than it holds");
        }
        return stated < 0 ? 0 : Math.min(stated, fitting);
    }

    private static void read(Lump lump, List<String> patchNames, Map<String, TextureDefinition> into, Warnings faults) {
        ByteBuffer data = dataOf(lump);
        int count = count(lump, data, Integer.BYTES, faults);
        // Entries that overlap could otherwise describe far more than the lump holds.
        long bytesLeft = 2L * data.limit();
        for (int i = 0; i < count; i++) {
            int at = data.getInt(Integer.BYTES + i * Integer.BYTES);
            int patches = at < 0 || at > data.limit() - HEADER_BYTES ? -1 : data.getShort(at + 20);
            int bytes = HEADER_BYTES + patches * PATCH_BYTES;
            if (patches < 0 || bytes > data.limit() - at || bytes > bytesLeft) {
                faults.add("outside", lump.name() + " is damaged: texture " + i + " lies outside it");
                continue;
            }
            bytesLeft -= bytes;
            TextureDefinition texture = texture(data, at, patches, patchNames);
            if (texture.width() > 0 && texture.height() > 0) {
                into.putIfAbsent(texture.name(), texture);
            } else {
                faults.add("no size", "texture " + texture.name() + " has no size");
            }
        }
    }

    private static TextureDefinition texture(ByteBuffer data, int at, int patchCount, List<String> patchNames) {
        TextureDefinition.Patch[] patches = new TextureDefinition.Patch[patchCount];
        for (int i = 0; i < patchCount; i++) {
            int patch = at + HEADER_BYTES + i * PATCH_BYTES;
            int number = Short.toUnsignedInt(data.getShort(patch + 4));
            String name = number < patchNames.size() ? patchNames.get(number) : "";
            patches[i] = new TextureDefinition.Patch(name, data.getShort(patch), data.getShort(patch + 2));
        }
        return new TextureDefinition(
                Lump.nameAt(data, at), data.getShort(at + 12), data.getShort(at + 14), List.of(patches));
    }
}
