package doppel.cli.night;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.cli.net.Testbed;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.Thing;
import doppel.common.link.Faults;
import doppel.common.math.Fixed;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatTest {
    @TempDir
    Path folder;

    private static List<Boolean> heard(String text, Testbed.Guest... guests) {
        return Stream.of(guests)
                .map(guest -> guest.chat().stream().anyMatch(line -> line.endsWith(text)))
                .toList();
    }

    @Test
    void teamChatWhispersAndSpectatorsReachOnlyTheirOwn() {
        Night night = new Night(folder, "mode=team");
        Testbed.Guest red = night.join("Ann");
        Testbed.Guest blue = night.join("Bob");
        Testbed.Guest ally = night.join("Bob Two");
        Testbed.Guest watcher = night.join("Dee");
        night.say(watcher, "/watch");
        night.say(red, "/team go left");
        assertThat(heard("(team) go left", red, blue, ally, watcher)).containsExactly(true, false, true, false);
        night.say(red, "/w bob two psst");
        assertThat(heard(") psst", red, blue, ally, watcher)).containsExactly(true, false, true, false);
        night.say(red, "/wisper bob secret");
        assertThat(heard("secret", blue, ally, watcher)).containsOnly(false);
        night.say(watcher, "he is behind you");
        night.say(watcher, "/w Ann he is behind you");
        assertThat(heard("behind you", red, blue, ally, watcher)).containsExactly(false, false, false, true);

        night.order("set mode coop");
        night.order("restart");
        night.say(watcher, "good luck");
        assertThat(heard("good luck", red, blue, ally, watcher)).containsOnly(true);
    }

    @Test
    void ignoringAndMutingOutlastLeavingAndAMap() {
        Night night = new Night(folder);
        Testbed.Guest ann = night.join("Ann");
        Testbed.Guest bob = night.join("Bob");
        Testbed.Guest pest = night.join("Pest");
        night.say(ann, "/ignore pest");
        night.say(pest, "one");
        night.say(pest, "/w Ann one");
        assertThat(heard("one", ann, bob)).containsExactly(false, true);
        night.order("mute Pest");
        pest.client().close();
        night.order("nextmap");
        Testbed.Guest back = night.join("Pest");
        night.say(back, "two");
        night.say(back, "/team two");
        assertThat(heard("two", ann, bob, back)).containsOnly(false);
        night.order("unmute Pest");
        night.say(back, "three");
        assertThat(heard("three", ann, bob)).containsExactly(false, true);
    }

    @Test
    void nobodyHidesBehindInvisibleCharacters() {
        Night night = new Night(folder);
        String family = "\uD83D\uDC69\u200D\uD83D\uDC67";
        Stream<String> names = Stream.of(
                "Ann", "A\u200Bnn", "Ann\u2060\u00A0", "\u3164", "\u2800\u200D", "Zo\u00EB", "Zoe\u0308", family);
        assertThat(names.map(name -> night.player(night.join(name)).name()))
                .containsExactly("Ann", "Ann 2", "Ann 3", "Player", "Player 2", "Zo\u00EB", "Zoe\u0308 2", family);
    }

    @Test
    void aCoopPlayerCanGoToATeammateAndEndTheirLife() {
        Night night = new Night(folder, "god=on");
        Testbed.Guest ann = night.join("Ann");
        Testbed.Guest bob = night.join("Bob");
        Night.hold(bob, Controls.FORWARD, 50);
        night.bed.run(3);
        Night.hold(bob, Controls.FORWARD, 0);
        night.bed.run(2);
        Thing body = night.player(ann).body();
        Thing goal = night.player(bob).body();
        assertThat(Fixed.distance(body.x() - goal.x(), body.y() - goal.y())).isGreaterThan(Fixed.of(100));
        night.say(ann, "/goto bob");
        assertThat(Fixed.distance(body.x() - goal.x(), body.y() - goal.y())).isLessThan(Fixed.of(60));
        night.say(ann, "/kill");
        assertThat(night.player(ann).isDead()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void alliesWalkThroughEachOtherIfAllowedAndThatIsPredicted(boolean allowed) {
        Night.wad(folder.resolve("room.wad"));
        Night night = new Night(folder, "rotation=MAP01 file=room.wad", "unblock-allies=" + allowed);
        Testbed.Guest ann = night.bed.join("Ann", Faults.lag(60, 0));
        Testbed.Guest bob = night.join("Bob");
        night.bed.run(2);
        long corrections = ann.client().stats().corrections();
        Night.hold(ann, Controls.FORWARD, 25);
        night.bed.run(1);
        assertThat(night.player(ann).body().x() > night.player(bob).body().x()).isEqualTo(allowed);
        assertThat(ann.client().stats().corrections()).isEqualTo(corrections);
    }
}
