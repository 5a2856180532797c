package doppel.common.doom.bots;

import doppel.common.doom.bots.route.Goal;
import doppel.common.doom.bots.route.Lines;
import doppel.common.doom.bots.route.Pathfinder;
import doppel.common.doom.bots.route.Point;
import doppel.common.doom.bots.route.Route;
import doppel.common.doom.defs.Definitions;
import doppel.common.doom.defs.Flags;
import doppel.common.doom.defs.specials.LineAction;
import doppel.common.doom.defs.specials.LineSpecial;
import doppel.common.doom.defs.specials.Trigger;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.ModeTrait;
import doppel.common.doom.world.Player;
import doppel.common.doom.world.Thing;
import doppel.common.state.Seat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses where a bot goes next: for an item, a key, a switch, an enemy, or the exit if that is what it is after. */
final class GoalChooser {
    /** How many waypoints a search may take, so that a crowd of bots stays cheap. */
    private static final int NEARBY_BUDGET = 1200;

    private static final int FAR_BUDGET = 2500;
    private static final int WHOLE_MAP = Integer.MAX_VALUE;

    private static final double NEARBY = 900;
    private static final int MAX_ITEMS = 12;
    private static final int MAX_PREY = 4;
    private static final double MAX_WALK_PER_WORTH = 4;
    private static final double PREY_WORTH = 350;
    private static final double SWITCH_WORTH = 150;
    private static final double LAST_RESORT = -8000;

    /** What a bot on its way to the exit will turn aside for, and how far it then searches. */
    private static final double DETOUR_WORTH = 200;

    private static final double FLAG_DETOUR_WORTH = 500;
    private static final int DETOUR_BUDGET = 150;
    private static final int RETRY_TICS = 20 * Definitions.TICS_PER_SECOND;

    private static final int NO_WAY_TICS = 4 * Definitions.TICS_PER_SECOND;

    private record Subject(Goal.Kind kind, int number) {}

    private final DoomWorld doom;
    private final Pathfinder pathfinder;
    private final BotSenses senses;
    private final Random random;
    private final boolean alwaysSeeksExit;
    private final FlagTactics flags;
    private final List<Line> specialLines;
    private final Map<Subject, Integer> restingUntil = new HashMap<>();
    private final Map<Integer, Integer> lineAttempts = new HashMap<>();

    private int nextFlagTic;

    GoalChooser(DoomWorld doom, Pathfinder pathfinder, BotSenses senses, Random random, boolean seeksExit) {
        this.doom = doom;
        this.pathfinder = pathfinder;
        this.senses = senses;
        this.random = random;
        this.alwaysSeeksExit = seeksExit;
        flags = new FlagTactics(doom, pathfinder.goals());
        specialLines = doom.level().lines().stream()
                .filter(line -> line.special() != 0)
                .toList();
    }

    /** Leaves a goal alone for a while, whether it was reached or not. A line rests for longer each time. */
    void finish(Goal goal) {
        int rests = goal.kind() == Goal.Kind.LINE ? lineAttempts.merge(goal.subject(), 1, Integer::sum) : 1;
        restingUntil.values().removeIf(until -> until <= doom.tic());
        restingUntil.put(
                new Subject(goal.kind(), goal.subject()),
                doom.tic() + (isExit(goal) ? RETRY_TICS / 8 : RETRY_TICS * rests));
    }

    Route next(BotBody self, int start) {
        Route route = forFlags(self, start);
        if (route == null) {
            route = seeksExit() ? towardExit(self, start) : nearby(self, start);
        }
        return route != null ? route : afar(self, start);
    }

    /** In survival the exit is left to people, until none of them has a life: they would wait for ever. */
    private boolean seeksExit() {
        return alwaysSeeksExit
                || (doom.match().has(ModeTrait.CAMPAIGN)
                        && doom.match().has(ModeTrait.LIVES)
                        && doom.players().stream().noneMatch(this::isPersonInPlay));
    }

    private boolean isPersonInPlay(Player player) {
        Seat seat = doom.seats().find(player.seat());
        return player.holdsPlace()
                && !player.isOut()
                && seat != null
                && !seat.value(Seat.READY).equals(Seat.READY_ALWAYS);
    }

    /** Whether something has happened that outdates any plan. */
    boolean hasNews() {
        return flags.hasNews();
    }

    /** A bot that finds no way to a flag plays on as in deathmatch for a while, which takes it elsewhere. */
    private @Nullable Route forFlags(BotBody self, int start) {
        Goal goal = doom.tic() < nextFlagTic ? null : flags.goal(self);
        if (goal == null) {
            return null;
        }
        int detourBudget = Tactic.isArmed(self.player) ? DETOUR_BUDGET : NEARBY_BUDGET / 2;
        Route route = flags.isCalm(self)
                ? pathfinder.best(start, items(self, FLAG_DETOUR_WORTH, NEARBY), detourBudget)
                : null;
        route = route != null ? route : pathfinder.toward(start, goal, WHOLE_MAP);
        nextFlagTic = route.arrives() ? 0 : doom.tic() + NO_WAY_TICS;
        return route.arrives() ? route : null;
    }

