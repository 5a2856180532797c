package doppel.cli.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.cli.Doppel;
import doppel.cli.game.ExistingWorlds;
import doppel.cli.net.Testbed;
import doppel.cli.process.Home;
import doppel.client.connection.Client;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.connection.Participant;
import doppel.client.doom.settings.Settings;
import doppel.client.finding.RoomRoute;
import doppel.common.Release;
import doppel.common.archive.Demo;
import doppel.common.archive.DemoCursor;
import doppel.common.archive.SaveFile;
import doppel.common.archive.SaveFolder;
import doppel.common.archive.SaveWriter;
import doppel.common.doom.bots.Bots;
import doppel.common.doom.content.Content;
import doppel.common.doom.world.DoomSchema;
import doppel.common.doom.world.DoomWorld;
import doppel.common.doom.world.Player;
import doppel.common.link.Address;
import doppel.common.link.Link;
import doppel.common.mirror.Mirror;
import doppel.common.socket.KnownServers;
import doppel.common.socket.Links;
import doppel.common.socket.ServerTrust;
import doppel.common.state.Chat;
import doppel.common.state.Event;
import doppel.common.state.Seat;
import doppel.common.state.World;
import doppel.common.text.BundledText;
import doppel.common.wire.SchemaMatch;
import doppel.server.embed.GameHost;
import doppel.server.game.Game;
import doppel.server.game.Rules;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** This build against release 1.0, which runs in processes of its own. */
class FirstReleaseIT {
    private static final String LOCAL = "--bind 127.0.0.1 --port 0 --no-lan";

    private static FirstRelease old;

    @TempDir
    static Path classes;

    @RegisterExtension
    final Party party = new Party();

    private final Successions successions = new Successions();
    private final List<Doppel.Running> processes = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeAll
    static void build() throws IOException {
        old = FirstRelease.find();
        old.compile("Tug", old.guidesGame(), classes);
        old.compile("OldPlayer", BundledText.read(FirstReleaseIT.class, "OldPlayer.java.txt"), classes);
    }

    @AfterEach
    void endProcesses() {
        processes.forEach(Doppel.Running::close);
        processes.forEach(Doppel.Running::status);
    }

    private static Object[] words(String line, Object... more) {
        return Stream.concat(Stream.of(line.split(" ")), Stream.of(more)).toArray();
    }

    /** Starts a command of 1.0, in the home of that name. */
    private Doppel.Running startOld(String home, String line, Object... more) throws IOException {
        return kept(old.start(folder.resolve(home), words(line, more)));
    }

    private Doppel.Running startClass(String engine, String name, Object... arguments) throws IOException {
        return kept(new Doppel(folder).startClass(classes + File.pathSeparator + engine, name, arguments));
    }

    private Doppel.Running kept(Doppel.Running process) {
        processes.add(process);
        return process;
    }

    private static Address listening(JsonNode greeting) {
        return Address.parse(greeting.path("listening").asText());
    }

    private void awaitPresent(Client client, String name) {
        party.until(() -> client.state() == ConnectionState.IN_PLAY
                && client.peers().roster().stream()
                        .anyMatch(player -> player.active() && player.name().equals(name)));
    }

    private void awaitTics(Client client, int count) {
        int tic = client.mirror().world().tic();
        party.until(() -> client.mirror().world().tic() > tic + count);
    }

    /** The list grows as the client is updated. */
    private static List<Chat> chatHeardBy(Client client) {
        List<Chat> heard = new ArrayList<>();
        client.mirror().addListener(new Mirror.Listener() {
            @Override
            public void event(Event event) {
                if (event.is(Chat.LAYOUT)) {
                    heard.add(Chat.of(event));
                }
            }
        });
        return heard;
    }

    /** Ann speaks, and a player of 1.0 answers. */
    private void assertChats(Client ann, Address server) throws IOException {
        List<Chat> heard = chatHeardBy(ann);
        try (Doppel.Running echo = startClass(old.jar(), "OldPlayer", "echo", server)) {
            awaitPresent(ann, "Echo");
            ann.say("héllo");
            party.until(() -> heard.contains(new Chat("Echo", "you said héllo"))
                    || !echo.process().isAlive());
        }
        assertThat(heard).contains(new Chat("Echo", "you said héllo"));
    }

