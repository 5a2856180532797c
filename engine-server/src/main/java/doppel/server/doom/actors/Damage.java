package doppel.server.doom.actors;

import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.Mbf21Flags;
import doppel.common.doom.defs.Power;
import doppel.common.doom.defs.Quirk;
import doppel.common.doom.defs.ThingDef;
import doppel.common.doom.defs.ThingDef.Property;
import doppel.common.doom.defs.WeaponDef;
import doppel.common.doom.defs.specials.SectorSpecials;
import doppel.common.doom.world.AiState.Mood;
import doppel.common.doom.world.Dice;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Player.Score;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import doppel.common.state.Reference;
import doppel.common.state.Rows;
import org.jspecify.annotations.Nullable;

/** The one way in which anything is hurt: knockback, armour, pain, and who is blamed. */
public final class Damage {
    /** More than any power-up stops. */
    public static final int TELEFRAG = 10_000;

    private static final int BEYOND_INVULNERABILITY = 1000;
    private static final int GRUDGE_STEPS = 100;
    private static final int MAX_PAIN_TINT = 100;

    /** Decides how much of a hurt a player takes, before armour. */
    public interface Filter {
        int damage(Player victim, @Nullable Thing source, int amount);
    }

    private final DoomWorld doom;
    private final Dice dice;
    private final Population population;
    private final Animator animator;
    private final Deaths deaths;
    private Filter filter = (victim, source, amount) -> amount;

    public Damage(DoomWorld doom, Population population, Deaths deaths) {
        this.doom = doom;
        this.dice = doom.dice();
        this.population = population;
        this.animator = population.animator();
        this.deaths = deaths;
    }

    /**
     * Hurts a thing by an attack.
     *
     * @param inflictor what touched it, and so knocks it back: a missile, or the attacker for a blow or a bullet
     * @param source who is to blame
     */
    public void strike(Thing victim, @Nullable Thing inflictor, @Nullable Thing source, int amount) {
        hurt(victim, inflictor, source, amount, Cause.ATTACK);
    }

    public void hurt(Thing victim, @Nullable Thing inflictor, @Nullable Thing source, int amount, Cause cause) {
        if (!victim.has(Flags.SHOOTABLE | Flags.BOUNCES)
                || victim.health() <= 0
                || (cause == Cause.ATTACK && spares(source, victim))) {
            return;
        }
        if (victim.has(Flags.SKULLFLY)) {
            victim.setMomentum(0, 0, 0);
        }
        Player player = playerHurtThrough(victim);
        int dealt = player != null && doom.match().skill() == 1 ? amount / 2 : amount;
        if (inflictor != null && !victim.has(Flags.NOCLIP) && !holdsStill(source)) {
            knockBack(victim, inflictor, dealt);
        }
        if (player == null) {
            wound(victim, inflictor, source, dealt, cause);
            return;
        }
        Thing body = player.body();
        if (body != null && !player.isDead() && !isImmune(player, dealt)) {
            int filtered = filter.damage(player, source, dealt);
            if (filtered > 0 || filtered == dealt) {
                wound(body, inflictor, source, afterProtection(player, victim, source, filtered), cause);
            }
        }
    }

    public void filterWith(Filter other) {
        filter = other;
    }

    /** Ends a player's life at their own wish, whatever protects them. */
    public void suicide(Thing body) {
        wound(body, null, body, body.health(), Cause.ATTACK);
    }

    /** Whether a player's attacks pass an ally by. */
    public boolean spares(@Nullable Thing source, Thing victim) {
        Player attacker = doom.playerOf(source);
        Player other = attacker == null ? null : doom.playerOf(victim);
        return attacker != null
                && other != null
                && attacker != other
                && attacker.isAllyOf(other)
                && !doom.match().has(DoomOptions.FRIENDLY_FIRE);
    }

    /** The player who feels what happens to a body, or to a doll: the first player's doll is the first who is playing, and so on. */
    public @Nullable Player playerHurtThrough(Thing thing) {
        if (!thing.isPlayer() || thing.owner() != Reference.NONE) {
            return doom.playerOf(thing);
        }
        Rows<Player> players = doom.players();
        int earlier = thing.colour().ordinal();
        for (int slot = 0; slot < players.slots(); slot++) {
            if (players.get(slot).isPlaying() && earlier-- == 0) {
                return players.get(slot);
            }
        }
        return null;
    }