    /** The way to a goal that was chosen earlier, if there still is one. */
    @Nullable
    Route resume(Goal goal, int start) {
        Route route =
                pathfinder.toward(start, goal, seeksExit() || goal.kind() == Goal.Kind.SPOT ? WHOLE_MAP : FAR_BUDGET);
        return route.arrives() || (goal.kind() == Goal.Kind.PLACE && route.waypoints().length > 1) ? route : null;
    }

    private @Nullable Route nearby(BotBody self, int start) {
        List<Goal> goals = new ArrayList<>(items(self, 1, NEARBY));
        goals.addAll(lines(self, GoalChooser::isNovel, NEARBY / 2, SWITCH_WORTH));
        double eagerness = Tactic.isArmed(self.player) ? PREY_WORTH : PREY_WORTH / 4;
        prey(self, MAX_PREY).forEach(thing -> goals.add(pathfinder.goals().place(thing, eagerness)));
        return pathfinder.best(start, goals, NEARBY_BUDGET);
    }

    private Route afar(BotBody self, int start) {
        List<Thing> prey = seeksExit() || random.nextInt(3) == 0 ? List.of() : prey(self, MAX_PREY);
        Goal goal = prey.isEmpty()
                ? pathfinder.goals().anywhere(random)
                : pathfinder.goals().place(prey.get(random.nextInt(prey.size())), 0);
        return pathfinder.toward(start, goal, FAR_BUDGET);
    }

    private @Nullable Route towardExit(BotBody self, int start) {
        boolean peaceful = doom.match().has(DoomOptions.NO_MONSTERS) && self.player.health() > 50;
        Route route = peaceful ? null : pathfinder.best(start, items(self, DETOUR_WORTH, NEARBY), DETOUR_BUDGET);
        if (route == null) {
            route = pathfinder.best(start, lines(self, GoalChooser::isExit, Double.POSITIVE_INFINITY, 0), WHOLE_MAP);
        }
        if (route == null) {
            List<Goal> goals = new ArrayList<>(items(self, ItemValues.KEY, Double.POSITIVE_INFINITY));
            goals.addAll(lines(self, GoalChooser::isNovel, Double.POSITIVE_INFINITY, 0));
            goals.addAll(lines(self, Pathfinder::isRoutine, Double.POSITIVE_INFINITY, LAST_RESORT));
            prey(self, MAX_ITEMS).forEach(thing -> goals.add(pathfinder.goals().place(thing, LAST_RESORT)));
            route = pathfinder.best(start, goals, WHOLE_MAP);
        }
        return route;
    }

    private List<Goal> items(BotBody self, double minWorth, double range) {
        Shortlist best = new Shortlist(MAX_ITEMS);
        doom.things().stream()
                .filter(thing -> thing.has(Flags.SPECIAL) && distance(self, thing) < range)
                .forEach(item -> {
                    double worth = ItemValues.worth(doom, self.player, item);
                    boolean tempting = worth >= ItemValues.KEY || distance(self, item) < MAX_WALK_PER_WORTH * worth;
                    if (worth >= minWorth && tempting && isDue(Goal.Kind.ITEM, item.reference())) {
                        best.offer(item, distance(self, item) - worth);
                    }
                });
        return best.things().stream()
                .map(item -> pathfinder.goals().item(item, ItemValues.worth(doom, self.player, item)))
                .toList();
    }

    private List<Goal> lines(BotBody self, Predicate<LineSpecial> wanted, double range, double worth) {
        List<Goal> goals = new ArrayList<>();
        for (Line line : specialLines) {
            LineSpecial special = line.meaning();
            if (special != null
                    && wanted.test(special)
                    && special.lock().opensWith(self.player.keys())
                    && Lines.nearest(line, self.place()).distance(self.place()) < range
                    && isDue(Goal.Kind.LINE, line.slot())) {
                // A line that works once, and still has its special, has yet to be set off however often it was tried.
                double staleness =
                        (special.repeats() ? LAST_RESORT : -NEARBY) * lineAttempts.getOrDefault(line.slot(), 0);
                goals.add(pathfinder.goals().line(line, worth + staleness));
            }
        }
        return goals;
    }

    /** The nearest enemies. */
    private List<Thing> prey(BotBody self, int count) {
        Shortlist nearest = new Shortlist(count);
        doom.things().stream()
                .filter(thing -> senses.isHostile(thing, self) && nearest.admits(distance(self, thing)))
                .filter(thing -> isDue(Goal.Kind.PLACE, thing.reference()))
                .forEach(thing -> nearest.offer(thing, distance(self, thing)));
        return nearest.things();
    }

    private boolean isDue(Goal.Kind kind, int subject) {
        return restingUntil.getOrDefault(new Subject(kind, subject), Integer.MIN_VALUE) <= doom.tic();
    }

    private boolean isExit(Goal goal) {
        LineSpecial special = goal.kind() == Goal.Kind.LINE
                ? doom.level().line(goal.subject()).meaning()
                : null;
        return special != null && isExit(special);
    }

    private static boolean isNovel(LineSpecial special) {
        return Pathfinder.opensNewWays(special) && (!Pathfinder.isRoutine(special) || special.trigger() == Trigger.GUN);
    }

    private static boolean isExit(LineSpecial special) {
        return special.action() instanceof LineAction.Exit;
    }

    private static double distance(BotBody self, Thing thing) {
        return self.place().distance(Point.of(thing));
    }
}
