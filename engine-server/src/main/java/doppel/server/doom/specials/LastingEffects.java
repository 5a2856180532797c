package doppel.server.doom.specials;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.content.Content;
import doppel.common.doom.content.TextureDefinition;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.specials.HexenSectorTypes;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineAction.Door;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.LineSpecials;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.defs.specials.TargetHeight;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.world.BossTrigger;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Level;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Marker;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Plane;
import doppel.common.doom.world.Sector;
import doppel.common.doom.world.Sector.Force;
import doppel.common.doom.world.Side;
import doppel.common.math.Angles;
import doppel.common.math.Fixed;
import doppel.common.state.Rows;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what a new map's specials do with no trigger, and what they will need of the art later. */
final class LastingEffects {
    private static final int SECOND = Definitions.TICS_PER_SECOND;
    private static final Door CLOSES_LATER = new Door(Door.Kind.CLOSE, Fixed.of(2), 0);
    private static final Door OPENS_LATER = new Door(Door.Kind.OPEN_CLOSE, Fixed.of(2), 150);
    private static final int CLOSING_DELAY_TICS = 30 * SECOND;
    private static final int OPENING_DELAY_TICS = 5 * 60 * SECOND;

    private static final int MISSING_TEXTURE_HEIGHT = 128;

    /** Wind and currents push by a 128th of their line's length. */
    private static final int PUSH_PER_UNIT = Fixed.ONE / 128;

    private final Level level;
    private final Match match;
    private final Content content;
    private final Lights lights;
    private final Doors doors;
    private final Scrollers scrollers;
    private final Switches switches;

    LastingEffects(
            DoomWorld doom, Content content, Lights lights, Doors doors, Scrollers scrollers, Switches switches) {
        level = doom.level();
        match = doom.match();
        this.content = content;
        this.lights = lights;
        this.doors = doors;
        this.scrollers = scrollers;
        this.switches = switches;
    }

    void run(IntPredicate appears, Rows<BossTrigger> bossTriggers) {
        for (Marker marker : level.markers()) {
            if (!appears.test(marker.flags())) {
                level.markers().remove(marker);
            }
        }
        level.sectors().forEach(this::setUp);
        level.lines().forEach(this::setUp);
        for (BossTrigger trigger : bossTriggers) {
            measureTextures(LineSpecials.of(trigger.special()), level.sectorsTagged(trigger.tag()).stream());
        }
    }

    private void setUp(Sector sector) {
        lights.setUp(sector);
        setUpHexenType(sector);
        int kind = SectorSpecials.kind(sector.special());
        if (kind == SectorSpecials.CLOSES_LATER) {
            doors.start(sector, CLOSES_LATER, CLOSING_DELAY_TICS);
        } else if (kind == SectorSpecials.OPENS_LATER) {
            doors.start(sector, OPENS_LATER, OPENING_DELAY_TICS);
        }
    }

    private static void setUpHexenType(Sector sector) {
        HexenSectorTypes.Drift drift = HexenSectorTypes.drift(sector.special());
        if (drift != null) {
            sector.addScroll(
                    Plane.FLOOR,
                    -Fixed.multiply(drift.scroll(), Angles.cosine(drift.direction())),
                    Fixed.multiply(drift.scroll(), Angles.sine(drift.direction())));
        } else if (HexenSectorTypes.own(sector.special()) == HexenSectorTypes.ICE) {
            sector.setFriction(HexenSectorTypes.ICE_FRICTION);
        }
    }

    private void setUp(Line line) {
        LineSpecial special = line.meaning();
        if (special == null) {
            return;
        }
        if (special.trigger() == Trigger.SWITCH || special.trigger() == Trigger.GUN) {
            switches.setUp(line, content.switches());
        }
        List<Sector> tagged = level.sectorsTagged(line.tag());
        LineAction action = special.action();
        if (action instanceof LineAction.Scroll scroll) {
            scrollers.setUp(line, scroll);
        } else if (action instanceof LineAction.Transfer transfer) {
            if (transfer.property() == LineAction.Transfer.Property.TRANSLUCENCY) {
                (line.tag() == 0 ? List.of(line) : level.linesTagged(line.tag())).forEach(Line::makeTranslucent);
            }
            tagged.forEach(sector -> transfer(transfer, line, sector));
        }
        measureTextures(special, Stream.concat(tagged.stream(), Stream.ofNullable(line.backSector())));
    }

    private void measureTextures(@Nullable LineSpecial special, Stream<Sector> sectors) {
        if (special != null
                && special.action() instanceof LineAction.Shift shift
                && shift.target() == TargetHeight.SHORTEST_TEXTURE) {
            Plane plane = shift.ceiling() ? Plane.CEILING : Plane.FLOOR;
            sectors.forEach(sector -> sector.setShortestTexture(plane, shortestTexture(sector, plane)));
        }
    }

    private void transfer(LineAction.Transfer transfer, Line line, Sector sector) {
        int amount = transfer.amount();
        int dx = (int) ((amount == 0 ? line.dx() : (long) amount * Angles.cosine(transfer.angle())) >> Fixed.BITS);
        int dy = (int) ((amount == 0 ? line.dy() : (long) amount * Angles.sine(transfer.angle())) >> Fixed.BITS);
        int length = amount == 0 ? Fixed.saturate(Fixed.roughDistance(dx, dy)) : amount;
        switch (transfer.property()) {
            case FLOOR_LIGHT -> sector.setLightSource(Plane.FLOOR, line.frontSector());
            case CEILING_LIGHT -> sector.setLightSource(Plane.CEILING, line.frontSector());
            case HEIGHTS -> sector.setHeightLine(line);
            case SKY -> sector.setSkyLine(line.slot());
            // Boom's scale, on which a line of 100 units gives about the usual friction.
            case FRICTION -> sector.setFriction(Math.min(Fixed.ONE, 0xD000 + 0x1EB8 * length / 128));
            case WIND -> sector.addForce(Force.WIND, dx * PUSH_PER_UNIT, dy * PUSH_PER_UNIT);
            case CURRENT -> sector.addForce(Force.CURRENT, dx * PUSH_PER_UNIT, dy * PUSH_PER_UNIT);
            case POINT_PUSH ->
                level.markers().stream()
                        .filter(marker -> marker.type() != Marker.DESTINATION)
                        .filter(marker -> level.sectorAt(marker.x(), marker.y()).equals(sector))
                        .findFirst()
                        .ifPresent(marker -> marker.setStrength(marker.strength() + length));
            case TRANSLUCENCY -> {}
        }
    }

    private int shortestTexture(Sector sector, Plane plane) {
        Side.Part part = plane == Plane.FLOOR ? Side.Part.LOWER : Side.Part.UPPER;
        return level.border(sector).stream()
                .filter(line -> line.back() != null)
                .flatMap(line -> Stream.of(line.front(), requireNonNull(line.back())))
                .map(side -> side.texture(part))
                .filter(name -> !name.isEmpty() || match.has(Quirk.DOOM_SEARCHES))
                .mapToInt(this::height)
                .reduce(Heights.LIMIT, Math::min);
    }

    /** Where Doom counts a side with no texture, it takes the first of its list, which is taller in the first game. */
    private int height(String texture) {
        if (texture.isEmpty()) {
            return Fixed.of(content.textures().containsKey("AASTINKY") ? 72 : 64);
        }
        TextureDefinition definition = content.textures().get(texture);
        return Fixed.of(definition == null ? MISSING_TEXTURE_HEIGHT : definition.height());
    }
}