    /** Whether the attacker's weapon is one that knocks nothing back, as the chainsaw is. */
    private boolean holdsStill(@Nullable Thing source) {
        Player attacker = doom.playerOf(source);
        return attacker != null && doom.definitions().weapon(attacker.weapon()).has(WeaponDef.NOTHRUST);
    }

    private boolean isImmune(Player player, int amount) {
        return doom.match().has(DoomOptions.GOD)
                || (amount < BEYOND_INVULNERABILITY
                        && (player.has(Power.INVULNERABILITY) || player.extras().isGod()));
    }

    private void knockBack(Thing victim, Thing inflictor, int amount) {
        int angle = Bearings.angle(inflictor, victim);
        int mass = victim.def().mass();
        // The product wraps as Doom's does, which throws a telefragged body towards its killer.
        int impulse = amount * (Fixed.ONE / 8) * 100;
        int speed = mass <= 0 ? 0 : Math.max(-Fixed.of(100), Math.min(Fixed.of(100), impulse / mass));
        boolean topplesForward = amount < 40
                && amount > victim.health()
                && (long) victim.z() - inflictor.z() > Fixed.of(64)
                && dice.below(2) == 0;
        int push = topplesForward ? -4 * speed : speed;
        population.push(victim, Bearings.alongX(angle, push), Bearings.alongY(angle, push), 0);
    }

    private int afterProtection(Player player, Thing touched, @Nullable Thing source, int amount) {
        // The floor that ends a map hurts until the exit, but must not kill.
        boolean survives = doom.level().sector(touched.sector()).special() == SectorSpecials.DEADLY_EXIT;
        int taken = survives ? Math.min(amount, player.health() - 1) : amount;
        if (player.armorClass() != 0 && taken > 0) {
            int absorbed = Math.min(player.armor(), taken / (player.armorClass() == 1 ? 3 : 2));
            player.setArmor(player.armor() - absorbed, player.armorClass());
            taken -= absorbed;
        }
        player.setAttacker(source);
        player.setPain(Math.max(0, Math.min(MAX_PAIN_TINT, player.painAt(doom.tic()) + taken)));
        return taken;
    }

    private void wound(Thing victim, @Nullable Thing inflictor, @Nullable Thing source, int amount, Cause cause) {
        if (cause == Cause.ATTACK) {
            credit(victim, inflictor, source, amount);
        }
        victim.setHealth(victim.health() - amount);
        if (victim.health() <= 0) {
            deaths.kill(victim, inflictor, source, cause);
            return;
        }
        if (dice.roll() < victim.def().painChance() && !victim.has(Flags.SKULLFLY)) {
            victim.mind().setMood(Mood.PROVOKED, true);
            animator.jump(victim, victim.def().painFrame());
        }
        victim.mind().setHesitation(0);
        if (source != null && source != victim && !victim.isPlayer()) {
            turnOn(victim, source);
        }
    }

    private void credit(Thing victim, @Nullable Thing inflictor, @Nullable Thing source, int amount) {
        Player attacker = doom.playerOf(source);
        if (attacker != null && source != victim) {
            attacker.addScore(Score.DAMAGE, Math.min(amount, victim.health()));
            if (inflictor != null && inflictor.def().has(Flags.MISSILE)) {
                countHit(inflictor, source);
            }
        }
    }

    /** Counts a player's missile as a hit, once however many it hurts. */
    public void countHit(Thing missile, @Nullable Thing shooter) {
        Player attacker = doom.playerOf(shooter);
        if (attacker != null && !missile.mind().is(Mood.SCORED)) {
            missile.mind().setMood(Mood.SCORED, true);
            attacker.addScore(Score.HITS, 1);
        }
    }

    private void turnOn(Thing victim, Thing source) {
        boolean busy = victim.mind().grudge() > 0 && !victim.hasMbf21(Mbf21Flags.NOTHRESHOLD);
        boolean spared = victim.isFriend() == source.isFriend() && doom.match().has(Quirk.NO_INFIGHTING);
        if (busy
                || spared
                || source.hasMbf21(Mbf21Flags.DMGIGNORED)
                || victim.def().sharesGroup(source.def(), Property.INFIGHTING_GROUP)) {
            return;
        }
        victim.mind().setTarget(source);
        victim.mind().setGrudge(GRUDGE_STEPS);
        ThingDef def = victim.def();
        if (def.walkFrame() != 0 && victim.frameAt(doom.tic()) == def.spawnFrame()) {
            animator.jump(victim, def.walkFrame());
        }
    }
}
