package doppel.common.doom.wad;

import doppel.common.DoppelException;
import doppel.common.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a WAD's directory, and checks that every lump lies inside the file. */
public final class WadReader {
    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;

    private static final Map<String, Namespace> MARKED = Map.of(
            "F", Namespace.FLATS,
            "FF", Namespace.FLATS,
            "S", Namespace.SPRITES,
            "SS", Namespace.SPRITES,
            "TX", Namespace.TEXTURES,
            "C", Namespace.COLORMAPS,
            "CC", Namespace.COLORMAPS);

    private final String name;
    private final ByteBuffer file;
    private final List<Lump> lumps = new ArrayList<>();
    private Namespace namespace = Namespace.GLOBAL;

    private WadReader(String name, ByteBuffer file) {
        this.name = name;
        this.file = file.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    public static Wad read(String name, ByteBuffer file) {
        return new WadReader(name, file).read();
    }

    private Wad read() {
        DataFormat kind = DataFormat.of(file);
        if (kind != DataFormat.WAD) {
            throw kind.refusal(name);
        }
        if (file.limit() < HEADER_BYTES) {
            throw damaged("it ends inside its header");
        }
        long count = Integer.toUnsignedLong(file.getInt(4));
        long directory = Integer.toUnsignedLong(file.getInt(8));
        if (count > 0 && (directory < HEADER_BYTES || directory + count * ENTRY_BYTES > file.limit())) {
            throw damaged("its directory of " + count + " lumps at byte " + directory + " does not fit in its "
                    + file.limit() + " bytes");
        }
        if (count > Limits.WAD_LUMPS) {
            throw new DoppelException(name + " is over the limit of " + Limits.WAD_LUMPS + " lumps");
        }
        for (int i = 0; i < count; i++) {
            readEntry((int) directory + i * ENTRY_BYTES);
        }
        return new Wad(name, file.get(0) == 'I', List.copyOf(lumps));
    }

    private void readEntry(int at) {
        int size = file.getInt(at + 4);
        // Tools leave any offset in an empty lump.
        int offset = size == 0 ? 0 : file.getInt(at);
        String lumpName = Lump.nameAt(file, at + 8);
        if (size < 0 || offset < 0 || (long) offset + size > file.limit()) {
            throw damaged("lump " + lumpName + " lies outside its " + file.limit() + " bytes");
        }
        if (followMarker(lumpName)) {
            return;
        }
        // A map may start after a missing end marker.
        if (size > 0 && (lumpName.equals("THINGS") || lumpName.equals("TEXTMAP"))) {
            namespace = Namespace.GLOBAL;
        }
        // An empty lump is neither flat nor sprite.
        ByteBuffer whole = file;
        lumps.add(new Lump(
                lumpName, size == 0 ? Namespace.GLOBAL : namespace, size, name, () -> whole.slice(offset, size)));
    }

    /** Either spelling of an end closes either spelling of its start, as in FF_START ... F_END. */
    private boolean followMarker(String lumpName) {
        boolean start = lumpName.endsWith("_START");
        if (!start && !lumpName.endsWith("_END")) {
            return false;
        }
        Namespace marked = MARKED.get(lumpName.substring(0, lumpName.lastIndexOf('_')));
        if (marked != null && start) {
            namespace = marked;
        } else if (marked == namespace || lumpName.equals("P_START") || lumpName.equals("PP_START")) {
            namespace = Namespace.GLOBAL;
        }
        return marked != null;
    }

    private DoppelException damaged(String how) {
        return new DoppelException(name + " is damaged or cut short: " + how);
    }
}