    @Test
    void itsClientWatchesAndChatsAtARelay() throws IOException {
        try (Daemon server = Daemon.serve(folder);
                Daemon relay = Daemon.of(folder, "tv " + server.address + " --no-lan")) {
            party.join(server.address, "Bob").steerWith(Bots.roam(1));
            Client ann = party.join(relay.address, "Ann");
            List<Chat> heard = chatHeardBy(ann);
            Doppel.Running echo = startClass(old.jar(), "OldPlayer", "watch", relay.address);
            party.until(() -> heard.contains(new Chat("Echo", "(viewer) I see Bob move"))
                    || !echo.process().isAlive());

            assertThat(heard).as(echo.errors()).contains(new Chat("Echo", "(viewer) I see Bob move"));
        }
    }

    /** Waits until the server has run a player's commands, and so moved their body. */
    private void awaitMoving(Client witness, String name) {
        awaitPresent(witness, name);
        Supplier<List<Integer>> place = () -> new DoomWorld(witness.mirror().world())
                .players().stream()
                        .filter(player -> player.name().equals(name) && player.isPlaying())
                        .flatMap(player ->
                                Stream.of(player.body().x(), player.body().y()))
                        .toList();
        party.until(() -> !place.get().isEmpty());
        List<Integer> start = place.get();
        party.until(() -> !place.get().equals(start));
    }

    private Client standBy(Address server, String name) {
        RoomRoute route = RoomRoute.at(party.network, server, ServerTrust.ANYONE);
        Link link = route.server().dial();
        Client client = party.connect(successions.watch(link), Testbed.login(name));
        client.followGame(route.home(), route.dialer());
        client.offerToHost(GameHost.standby(doom(), folder.resolve(name), 0).beside(link));
        client.steerWith(Bots.roam(1));
        return client;
    }

    private static Game doom() {
        return ExistingWorlds.resuming(Content.builtin());
    }

    /** Waits until Ann hosts the game, with the bot of 1.0 in it. */
    private void assertAnnTakesOverWith(Client ann, Doppel.Running bot) {
        party.until(() -> ann.stats().migrations() > 0);
        awaitMoving(ann, "old1");
        assertThat(ann.peers().roster())
                .filteredOn(Participant::host)
                .extracting(Participant::name)
                .containsExactly("Ann");
        bot.terminate();
        JsonNode tally = bot.next();
        assertThat(tally.path("migrations").asInt()).isEqualTo(1);
        assertThat(bot.status()).as(bot::errors).isZero();
    }

    @Test
    void itsClientCallsAVoteByChat() throws IOException {
        try (Daemon server = Daemon.serve(folder.resolve("server"), "--votes", "map", "--no-monsters")) {
            startClass(old.jar(), "OldPlayer", "obey", server.address);
            Client ann = standBy(server.address, "Ann");
            awaitPresent(ann, "Echo");
            Supplier<DoomWorld> doom = () -> new DoomWorld(ann.mirror().world());

            ann.say("vote map MAP02");
            party.until(() -> doom.get().vote() != null && doom.get().vote().isOpen());
            ann.say("/vote yes");
            party.until(() -> doom.get().match().map().equals("MAP02"));
            awaitPresent(ann, "Echo");
        }
    }

    @Test
    void itsClientPlaysChatsAndGetsSaveCopiesHereButNeverStandsBy() throws IOException {
        Path copies = folder.resolve("copies");
        try (Daemon server = Daemon.serve(folder.resolve("server"), "--migration", "--mode", "team", "--no-exit")) {
            Doppel.Running bot = startOld(
                    "bot",
                    "bots --name old --will-host " + server.address,
                    "--saves",
                    copies,
                    "--record",
                    folder.resolve("old.demo.zip"));
            // The first to come would be the first in the order of succession.
            party.until(() -> server.players("main").contains("old1"));
            Client ann = standBy(server.address, "Ann");
            awaitMoving(ann, "old1");
            assertChats(ann, server.address);

            Path save = Path.of(server.ask("save shared").path("file").asText());
            Path copy = copies.resolve("shared.save.zip");
            party.until(() -> Files.exists(copy) && successions.last().rank() >= 0);
            assertThat(SaveFile.read(copy).world().hash())
                    .isEqualTo(SaveFile.read(save).world().hash());
            assertThat(successions.last().standbys()).hasSize(1);

            server.ask("handover");
            assertAnnTakesOverWith(ann, bot);
        }
    }

