package doppel.cli.fuzz;

import java.util.Locale;
import java.util.function.Supplier;

/** Every parser of input that a stranger may have made. */
enum Parser {
    WAD(WadTarget::new),
    ARCHIVE(ArchiveTarget::new),
    MAP(MapTarget::new),
    UDMF(UdmfTarget::new),
    HEXEN_SPECIALS(HexenSpecialsTarget::new),
    UMAPINFO(UmapinfoTarget::new),
    MAPINFO(MapinfoTarget::new),
    MAP_RULES(MapRulesTarget::new),
    DEHACKED(DehackedTarget::new),
    PICTURE(PictureTarget::new),
    SOUND(SoundTarget::new),
    MUSIC(MusicTarget::new),
    SAVE(SaveTarget::new),
    WORLD(WorldTarget::new),
    DEMO(DemoTarget::new),
    TO_SERVER(ToServerTarget::new),
    TO_CLIENT(ToClientTarget::new);

    @SuppressWarnings("ImmutableEnumChecker") // A constructor has no state.
    private final Supplier<Target> maker;

    Parser(Supplier<Target> maker) {
        this.maker = maker;
    }

    static Parser named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    Target target() {
        return maker.get();
    }
}
