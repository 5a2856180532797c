package doppel.cli.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import doppel.client.connection.Client;
import doppel.client.connection.ClientGame;
import doppel.client.connection.ConnectionState;
import doppel.client.connection.Login;
import doppel.client.connection.Participant;
import doppel.client.connection.Peers;
import doppel.client.connection.RoomListener;
import doppel.common.archive.SaveFile;
import doppel.common.link.Faults;
import doppel.common.state.Command;
import doppel.common.state.Inbox;
import doppel.common.state.Message;
import doppel.common.state.Schema;
import doppel.common.state.Seat;
import doppel.common.state.Topic;
import doppel.common.state.World;
import doppel.server.game.Game;
import doppel.server.game.Newcomer;
import doppel.server.game.Quorum;
import doppel.server.game.RoomSettings;
import doppel.server.game.Rules;
import doppel.server.game.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game gets besides its tables: messages, values, the roster, callbacks and a quorum. */
class EmbeddingTest {
    private static final Topic<String> WORD = Topic.text("word");
    private static final Topic<byte[]> BLOB = Topic.raw("blob");
    private static final Schema SCHEMA = Schema.of("parlour", 10, List.of(), List.of(), List.of());

    @TempDir
    Path folder;

    private final List<String> calls = new ArrayList<>();
    private Testbed bed;

    /** Notes each callback, and fails in those that concern someone called Jinx. */
    private final class Parlour implements Game, ClientGame {
        @Override
        public Schema schema() {
            return SCHEMA;
        }

        @Override
        public void start(World world) {}

        @Override
        public int maxMessageBytes() {
            return 300_000;
        }

        @Override
        public Rules open(World world, Stage stage) {
            return new Rules() {
                private void note(String call) {
                    calls.add(call);
                    if (call.contains("Jinx")) {
                        throw new IllegalStateException(call);
                    }
                }

                @Override
                public Optional<String> authorise(Newcomer newcomer) {
                    calls.add("authorise " + newcomer.name());
                    return newcomer.message().equals("forged")
                            ? Optional.of("that ticket is forged")
                            : Optional.empty();
                }

                @Override
                public void synchronise(Seat seat) {
                    note("synchronise " + seat.name());
                    stage.send(seat.reference(), WORD, "welcome");
                }

                @Override
                public void join(Seat seat) {
                    note("join " + seat.name());
                }

                @Override
                public void begin() {
                    note("begin");
                }

                @Override
                public void message(Message message) {
                    String word = WORD.read(message).orElseThrow();
                    note("message " + Seat.in(world).find(message.sender()).name() + " " + word);
                    if (word.equals("enough")) {
                        stage.end("the parlour is closed");
                    }
                }

                @Override
                public void valueChanged(Seat seat, String key, String oldValue) {
                    note("value " + key + " " + oldValue + ">" + seat.value(key));
                }

                @Override
                public void leave(Seat seat) {
                    note("leave " + seat.name());
                }

                @Override
                public void stop() {
                    note("stop");
                }

                @Override
                public void command(Seat seat, Command command) {}

                @Override
                public void tic() {}
            };
        }
    }

    @BeforeEach
    void open() {
        Parlour parlour = new Parlour();
        bed = new Testbed(parlour, parlour, RoomSettings.DEFAULT, Optional.empty(), folder, 1);
    }

    private Peers join(String name) {
        Peers peers = bed.join(name, Faults.lag(80, 40)).client().peers();
        bed.run(0.5);
        return peers;
    }

    @Test
    void theServersCallbacksComeInTheirOrder() {
        Client ann = bed.join("Ann", Faults.NONE).client();
        ann.peers().setValue("colour", "red");
        bed.run(0.5);
        ann.peers().setValue("colour", "blue");
        ann.peers().send(Message.HOST, WORD, "hello");
        bed.run(0.5);
        ann.close();
        bed.run(0.5);
        bed.server.close("done", false);

        assertThat(calls)
                .containsExactly(
                        "authorise Ann",
                        "synchronise Ann",
                        "join Ann",
                        "begin",
                        "value colour >red",
                        "value colour red>blue",
                        "message Ann hello",
                        "leave Ann",
                        "stop");
    }