    @Test
    void itsBotsFindAndFragEachOtherInFog() throws IOException {
        try (Daemon server =
                Daemon.serve(folder.resolve("server"), "--mode", "deathmatch", "--fog", "--no-exit", "--no-monsters")) {
            Doppel.Running bots = startOld("bots", "bots --name old --count 6 --behaviour fight " + server.address);
            Client ann = party.connect(party.network.connect(server.address), Testbed.login("Ann"));
            awaitPresent(ann, "old6");
            DoomWorld seen = new DoomWorld(ann.mirror().world());

            party.until(() -> seen.players().stream().anyMatch(player -> player.hasEntered() && player.body() == null));
            party.until(() -> seen.players().stream().anyMatch(player -> player.score(Player.Score.FRAGS) > 0));

            assertThat(server.players("main")).hasSize(7);
            bots.terminate();
            assertThat(bots.status()).as(bots::errors).isZero();
        }
    }

    @Test
    void aClientOfThisBuildPlaysRecordsJoinsByDifferenceAndTakesOverThere() throws IOException {
        Doppel.Running server = startOld(
                "server", "serve --iwad builtin --no-monsters --migration --mode deathmatch --no-exit " + LOCAL);
        Address address = listening(server.next());
        Client ann = standBy(address, "Ann");
        Path demo = folder.resolve("ann.demo.zip");
        ann.startRecording(demo);
        SaveFolder copies = new SaveFolder(folder.resolve("copies"));
        ann.onSaveCopy(copy -> new SaveWriter(copies).keep(copy, Optional.empty(), meta -> true));
        long byDifference = party.settle(ann).stats().bytesDown();
        try (Client mapless =
                party.connect(party.network.connect(address), Testbed.login("Bob"), () -> DoomSchema.SCHEMA)) {
            assertThat(byDifference).isLessThan(party.settle(mapless).stats().bytesDown() * 3 / 4);
        }
        Doppel.Running bot = startOld("bot", "bots --name old " + address);
        awaitMoving(ann, "Ann");
        assertChats(ann, address);
        awaitPresent(ann, "old1");

        Path save = Path.of(server.ask("save shared").path("file").asText());
        party.until(() ->
                Files.exists(copies.fileOf("shared")) && successions.last().rank() == 0);
        assertThat(SaveFile.read(copies.fileOf("shared")).world().hash())
                .isEqualTo(SaveFile.read(save).world().hash());
        assertThat(ann.stats().mends()).isZero();

        server.close();
        assertAnnTakesOverWith(ann, bot);
        ann.finishRecording().join();
        assertOpensWhole(demo);
    }

    @Test
    void itsHostAndOneOfThisBuildSettleOnOneWhenTheyMeet() throws IOException {
        Doppel.Running server = startOld("server", "serve --iwad builtin --no-monsters --migration " + LOCAL);
        Client ann = standBy(listening(server.next()), "Ann");
        party.until(() -> successions.last().rank() == 0);

        server.signal("STOP");
        party.until(() -> ann.stats().migrations() == 1 && ann.state() == ConnectionState.IN_PLAY);
        server.signal("CONT");

        party.until(() -> !server.process().isAlive());
        assertThat(server.status()).isZero();
        awaitTics(ann, 35);
        assertThat(ann.stats().migrations()).isEqualTo(1);
    }

    /** Doom, but MAP02 stands for a world that 1.0 cannot play. */
    private static Game doomWithANewMap() {
        return changed(Game.class, doom(), "open", opened -> {
            Rules rules = (Rules) opened;
            return changed(
                    Rules.class,
                    rules,
                    "neededRelease",
                    usual -> rules.summary().map().equals("MAP02") ? Release.V1_1 : usual);
        });
    }

