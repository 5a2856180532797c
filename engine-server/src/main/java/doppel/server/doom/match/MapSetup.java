package doppel.server.doom.match;

import doppel.common.DoppelException;
import doppel.common.doom.content.MapInfo;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.MapData.ThingData;
import doppel.common.doom.map.MapFlags;
import doppel.common.doom.patch.PatchRelease;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Marker;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Match.Figure;
import doppel.common.doom.world.Match.Label;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.PlayerColour;
import doppel.common.doom.world.Start;
import doppel.common.doom.world.Thing;
import doppel.common.math.Angles;
import doppel.server.doom.actors.Population;
import doppel.server.doom.items.Items;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Fills a new world with what a map places, for the skill and the mode in force. */
public final class MapSetup {
    private final DoomWorld doom;
    private final Predicate<ThingDef> wanted;
    private final Match match;
    private final Dice dice;
    private final Population population;
    private final Items items;

    public MapSetup(DoomWorld doom, Predicate<ThingDef> wanted, Population population, Items items) {
        this.doom = doom;
        this.wanted = wanted;
        this.match = doom.match();
        this.dice = doom.dice();
        this.population = population;
        this.items = items;
    }

    public void describe(MapInfo info) {
        match.setLabel(Label.MAP, info.name());
        match.setLabel(Label.TITLE, info.title());
        match.setLabel(Label.TITLE_PICTURE, info.titlePicture());
        match.setLabel(Label.TALLY_PICTURE, info.tallyPicture());
        match.setLabel(Label.SKY, info.sky());
        match.setLabel(Label.MUSIC, info.music());
        match.setFigure(Figure.PAR_SECONDS, info.parSeconds());
        match.setFigure(Figure.START_TIC, doom.tic());
        match.setFigure(
                Figure.MONSTERS_TELEFRAG,
                info.name().equals("MAP30") && !match.has(Quirk.NO_MONSTER_TELEFRAGS) ? 1 : 0);
        info.bossActions()
                .forEach(boss -> doom.bossTriggers()
                        .create()
                        .describe(boss.thingType(), boss.special(), boss.tag(), boss.flag()));
    }

    /** Refuses a map that nobody could enter. */
    static void requireStart(MapData map) {
        if (map.things().stream()
                .noneMatch(data -> data.isCoopStart() || data.isDeathmatchStart() || data.isTeamStart())) {
            throw new DoppelException(map.name() + " has no player start, for co-op or for deathmatch");
        }
    }

    public void populate(MapData map) {
        requireStart(map);
        Map<Integer, ThingData> coopStarts = new TreeMap<>();
        for (ThingData data : map.things()) {
            if (data.isCoopStart()) {
                // Of several starts for one player the last counts, and the others are dolls.
                ThingData earlier = coopStarts.put(data.type(), data);
                if (earlier != null && (data.type() == 1 || hasCoopThings())) {
                    placeDoll(earlier);
                }
            } else if (data.laterPlayer() != 0 && doom.definitions().placedAs(data.type()) == null) {
                coopStarts.put(data.laterPlayer(), data);
            } else if (data.isDeathmatchStart()) {
                addStart(Start.DEATHMATCH, data);
            } else if (!Marker.covers(data.type()) && appears(data.flags())) {
                place(data);
            }
        }
        coopStarts.forEach(this::addStart);
        if (match.has(ModeTrait.TEAMS) || doom.starts().count() == 0) {
            map.things().stream().filter(ThingData::isTeamStart).forEach(data -> addStart(data.type(), data));
        }
        if (match.has(ModeTrait.FLAGS)) {
            FlagRules.plant(map, doom);
        }
        match.setFigure(Figure.TOTAL_SECRETS, (int) map.sectors().stream()
                .filter(sector -> SectorSpecials.isSecret(sector.special()))
                .count());
    }

    /** Whether a thing with these flags is in this game. */
    public boolean appears(int flags) {
        int skill = match.skill() <= 2 ? MapFlags.EASY : match.skill() == 3 ? MapFlags.MEDIUM : MapFlags.HARD;
        int known = match.has(Quirk.NO_BOOM_MAPS) ? flags & MapFlags.DOOM_THING_BITS : flags;
        return (known & skill) != 0 && (known & excludingFlag()) == 0;
    }

    private int excludingFlag() {
        if (match.has(ModeTrait.RIVALS)) {
            return MapFlags.NOT_DEATHMATCH;
        }
        return hasCoopThings() ? MapFlags.NOT_COOP : MapFlags.NOT_SINGLE;
    }

    private boolean hasCoopThings() {
        return match.has(DoomOptions.MULTIPLAYER_THINGS) && !match.has(ModeTrait.RIVALS);
    }

    /** Its colour says whose it is, as Doom's four players each have their own. */
    private void placeDoll(ThingData start) {
        population
                .place(Types.PLAYER, start.x(), start.y(), start.angle())
                .setColour(PlayerColour.ALL.get(start.type() - 1));
    }

    private boolean isUnwantedWeapon(ThingData data, ThingDef def) {
        return (data.flags() & MapFlags.NOT_SINGLE) != 0
                && hasCoopThings()
                && match.has(DoomOptions.NO_EXTRA_WEAPONS)
                && items.isWeapon(def);
    }

    private void addStart(int number, ThingData data) {
        doom.starts().create().describe(number, data.x(), data.y(), facing(data));
    }

    /** Doom has things face one of eight ways. */
    private static int facing(ThingData data) {
        return data.angle() & -Angles.DEGREES_45;
    }

    private void place(ThingData data) {
        ThingDef def = doom.definitions().placedAs(data.type());
        if (def == null
                || (def.isMonster() && match.has(DoomOptions.NO_MONSTERS))
                || (def.has(Flags.NOTDMATCH) && match.has(ModeTrait.RIVALS))
                || !wanted.test(def)
                || isUnwantedWeapon(data, def)) {
            return;
        }
        Thing thing = population.place(def.number(), data.x(), data.y(), facing(data));
        if ((data.flags() & MapFlags.AMBUSH) != 0) {
            thing.setFlag(Flags.AMBUSH, true);
        }
        if ((data.flags() & MapFlags.FRIEND) != 0 && def.isMonster() && !match.has(Quirk.NO_FRIEND_FLAG)) {
            population.setFriend(thing, true);
        }
        if (thing.has(Flags.FRIEND) || PatchRelease.isLaterType(def.number())) {
            match.setFigure(Figure.MBF_THINGS, 1);
        }
        int firstTics = doom.definitions().animations().tics(def.spawnFrame());
        if (firstTics > 0) {
            population.animator().hasten(thing, dice.below(firstTics));
        }
        match.add(Figure.TOTAL_ITEMS, def.has(Flags.COUNTITEM) ? 1 : 0);
    }
}