    @Test
    void messagesKeepTheirOrderAndTheirSenderAlsoAroundALargeOne() {
        Peers ann = join("Ann");
        Peers bob = join("Bob");
        Peers cat = join("Cat");
        Inbox anns = ann.inbox(10);
        Inbox bobs = bob.inbox(10);
        Inbox cats = cat.inbox(10);
        byte[] large = new byte[200_000];
        new Random(1).nextBytes(large);

        ann.send(Message.ALL, WORD, "first");
        ann.send(bob.ownId(), BLOB, large);
        ann.send(bob.ownId(), WORD, "last");
        bed.run(12);

        assertThat(bobs.poll().flatMap(WORD::read)).contains("first");
        Message second = bobs.poll().orElseThrow();
        assertThat(second.body()).isEqualTo(large);
        assertThat(second.sender()).isEqualTo(ann.ownId());
        assertThat(bobs.poll().flatMap(WORD::read)).contains("last");
        assertThat(anns.poll().flatMap(WORD::read)).contains("first");
        assertThat(cats.poll().flatMap(WORD::read)).contains("first");
        assertThat(cats.poll()).isEmpty();
    }

    @Test
    void aPlayerWhoSendsWithoutPauseDoesNotCostAnotherTheirConnection() {
        bed.room.setSettings(RoomSettings.DEFAULT.withRate(2000));
        Peers ann = join("Ann");
        Peers bob = join("Bob");
        Inbox bobs = bob.inbox(100);

        IntStream.range(0, 14).forEach(unused -> ann.send(bob.ownId(), BLOB, new byte[250_000]));
        bed.run(60);

        assertThat(bed.room.status().players()).hasSize(2);
        assertThat(bobs.poll()).isPresent();
    }

    @Test
    void aFullInboxReportsWhatItLost() {
        Peers ann = join("Ann");
        Inbox inbox = ann.inbox(3);

        IntStream.range(0, 5).forEach(number -> ann.send(Message.ALL, WORD, "n" + number));
        bed.run(1);

        assertThat(inbox.takeOverflow()).isEqualTo(2);
        assertThat(inbox.poll().flatMap(WORD::read)).contains("n0");
    }

    @Test
    void aMessageOverTheGamesLimitIsRefusedByThatLimit() {
        Client ann = bed.join("Ann", Faults.NONE).client();

        ann.peers().send(Message.ALL, BLOB, new byte[400_000]);
        bed.run(1);

        assertThat(ann.reason()).contains("over the limit of 300");
    }

    @Test
    void aLateJoinerLearnsWhoIsThereAndTheirValues() {
        Peers ann = join("Ann");
        ann.setValue("colour", "red");
        bed.run(0.5);
        Testbed.Guest bob = bed.connect(Testbed.login("Bob"), Faults.NONE);
        List<String> heard = new ArrayList<>();
        bob.client().peers().onMessage(WORD, (sender, word) -> heard.add(word + " from " + sender));
        bob.client().peers().addListener(new RoomListener() {
            @Override
            public void playerJoined(Participant player) {
                heard.add(player.name() + " in seat " + player.number());
                throw new IllegalStateException("a listener's fault");
            }

            @Override
            public void valueChanged(Participant player, String key, String oldValue, String newValue) {
                heard.add(player.name() + " " + key + " " + oldValue + ">" + newValue);
            }

            @Override
            public void playerLeft(Participant player) {
                heard.add(player.name() + " left");
            }
        });
        bed.run(1.5);
        ann.setValue("colour", "blue");
        bed.run(0.5);
        bed.room.controls().expel("Ann", "was kicked");
        bed.run(0.5);

        assertThat(heard)
                .containsExactly(
                        "Ann in seat 0",
                        "Ann colour >red",
                        "Bob in seat 1",
                        "welcome from 0",
                        "Ann colour red>blue",
                        "Ann left");
        assertThat(bob.client().peers().roster())
                .extracting(Participant::active)
                .containsExactly(false, true);
    }

