package doppel.common.doom.wad;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes small WADs and ZIPs for tests. */
public final class WadBuilder {
    private final List<Map.Entry<String, byte[]>> lumps = new ArrayList<>();
    private String signature = "PWAD";

    /** An IWAD with just enough to be taken for a whole game. */
    public static WadBuilder iwad() {
        WadBuilder wad = new WadBuilder().lump("PLAYPAL", new byte[768]).lump("PNAMES", new byte[4]);
        wad.marker("S_START").lump("NONEA0", new byte[1]).marker("S_END");
        wad.signature = "IWAD";
        return wad;
    }

    public WadBuilder lump(String name, byte[] data) {
        lumps.add(Map.entry(name, data));
        return this;
    }

    public WadBuilder lump(String name, String text) {
        return lump(name, text.getBytes(UTF_8));
    }

    public WadBuilder marker(String name) {
        return lump(name, new byte[0]);
    }

    /** A marker, and the lumps that follow it. */
    public WadBuilder map(String name, Map<String, byte[]> mapLumps) {
        marker(name);
        mapLumps.forEach(this::lump);
        return this;
    }

    public byte[] bytes() {
        int dataBytes = lumps.stream().mapToInt(lump -> lump.getValue().length).sum();
        ByteBuffer out = ByteBuffer.allocate(12 + dataBytes + 16 * lumps.size()).order(ByteOrder.LITTLE_ENDIAN);
        out.put(signature.getBytes(UTF_8)).putInt(lumps.size()).putInt(12 + dataBytes);
        lumps.forEach(lump -> out.put(lump.getValue()));
        int offset = 12;
        for (Map.Entry<String, byte[]> lump : lumps) {
            out.putInt(offset).putInt(lump.getValue().length).put(name(lump.getKey(), 8));
            offset += lump.getValue().length;
        }
        return out.array();
    }

    public Wad read() {
        return WadReader.read("test.wad", ByteBuffer.wrap(bytes()));
    }

    public Path writeTo(Path file) {
        return write(file, bytes());
    }

    public static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static byte[] name(String name, int fieldBytes) {
        return Arrays.copyOf(name.getBytes(UTF_8), fieldBytes);
    }

    public static byte[] zip(Map<String, byte[]> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry :
                    new TreeMap<>(entries).descendingMap().entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static Path write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.getParent());
            return Files.write(file, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
