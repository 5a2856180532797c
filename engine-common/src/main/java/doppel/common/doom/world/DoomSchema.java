package doppel.common.doom.world;

import doppel.common.doom.defs.Definitions;
import doppel.common.state.Schema;
import java.util.List;
import java.util.stream.Stream;

/** The tables, events and controls of the Doom game. */
public final class DoomSchema {
    public static final String GAME = "doom";

    public static final Schema SCHEMA = Schema.of(
            GAME,
            Definitions.TICS_PER_SECOND,
            Stream.concat(
                            Level.TABLES.stream(),
                            Stream.of(
                                    Match.LAYOUT,
                                    Player.LAYOUT,
                                    Thing.LAYOUT,
                                    Start.LAYOUT,
                                    BossTrigger.LAYOUT,
                                    Trail.LAYOUT,
                                    Dice.LAYOUT))
                    .toList(),
            List.of(SoundEvent.LAYOUT, EffectEvent.LAYOUT, MessageEvent.LAYOUT, ObituaryEvent.LAYOUT),
            Controls.ALL);

    private DoomSchema() {}
}
