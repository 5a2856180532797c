package doppel.client.doom.menu;

import doppel.client.platform.widget.Heading;
import doppel.client.platform.widget.Item;
import doppel.client.platform.widget.Page;
import doppel.common.DoppelException;
import doppel.common.doom.world.DoomOptions;
import doppel.common.option.GameOption;
import doppel.common.option.HostingOptions;
import java.util.ArrayList;
import java.util.List;

/** Every row of a table of options, under headings. A row that no group names comes last, so none is ever left out. */
final class OptionTablePage extends Page {
    private static final int MOST_CHARACTERS = 512;

    private record Group(String heading, List<GameOption<?>> rows) {
        Group(String heading, GameOption<?>... rows) {
            this(heading, List.of(rows));
        }
    }

    private static final List<Group> RULES = List.of(
            new Group(
                    "Monsters",
                    DoomOptions.SKILL,
                    DoomOptions.NO_MONSTERS,
                    DoomOptions.FAST_MONSTERS,
                    DoomOptions.RESPAWNING_MONSTERS),
            new Group(
                    "Items",
                    DoomOptions.PISTOL_START,
                    DoomOptions.WEAPONS_STAY,
                    DoomOptions.ITEMS_RESPAWN,
                    DoomOptions.SHARED_KEYS,
                    DoomOptions.KEEP_INVENTORY,
                    DoomOptions.MULTIPLAYER_THINGS,
                    DoomOptions.NO_EXTRA_WEAPONS),
            new Group(
                    "Players",
                    DoomOptions.JUMP,
                    DoomOptions.NO_FREE_LOOK,
                    DoomOptions.FREE_AIM,
                    DoomOptions.FRIENDLY_FIRE,
                    DoomOptions.UNBLOCK_ALLIES,
                    DoomOptions.SOLO_RESPAWN,
                    DoomOptions.CHEATS),
            new Group(
                    "Match",
                    DoomOptions.MODE,
                    DoomOptions.FRAG_LIMIT,
                    DoomOptions.SCORE_LIMIT,
                    DoomOptions.TIME_LIMIT,
                    DoomOptions.LIVES,
                    DoomOptions.WARM_UP,
                    DoomOptions.OVERTIME,
                    DoomOptions.IDLE_SECONDS),
            new Group("Maps", DoomOptions.ROTATION, DoomOptions.NO_EXIT, DoomOptions.COMPLEVEL),
            new Group("Voting", DoomOptions.VOTES, DoomOptions.VOTE_MAJORITY, DoomOptions.VOTE_SECONDS));
    private static final List<Group> SERVER = List.of(
            new Group("Places", HostingOptions.MAX_PLAYERS, HostingOptions.MAX_SPECTATORS, HostingOptions.BOTS),
            new Group(
                    "Waiting for players",
                    HostingOptions.WAIT_FOR,
                    HostingOptions.WAIT_FOR_READY,
                    HostingOptions.MIN_PLAYERS,
                    HostingOptions.LOCK_AT_START),
            new Group(
                    "Keeping the game",
                    HostingOptions.AUTOSAVE,
                    HostingOptions.NO_SAVE_COPIES,
                    HostingOptions.MIGRATION));

    private final MenuContext context;
    private final OptionRows rows;

    /** @param elsewhere the one row that the page before this one sets in a way of its own */
    private OptionTablePage(
            String title,
            MenuContext context,
            OptionRows rows,
            List<GameOption<?>> table,
            List<Group> groups,
            GameOption<?> elsewhere) {
        super(title, 600);
        this.context = context;
        this.rows = rows;
        List<GameOption<?>> rest = new ArrayList<>(table);
        rest.remove(elsewhere);
        groups.forEach(group -> rest.removeAll(group.rows()));
        groups.forEach(this::addGroup);
        addGroup(new Group("Other", rest));
    }

    static Page rules(MenuContext context, OptionRows rows) {
        return new OptionTablePage("All rules", context, rows, DoomOptions.ALL, RULES, DoomOptions.MAP);
    }

    static Page server(MenuContext context, OptionRows rows) {
        return new OptionTablePage(
                "All server options", context, rows, HostingOptions.ALL, SERVER, HostingOptions.PASSWORD);
    }

    private void addGroup(Group group) {
        add(new Heading(group.heading()));
        for (GameOption<?> option : group.rows()) {
            Item row = option.type().offered().isEmpty()
                    ? rows.field(option, MOST_CHARACTERS).placeholder(usual(option))
                    : rows.row(option);
            add(row.help(option.help()));
        }
    }

    private static <T> String usual(GameOption<T> option) {
        String text = option.type().printer().apply(option.initial());
        return option.equals(DoomOptions.SEED) ? "Random" : text.isEmpty() ? "None" : text;
    }

    /** So no other page meets a value that it cannot read. */
    @Override
    protected boolean mayClose() {
        try {
            rows.check(DoomOptions.ALL);
            rows.check(HostingOptions.ALL);
            return true;
        } catch (DoppelException | IllegalArgumentException e) {
            context.complain(String.valueOf(e.getMessage()));
            return false;
        }
    }
}