    @Test
    void theAuthoriseHookSeesTheMessageAndGivesItsReason() {
        Client eve = bed.connect(Login.of("Eve", null).withMessage("forged"), Faults.NONE)
                .client();
        bed.run(1);

        assertThat(eve.state()).isEqualTo(ConnectionState.DENIED);
        assertThat(eve.reason()).isEqualTo("that ticket is forged");
    }

    @Test
    void callbacksThatThrowCostOnlyThatPlayer() {
        Client ann = bed.join("Ann", Faults.NONE).client();
        Client jinx = bed.connect(Testbed.login("Jinx"), Faults.NONE).client();
        ann.peers().send(Message.HOST, WORD, "Jinx");
        bed.run(2);

        assertThat(jinx.reason()).isEqualTo("Jinx could not be put into the game");
        assertThat(ann.state()).isEqualTo(ConnectionState.IN_PLAY);
    }

    @Test
    void aRoomWaitsForTheReadyLocksPausesForADropoutAndEndsForAll() {
        bed.room.quorum().setQuorum(Quorum.of(2).withNeedsReady(true).withLocksAtStart(true));
        Peers ann = join("Ann");
        Testbed.Guest bob = bed.join("Bob", Faults.NONE);
        ann.setValue(Seat.READY, "yes");
        bed.run(1);
        assertThat(ann.isWaiting()).isTrue();
        assertThat(bed.room.world().tic()).isZero();

        bob.client().peers().setValue(Seat.READY, "yes");
        Client late = bed.connect(Testbed.login("Cat"), Faults.lag(600, 0)).client();
        bed.run(2);
        assertThat(ann.startedWith()).isEqualTo(2);
        assertThat(late.reason()).contains("locked");

        bob.client().close();
        bed.run(0.5);
        int tic = bed.room.world().tic();
        bed.run(1);
        assertThat(bed.room.world().tic()).isEqualTo(tic).isPositive();

        Client back = bed.join("Bob", Faults.NONE).client();
        bed.run(0.5);
        assertThat(bed.room.world().tic()).isGreaterThan(tic);
        ann.send(Message.HOST, WORD, "enough");
        bed.run(1);
        assertThat(back.state()).isEqualTo(ConnectionState.DISCONNECTED);
        assertThat(back.reason()).isEqualTo("the parlour is closed");
        assertThat(calls).containsOnlyOnce("begin");
    }

    @Test
    void aClientWhoseLinkHasStalledStillLearnsHowTheGameEnded() {
        Peers ann = join("Ann");
        Testbed.Guest bob = bed.join("Bob", Faults.NONE);
        bob.link().stall(3000);
        bed.run(1);
        ann.setValue("score", "7");
        bed.run(0.5);
        ann.send(Message.HOST, WORD, "enough");
        bed.run(2);

        assertThat(bob.client().reason()).isEqualTo("the parlour is closed");
        assertThat(bob.client().peers().roster().get(0).values()).containsEntry("score", "7");
    }

    @Test
    void aLoadedWorldIsSynchronisedWithThoseWhoAreThere() {
        Path beforeAnn = bed.room.saves().save("empty").join().file();
        join("Ann");
        calls.clear();
        bed.room.controls().load(bed.room.game(), SaveFile.read(beforeAnn, SCHEMA));
        bed.run(1);

        assertThat(calls).startsWith("synchronise Ann", "join Ann");
    }

    @Test
    void aValueThatIsTooLongIsRefusedAtHome() {
        Client ann = bed.join("Ann", Faults.NONE).client();
        assertThatThrownBy(() -> ann.peers().setValue("motto", "x".repeat(513))).hasMessageContaining("up to 512");
        bed.run(1);
        assertThat(ann.state()).isEqualTo(ConnectionState.IN_PLAY);
    }
}
