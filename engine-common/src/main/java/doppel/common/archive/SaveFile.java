package doppel.common.archive;

import doppel.common.DoppelException;
import doppel.common.Limits;
import doppel.common.game.Setting;
import doppel.common.state.Audience;
import doppel.common.state.Layout;
import doppel.common.state.Moment;
import doppel.common.state.Reference;
import doppel.common.state.Schema;
import doppel.common.state.Table;
import doppel.common.state.World;
import doppel.common.text.PlainText;
import doppel.common.wire.Baseline;
import doppel.common.wire.MalformedException;
import doppel.common.wire.Packet;
import doppel.common.wire.RowDecoder;
import doppel.common.wire.WireIn;
import doppel.common.wire.WireOut;
import doppel.common.zip.ZipWalk;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Reads and writes {@code NAME.save.zip}: a baseline with one entry for each table. */
public final class SaveFile {
    public static final String ENDING = ".save.zip";

    static final String SCREENSHOT = "screenshot.jpg";
    static final String HEADER = "header.packets";

    private SaveFile() {}

    public static byte[] encode(SavedGame save, Optional<byte[]> screenshot) {
        return encode(save, metaOf(save, SaveLabel.NONE, Instant.now()), screenshot);
    }

    /** Writes a save where a user has asked for it. See {@link OutputFile} for what becomes of a file that is there. */
    public static void write(Path file, SavedGame save, Optional<byte[]> screenshot) {
        byte[] bytes = encode(save, screenshot);
        OutputFile.makeWayForSave(file, save.identity());
        AtomicFile.write(file, bytes);
    }

    public static Meta metaOf(SavedGame save, SaveLabel label, Instant created) {
        Schema schema = save.world().schema();
        return new Meta(
                Meta.Kind.SAVE,
                schema.game(),
                schema.ticsPerSecond(),
                save.identity(),
                created,
                save.setting(),
                Meta.playersOf(save.world()),
                save.frame(),
                save.frame(),
                true,
                save.room(),
                label);
    }

    public static byte[] encode(SavedGame save, Meta meta, Optional<byte[]> screenshot) {
        World world = save.world();
        Schema schema = world.schema();
        Map<String, byte[]> entries = new LinkedHashMap<>();
        entries.put(Meta.ENTRY, meta.toJson());
        screenshot.ifPresent(jpeg -> entries.put(SCREENSHOT, jpeg));
        entries.put(
                HEADER,
                new WireOut()
                        .counted(new Packet.Welcome(schema).encode())
                        .counted(new Packet.Offer(0, Reference.NONE, save.setting()).encode())
                        .counted(new Packet.Mark(new Moment(save.frame(), world.tic(), 0, false)).encode())
                        .toBytes());
        World empty = new World(schema);
        for (Table table : world.tables()) {
            WireOut out = new WireOut();
            Baseline.encode(empty.tables().get(table.index()), table, Audience.SERVER, out);
            entries.put(table.layout().name(), out.toBytes());
        }
        return ZipWriter.zip(entries);
    }

    /** Reads a save under the schema that it was written with. */
    public static SavedGame read(Path file) {
        return read(file, stored -> stored);
    }

    /** Reads a save into a game's present schema, matching tables and fields by name, to go on from it. */
    public static SavedGame read(Path file, Schema schema) {
        return read(
                file,
                stored -> StoredSchema.requireWhole(
                        stored, () -> read(file).world(), StoredSchema.requireGame(stored, schema)));
    }

    private static SavedGame read(Path file, UnaryOperator<Schema> choice) {
        try (GameArchive zip = GameArchive.open(file)) {
            Meta meta = zip.meta();
            if (meta.kind() != Meta.Kind.SAVE) {
                throw new DoppelException(file + " is a demo, not a save; `doppel demo fork` makes a save of one");
            }
            Schema stored = zip.decode(
                    HEADER, bytes -> Packets.first(bytes, Packet.Welcome.class).schema());
            Setting setting = zip.decode(
                    HEADER, bytes -> Packets.first(bytes, Packet.Offer.class).setting());
            Moment moment = zip.decode(
                    HEADER, bytes -> Packets.first(bytes, Packet.Mark.class).moment());
            World world = zip.decode(HEADER, unused -> new World(choice.apply(stored)));
            world.setTic(moment.tic());
            RowDecoder decoder = new RowDecoder(stored, world);
            for (Layout table : stored.tables()) {
                zip.decode(table.name(), bytes -> {
                    Packets.each(bytes, Packet.RowBlock.class, block -> decoder.apply(new WireIn(block.operations())));
                    return world;
                });
            }
            return new SavedGame(world, moment.frame(), setting, meta.identity(), meta.room());
        }
    }

    /** Reads every entry, so that any damage shows. */
    public static void verify(Path file) {
        read(file);
        try (GameArchive zip = GameArchive.open(file)) {
            zip.verify();
        }
    }

    /** The entries of a save that is held in memory. */
    static Map<String, byte[]> entries(byte[] file) {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        ZipWalk zip = ZipWalk.of(file, 0);
        long total = 0;
        for (ZipWalk.Entry entry = zip.next(); entry != null; entry = zip.next()) {
            total += entry.bytes().length;
            if (total > Limits.BULK_BYTES
                    || entries.size() > 2 * Limits.TABLES
                    || !PlainText.isFileName(entry.name())) {
                throw new MalformedException("the save is too large or has a stray entry");
            }
            entries.put(entry.name(), entry.bytes());
        }
        return entries;
    }
}