    private static <T> T changed(Class<T> type, T original, String name, UnaryOperator<Object> change) {
        return type.cast(
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    Object result = method.invoke(original, arguments);
                    return method.getName().equals(name) ? change.apply(result) : result;
                }));
    }

    private void assertRefused(Doppel.Running bot, int connected) {
        party.until(() -> !bot.process().isAlive());
        assertThat(bot.next().path("connected").asInt()).isEqualTo(connected);
        assertThat(bot.status()).isEqualTo(1);
        assertThat(bot.errors()).contains("needs Doppel 1.1 or later");
    }

    @Test
    void itsClientIsToldTheReleaseNeededAtANewMapAtTheDoorAndAtALoad() throws IOException {
        try (GameHost host = new GameHost(doomWithANewMap(), folder)) {
            Address address = host.listen(new Address("127.0.0.1", 0));
            Client ann = party.join(address, "Ann");
            Doppel.Running first = startOld("bot", "bots --name first " + address);
            awaitPresent(ann, "first1");
            awaitTics(ann, 35);
            host.command("map MAP02");
            assertRefused(first, 1);

            assertRefused(startOld("bot", "bots --name second " + address), 0);

            host.command("save new");
            host.command("map MAP01");
            Doppel.Running third = startOld("bot", "bots --name third " + address);
            awaitPresent(ann, "third1");
            awaitTics(ann, 35);
            host.command("load new");
            assertRefused(third, 1);
            awaitPresent(ann, "Ann");
            assertThat(ann.mirror().setting().map()).isEqualTo("MAP02");
        }
    }

    /** Nothing that the stored world has is lost on the way into this build's schema. */
    private static void assertWhole(World read, World stored) {
        assertThat(stored.schema().release()).isEqualTo(Release.V1_0);
        assertThat(SchemaMatch.convert(read, stored.schema()).hash()).isEqualTo(stored.hash());
    }

    private void assertOpensWhole(Path file) {
        assertThat(new Doppel(folder).run("verify", file).err()).isEmpty();
        try (Demo demo = Demo.open(file)) {
            DemoCursor own = new DemoCursor(demo, DoomSchema.SCHEMA);
            DemoCursor stored = new DemoCursor(demo, demo.schema());
            assertThat(demo.meta().complete()).isTrue();
            assertThat(demo.meta().lastTic()).isGreaterThan(demo.meta().firstTic());
            own.advanceTo(demo.meta().lastTic());
            stored.advanceTo(demo.meta().lastTic());
            assertThat(SchemaMatch.convert(own.mirror().world(), demo.schema()).hash())
                    .isEqualTo(stored.mirror().world().hash());
        }
    }

    @Test
    void aServerAndItsPlayersGoOnWithTheConfigSavesDemosBansKeysAndPinsThatItLeft() throws IOException {
        Path config = Files.writeString(folder.resolve("server.toml"), """
                server-name = "Friday frags"
                tls = true
                admin-key = ["%s"]
                iwad = "builtin"
                mode = "deathmatch"
                frag-limit = 30
                no-exit = true
                rotation = ["MAP02", "MAP01"]
                max-players = 5
                """.formatted(
                startOld("players", "admin --show-key").next().path("key").asText()));
        List<Path> demos = List.of(folder.resolve("server.demo.zip"), folder.resolve("client.demo.zip"));
        Doppel.Running before = startOld("server", "serve " + LOCAL, "--config", config, "--record", demos.get(0));
        Address oldAddress = listening(before.next());
        Doppel.Running bots =
                startOld("players", "bots --count 2 --behaviour fight " + oldAddress, "--record", demos.get(1));
        Client witness = party.connect(
                RoomRoute.at(party.network, oldAddress, ServerTrust.ANYONE)
                        .server()
                        .dial(),
                Party.login("Ann", "", "", true));
        awaitMoving(witness, "bot1");
        awaitMoving(witness, "bot2");
        Path save = Path.of(before.ask("save night").path("file").asText());
        before.ask("ban bot2");
        before.ask("ban-address 192.0.2.0/24");
        JsonNode bans = before.ask("bans").path("bans");
        JsonNode room = before.ask("rooms").path("rooms").get(0);
        before.ask("quit");
        assertThat(before.status()).as(before::errors).isZero();
        bots.terminate();
        bots.status();

        demos.forEach(this::assertOpensWhole);
        World saved = SaveFile.read(save).world();
        assertWhole(SaveFile.read(save, DoomSchema.SCHEMA).world(), saved);

        Home players = Home.at(folder.resolve("players"));
        try (Daemon after = Daemon.of(folder.resolve("server"), "serve --no-lan", "--config", config)) {
            JsonNode sameRoom = after.ask("rooms").path("rooms").get(0);
            Stream.of("name", "map", "mode", "maxPlayers")
                    .forEach(key -> assertThat(sameRoom.required(key).asText())
                            .isEqualTo(room.required(key).asText()));
            assertThat(after.ask("bans").path("bans").toString())
                    .contains("bot2", "192.0.2.0/24")
                    .isEqualTo(bans.toString());
            assertThat(new Doppel(players.data())
                            .run("admin", after.address, "load", "night", "--json")
                            .json()
                            .path("map")
                            .asText())
                    .isEqualTo("MAP02");

            // The pin was kept under the old port.
            KnownServers known = players.knownServers();
            ServerTrust pinned = known.trust(oldAddress, mismatch -> {});
            assertThatThrownBy(() -> pinned.check("ab".repeat(32))).hasMessageContaining("has changed");
            RoomRoute route = RoomRoute.at(party.network, after.address, pinned);
            Client banned = party.connect(
                    route.server().dial(), Login.of("bot2", players.keys().keyOf("bot2")));
            Party.assertEnded(party.settle(banned), ConnectionState.DENIED, "banned");
            Client back = party.settle(party.connect(
                    route.server().dial(), Login.of("bot1", players.keys().keyOf("bot1"))));
            Seat seat = Seat.in(SaveFile.read(save, DoomSchema.SCHEMA).world())
                    .find(back.mirror().seat());
            assertThat(seat.name()).isEqualTo("bot1");
            assertThat(players.keys().knownKeyOf("bot1")).contains(seat.key());
        }
    }

    @Test
    void everySettingThatItWroteKeepsItsValue() throws IOException {
        Path file = folder.resolve("settings.txt");
        Doppel.Running writer = startClass(old.jar(), "OldPlayer", "settings", file);
        assertThat(writer.status()).as(writer::errors).isZero();

        Settings settings = Settings.load(file);

        assertThat(settings.problems()).isEmpty();
        assertThat(settings.playerName()).isEqualTo("Zoë #1");
        SettingsSamplesTest.assertHasEveryLine(settings, file);
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void itsGuidesGameRunsUnchangedOnThisBuildWithAGuestOrAHostOfItsOwn() throws IOException {
        String own = System.getProperty("java.class.path");
        for (List<String> engines : List.of(List.of(own, old.jar()), List.of(old.jar(), own))) {
            Doppel.Running host = startClass(engines.get(0), "Tug", "host", "127.0.0.1:0");
            Doppel.Running guest = startClass(
                    engines.get(1), "Tug", "join", host.out().readLine().replaceFirst(".* at ", ""));
            party.until(() -> host.errors().contains("Player 2 joined"));
            assertThat(pullToTheEnd(guest)).as(guest::errors).endsWith("|----------o|", "Right wins");
            assertThat(host.out().lines()).as(host::errors).endsWith("|----------o|", "Right wins");
            assertThat(List.of(host.status(), guest.status())).containsOnly(0);
        }
    }

    /**
     * Presses Enter whenever the last pull has shown, and returns all that the guest prints. On a busy machine pulls that
     * follow one another run two in a tic, and one that comes too late is dropped and must be made again.
     */
    private static List<String> pullToTheEnd(Doppel.Running guest) {
        OutputStream keyboard = guest.process().getOutputStream();
        List<String> shown = new ArrayList<>();
        AtomicLong dueNanos = new AtomicLong(System.nanoTime());
        Links.await().until(() -> {
            if (guest.out().ready()) {
                shown.add(guest.out().readLine());
                dueNanos.set(System.nanoTime());
            }
            boolean over = shown.stream().anyMatch(line -> line.endsWith("o|"));
            if (!over && System.nanoTime() - dueNanos.get() >= 0) {
                keyboard.write('\n');
                keyboard.flush();
                dueNanos.set(System.nanoTime() + TimeUnit.SECONDS.toNanos(3));
            }
            return over;
        });
        guest.out().lines().forEach(shown::add);
        return shown;
    }
}
