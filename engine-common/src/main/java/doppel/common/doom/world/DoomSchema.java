package doppel.common.doom.world;

import doppel.common.DoppelException;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.map.MapData;
import doppel.common.game.Setting;
import doppel.common.state.Schema;
import doppel.common.state.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tables, events and controls of the Doom game. */
public final class DoomSchema {
    public static final String GAME = "doom";

    public static final Schema SCHEMA = Schema.of(
            GAME,
            Definitions.TICS_PER_SECOND,
            Stream.of(
                            // The first table is the cheapest to send changes of.
                            List.of(Thing.LAYOUT, Player.LAYOUT),
                            Level.TABLES,
                            List.of(
                                    Match.LAYOUT,
                                    Start.LAYOUT,
                                    BossTrigger.LAYOUT,
                                    PositionHistory.LAYOUT,
                                    Dice.LAYOUT,
                                    PlayerExtras.LAYOUT,
                                    Agenda.LAYOUT,
                                    Vote.LAYOUT,
                                    TeamFlag.LAYOUT,
                                    FollowedView.LAYOUT))
                    .flatMap(List::stream)
                    .toList(),
            List.of(
                    SoundEvent.LAYOUT,
                    EffectEvent.LAYOUT,
                    MessageEvent.LAYOUT,
                    ObituaryEvent.LAYOUT,
                    AnnouncementEvent.LAYOUT),
            Controls.ALL);

    private DoomSchema() {}

    /** That of a setting's map, if this machine has all its files. */
    public static Optional<World> origin(Library library, Setting setting) {
        try {
            Library.Found found = library.find(setting.content(), setting.map());
            return found.missing().isEmpty()
                    ? Optional.of(origin(found.content().map(setting.map())))
                    : Optional.empty();
        } catch (DoppelException unreadable) {
            // The whole map is sent instead.
            return Optional.empty();
        }
    }

    /** A world that holds a map and nothing else, which peers who both have the map build alike. */
    public static World origin(MapData map) {
        World world = new World(SCHEMA);
        Level.write(map.origin().orElse(map), world);
        return world;
    }
}
