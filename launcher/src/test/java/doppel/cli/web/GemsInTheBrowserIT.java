package doppel.cli.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import doppel.common.link.Address;
import doppel.common.state.Field;
import doppel.common.state.Seat;
import doppel.common.state.Table;
import doppel.examples.gems.Gems;
import doppel.server.embed.GameHost;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(Chromium.Shared.class)
class GemsInTheBrowserIT {
    /** Presses the arrow keys that lead to the nearest gem, for as long as {@code hungry} is set. */
    private static final String HUNT = """
            var hungry = true;
            setInterval(() => {
              const { x, y } = client.prediction.to;
              const [gem] = [...client.world.tables.gems].sort((a, b) =>
                Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
              const keys = { ArrowLeft: x - gem?.x, ArrowRight: gem?.x - x, ArrowUp: y - gem?.y, ArrowDown: gem?.y - y };
              for (const [code, gap] of Object.entries(keys)) {
                dispatchEvent(new KeyboardEvent(hungry && gap > 12 ? "keydown" : "keyup", { code }));
              }
            }, 30);
            """;

    private GameHost host;
    private String site;

    @BeforeEach
    void serve(@TempDir Path saves) {
        host = new GameHost(new Gems(7), saves);
        site = "http://" + host.listenHttp(new Address("127.0.0.1", 0));
    }

    @AfterEach
    void stop() {
        host.close();
    }

    private Tab play(Chromium browser, String name) {
        Tab tab = browser.open(site + "/games/gems/?name=" + name);
        tab.evaluate("const { client } = await import('./gems.js')");
        tab.await("client.state === 'inPlay'");
        return tab;
    }

    /** Each player's name and score, run together as the page's list has them. */
    private List<String> serversScores() {
        return host.inspect(world -> {
            Table players = world.table("players").orElseThrow();
            Field score = players.layout().field("score").orElseThrow();
            return IntStream.range(0, players.slots())
                    .mapToObj(slot -> Seat.in(world).find(players.owner(slot)).name() + players.get(slot, score))
                    .toList();
        });
    }

    @Test
    void twoTabsPlayAndAgreeOnTheScoreAndOneThatClosesVanishesAndComesBack(Chromium browser) throws IOException {
        try (Tab ann = play(browser, "Ann")) {
            List<String> scores;
            try (Tab bob = play(browser, "Bob")) {
                Stream.of(ann, bob).forEach(tab -> tab.evaluate(HUNT));
                ann.await("[...client.world.tables.players].every(({ score }) => score >= 2)");
                Stream.of(ann, bob).forEach(tab -> tab.evaluate("hungry = false"));
                host.command("pause");
                Stream.of(ann, bob).forEach(tab -> tab.await("client.world.paused"));
                scores = serversScores();
                assertThat(scores).hasSize(2);
                assertThat(ann.texts("#scores li")).containsExactlyInAnyOrderElementsOf(scores);
                assertThat(bob.texts("#scores li")).isEqualTo(ann.texts("#scores li"));
                ann.screenshot("gems-ann");
                bob.screenshot("gems-bob");
            }
            ann.await("scores.children.length === 1");
            try (Tab bob = play(browser, "Bob")) {
                assertThat(bob.texts("#scores li")).containsExactlyInAnyOrderElementsOf(scores);
            }
        }
    }

    @Test
    void aKeyMovesThePlayerBeforeTheServerAnswersAndToWhereTheServerPutsThem(Chromium browser) {
        try (Tab ann = play(browser, "Ann")) {
            ann.evaluate("""
                    const own = () => client.world.tables.players.ownedBy(client.seat);
                    const start = { ...own() };
                    var guess;
                    const { send } = WebSocket.prototype;
                    WebSocket.prototype.send = function (packet) {
                      if (own().x === start.x && client.prediction.to.x !== start.x) guess ??= client.prediction.to;
                      send.call(this, packet);
                    };
                    """);
            ann.key("ArrowLeft", true);
            ann.await("guess && own().x === 0");
            ann.key("ArrowLeft", false);
            JsonNode guess = ann.evaluate("({ dx: guess.x - start.x, dy: guess.y - start.y })");
            assertThat(guess.get("dx").asInt()).isNegative().matches(step -> step % 20 == 0, "whole strides");
            assertThat(guess.get("dy").asInt()).isZero();
            ann.await("client.prediction.to.x === 0 && client.prediction.to.y === own().y");
        }
    }

    @Test
    void theServersPageLeadsToTheGameAndLeavesNoSpectatorBehind(Chromium browser) {
        try (Tab tab = browser.open(site)) {
            tab.await("!play.hidden");
            tab.follow("#play");
            tab.evaluate("const { client } = await import('./gems.js')");
            tab.await("client.state === 'inPlay'");
            assertThat(tab.evaluate("client.roster.map(({ spectator }) => spectator)"))
                    .map(JsonNode::asBoolean)
                    .containsExactly(false);
        }
    }

    @Test
    void messagesValuesAndChatReachAnotherBrowser(Chromium browser) {
        try (Tab tab = browser.open(site + "/games.json")) {
            tab.evaluate("""
                    const { ALL, Client } = await import("/doppel.js");
                    const heard = [];
                    const large = Uint8Array.from({ length: 40000 }, (_, index) => index % 251);
                    const nameOf = (id) => bob.roster.find((player) => player.id === id).name;
                    const bob = new Client({ name: "Bob" })
                      .on("joined", ({ name }) => heard.push(`joined ${name}`))
                      .on("left", ({ name }) => heard.push(`left ${name}`))
                      .on("value", ({ name }, key, was, is) => heard.push(`${name} ${key}: ${was} to ${is}`))
                      .on("chat", ({ speaker, text }) => speaker && heard.push(`${speaker} says ${text}`))
                      .on("message", ({ sender, topic, body, text }) =>
                        heard.push(`${nameOf(sender)} ${topic} ${topic === "large" ? `${body}` === `${large}` : text}`));
                    """);
            tab.await("bob.state === 'inPlay'");
            tab.evaluate("const ann = new Client({ name: 'Ann' }); ann.setValue('colour', 'red')");
            tab.await("heard.length === 3");
            tab.evaluate("ann.send(bob.seat, 'large', large); ann.send(ALL, 'small', 'é')");
            tab.await("heard.length === 5");
            tab.evaluate("for (let shade = 0; shade < 100; shade++) ann.setValue('colour', `blue ${shade}`)");
            tab.await("heard.length === 6");
            tab.evaluate("ann.say('bye')");
            tab.await("heard.length === 7");
            tab.evaluate("ann.close()");
            tab.await("heard.length === 8");
            assertThat(tab.evaluate("heard"))
                    .map(JsonNode::asText)
                    .containsExactly(
                            "joined Bob",
                            "joined Ann",
                            "Ann colour:  to red",
                            "Ann large true",
                            "Ann small é",
                            "Ann colour: red to blue 99",
                            "Ann says bye",
                            "left Ann");
        }
    }
}
