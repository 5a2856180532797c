package doppel.server.doom.items;

import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Sounds;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.Types;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.server.doom.actors.EventEmitter;
import doppel.server.doom.actors.Population;
import doppel.server.doom.items.Pickup.Kind;
import doppel.server.doom.items.Pickup.Offer;
import doppel.server.doom.plugins.Referee;
import java.util.List;
import java.util.function.BiConsumer;

/** Hands players what they touch, and decides what becomes of the item. */
public final class Items {
    private static final int RESPAWN_TICS = 30 * Definitions.TICS_PER_SECOND;
    private static final int BONUS_TINT = 6;
    private static final int MAX_BONUS_TINT = 32;
    private static final int BADLY_HURT = 25;

    /** The deadline of an item that comes back when someone next needs it. */
    private static final int ON_DEMAND = Integer.MAX_VALUE;

    /** What comes with a weapon that stays. */
    private static final int CLIPS_FOR_RIVALS = 5;

    private static final int CLIPS_FOR_ALLIES = 2;

    private final DoomWorld doom;
    private final Referee referee;
    private final Match match;
    private final Population population;
    private final EventEmitter emitter;
    private final PickupTable catalogue;
    private BiConsumer<Player, Thing> taken = (player, item) -> {};

    public Items(DoomWorld doom, Referee referee, Inventory inventory, Population population, EventEmitter emitter) {
        this.doom = doom;
        this.referee = referee;
        this.match = doom.match();
        this.population = population;
        this.emitter = emitter;
        this.catalogue =
                new PickupTable(doom, match.has(ModeTrait.RIVALS) ? CLIPS_FOR_RIVALS : CLIPS_FOR_ALLIES, inventory);
    }

    public boolean isWeapon(ThingDef def) {
        Pickup pickup =
                catalogue.find(doom.definitions().frame(def.spawnFrame()).sprite());
        return def.has(Flags.SPECIAL) && pickup != null && pickup.kind() == Pickup.Kind.WEAPON;
    }

    public void onTaken(BiConsumer<Player, Thing> listener) {
        taken = listener;
    }

    public void collect(Player player, List<Thing> touched) {
        for (int index = 0; index < touched.size() && !player.isDead(); index++) {
            Thing item = touched.get(index);
            Pickup pickup = catalogue.find(
                    doom.definitions().frame(item.frameAt(doom.tic())).sprite());
            if (pickup != null && item.has(Flags.SPECIAL) && referee.mayTake(player, item)) {
                offer(player, item, pickup);
            }
        }
    }

    private void offer(Player player, Thing item, Pickup pickup) {
        boolean lasting = isForEveryone(item, pickup)
                && (match.has(ModeTrait.RIVALS) || doom.participants().anyMatch(other -> other != player));
        Offer offer = lasting ? Offer.LASTING : item.has(Flags.DROPPED) ? Offer.DROPPED : Offer.PLACED;
        boolean needed = pickup.message().equals("GOTMEDIKIT") && player.health() < BADLY_HURT;
        if (!pickup.gift().give(player, offer)) {
            return;
        }
        emitter.message(player, needed ? "GOTMEDINEED" : pickup.message(), pickup.kind().sound);
        player.setBonus(Math.min(MAX_BONUS_TINT, player.bonusAt(doom.tic()) + BONUS_TINT));
        taken.accept(player, item);
        if (!lasting) {
            player.addScore(Player.Score.ITEMS, item.has(Flags.COUNTITEM) ? 1 : 0);
            take(item, pickup);
        }
    }

    /** Whether every player is meant to have their own of this. */
    private boolean isForEveryone(Thing item, Pickup pickup) {
        return pickup.kind() == Kind.KEY
                ? !match.has(DoomOptions.SHARED_KEYS)
                : pickup.kind() == Kind.WEAPON && match.has(DoomOptions.WEAPONS_STAY) && !item.has(Flags.DROPPED);
    }

    /** A lone player takes weapons and keys as in single player, but they are kept for whoever enters the map next. */
    private void take(Thing item, Pickup pickup) {
        boolean respawns = match.has(DoomOptions.ITEMS_RESPAWN)
                && item.mind().is(Mood.PLACED)
                && pickup.kind() != Kind.KEY
                && item.type() != Types.INVULNERABILITY
                && item.type() != Types.BLUR_SPHERE;
        if (respawns || isForEveryone(item, pickup)) {
            item.setFlag(Flags.SPECIAL | Flags.SOLID | Flags.COUNTITEM, false);
            item.setFlag(Flags.NOSECTOR, true);
            population.setDeadline(item, respawns ? doom.tic() + RESPAWN_TICS : ON_DEMAND);
        } else {
            population.remove(item);
        }
    }

    /** Brings back an item whose deadline has come. It counts towards the tally only the first time. */
    public void restock(Thing item) {
        item.setFlags(item.def().flags() & ~Flags.COUNTITEM);
        emitter.effect(Types.ITEM_FOG, item.x(), item.y(), item.z());
        emitter.sound(item, Sounds.ITEM_RESPAWN);
    }

    /** Brings back what a lone player took, for a player who begins a life. */
    public void restockForNewcomer() {
        for (Thing item : population.waiting()) {
            if (item.mind().deadline() == ON_DEMAND) {
                population.setDeadline(item, 0);
                restock(item);
            }
        }
    }
}
