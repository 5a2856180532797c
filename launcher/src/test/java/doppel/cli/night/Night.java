package doppel.cli.night;

import doppel.cli.net.Testbed;
import doppel.client.connection.Client;
import doppel.client.doom.DoomClient;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SavedGame;
import doppel.common.doom.content.Content;
import doppel.common.doom.content.Library;
import doppel.common.doom.wad.WadBuilder;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Match;
import doppel.common.doom.world.Player;
import doppel.common.link.Faults;
import doppel.common.link.FaultyLink;
import doppel.common.link.Link;
import doppel.common.option.OptionValues;
import doppel.server.admin.Console;
import doppel.server.admin.Reply;
import doppel.server.doom.DoomGame;
import doppel.server.doom.plugin.Plugin;
import doppel.server.doom.plugins.Plugins;
import doppel.server.game.RoomSettings;
import doppel.server.host.Server;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A room of Doom with its console, and people in it, on the simulated network. */
final class Night {
    final Testbed bed;
    private final Console console;

    /** @param options as KEY=VALUE */
    Night(Path folder, List<Plugin> plugins, String... options) {
        this(folder, game(folder, plugins, options), Optional.empty());
    }

    Night(Path folder, String... options) {
        this(folder, List.of(), options);
    }

    Night(Path folder, DoomGame game, Optional<SavedGame> save) {
        bed = new Testbed(game, new DoomClient(Library.of(null, List.of())), RoomSettings.DEFAULT, save, folder, 1);
        console = new Console(bed.server, setting -> game, () -> {});
    }

    static DoomGame game(Path folder, List<Plugin> plugins, String... options) {
        Map<String, String> given = new HashMap<>(Map.of("no-monsters", "on"));
        Stream.of(options).map(pair -> pair.split("=", 2)).forEach(pair -> given.put(pair[0], pair[1]));
        Content content = Library.of(null, List.of(folder)).open(Library.BUILTIN, List.of());
        return new DoomGame(content, new DoomOptions(new OptionValues(given)).withOthers())
                .withPlugins(new Plugins(plugins));
    }

    /** Writes a WAD whose MAP01 is one square room, with starts in a row, an armour bonus and a shotgun. */
    static Path wad(Path file) {
        StringBuilder map = new StringBuilder("namespace = \"doom\";\n");
        int[][] corners = {{0, 0}, {0, 512}, {512, 512}, {512, 0}};
        for (int side = 0; side < 4; side++) {
            map.append("vertex { x = %d.0; y = %d.0; }\n".formatted(corners[side][0], corners[side][1]));
            map.append(
                    "linedef { v1 = %d; v2 = %d; sidefront = 0; blocking = true; }\n".formatted(side, (side + 1) % 4));
        }
        map.append("sidedef { sector = 0; texturemiddle = \"STARTAN2\"; }\n");
        map.append("sector { heightceiling = 128; texturefloor = \"FLOOR0_1\"; textureceiling = \"CEIL1_1\"; }\n");
        int[][] things = {{1, 64}, {2, 160}, {2015, 100}, {2001, 400}};
        for (int[] thing : things) {
            map.append(
                    "thing { type = %d; x = %d.0; y = 256.0; skill3 = true; single = true; coop = true; dm = true; }\n"
                            .formatted(thing[0], thing[1]));
        }
        return new WadBuilder()
                .marker("MAP01")
                .lump("TEXTMAP", map.toString())
                .marker("ENDMAP")
                .writeTo(file);
    }

    Testbed.Guest join(String name) {
        Testbed.Guest guest = bed.join(name, Faults.NONE);
        bed.run(0.2);
        return guest;
    }

    Testbed.Guest joinFrom(String address, String name) {
        Consumer<Link> accept = link -> bed.server.accept((Link) Proxy.newProxyInstance(
                Link.class.getClassLoader(),
                new Class<?>[] {Link.class},
                (proxy, method, arguments) ->
                        method.getName().equals("peer") ? address : method.invoke(link, arguments)));
        FaultyLink link = bed.network.connect(accept, Faults.NONE);
        Client client = new Client(link, Testbed.login(name), new DoomClient(Library.of(null, List.of())));
        Testbed.Guest guest =
                new Testbed.Guest(client, link, bed.network.start(client::update, Duration.ofMillis(7)), List.of());
        bed.awaitPlay(guest);
        bed.run(0.2);
        return guest;
    }

    Reply order(String line) {
        CompletableFuture<Reply> reply = console.run(line);
        bed.run(0.5);
        return Server.await(reply);
    }

    void say(Testbed.Guest guest, String text) {
        guest.client().say(text);
        bed.run(0.6);
    }

    /** Has a guest hold a control from now on. */
    static void hold(Testbed.Guest guest, int control, int value) {
        int[] values = Controls.none();
        values[control] = value;
        guest.client().steerWith((world, seat) -> values::clone);
    }

    /** Ann and Bob join in the small room. The one behind walks over the armour bonus, fires, and is returned. */
    Testbed.Guest oneShootsTheOther() {
        Testbed.Guest ann = join("Ann");
        Testbed.Guest bob = join("Bob");
        Testbed.Guest shooter = player(ann).body().x() < player(bob).body().x() ? ann : bob;
        hold(shooter, Controls.FORWARD, 25);
        bed.run(1);
        hold(shooter, Controls.BUTTONS, Controls.FIRE);
        return shooter;
    }

    DoomWorld doom() {
        return new DoomWorld(bed.room.world());
    }

    Match match() {
        return doom().match();
    }

    Player player(Testbed.Guest guest) {
        return doom().playerIn(guest.seat());
    }

    static String lastHeard(Testbed.Guest guest) {
        return guest.chat().get(guest.chat().size() - 1);
    }

    SavedGame saved() {
        order("save now");
        return SaveFile.read(bed.saves.find("now"), DoomSchema.SCHEMA);
    }
}
