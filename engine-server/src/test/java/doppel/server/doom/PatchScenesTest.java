package doppel.server.doom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Controls;
import doppel.common.doom.world.DoomOptions;
import doppel.common.doom.world.Mode;
import doppel.common.doom.world.Thing;
import doppel.common.math.Fixed;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Plays the scenes of {@code patch-scenes.txt}, whose outcomes are dsda-doom's. */
class PatchScenesTest {
    private static final Pattern SETTING = Pattern.compile("(?m)^([a-z]+): (.*)$");

    @TestFactory
    Stream<DynamicTest> thePlayerEndsWhereDsdaDoomLeavesThem() throws IOException {
        try (InputStream in = PatchScenesTest.class.getResourceAsStream("patch-scenes.txt")) {
            List<String> blocks = List.of(new String(in.readAllBytes(), UTF_8).split("\\R\\R", -1));
            String common = blocks.get(1).replace("[common]", "");
            return blocks.stream().skip(2).map(block -> {
                String[] parts = block.split("\\R", 2);
                return DynamicTest.dynamicTest(parts[0], () -> play(parts[0], common + "\n" + parts[1]));
            });
        }
    }

    private static void play(String name, String text) {
        Map<String, String> settings =
                new HashMap<>(Map.of("things", "1 64 0 0", "inputs", "90 0 0 0, 70 25 0 0", "within", "2"));
        SETTING.matcher(text).results().forEach(setting -> settings.put(setting.group(1), setting.group(2)));
        Scene scene = Scene.of(
                mapWith(settings.get("things")),
                DoomOptions.of(Mode.COOP),
                PatchText.of(SETTING.matcher(text).replaceAll("")));

        for (String step : settings.get("inputs").split(", ", -1)) {
            int[] values = numbers(step.replace(" fire", ""));
            scene.hold(Controls.FORWARD, values[1]).hold(Controls.BUTTONS, step.endsWith("fire") ? Controls.FIRE : 0);
            Scene resumed = scene.copy().step(values[0]);
            assertThat(scene.step(values[0]).doom().world().hash())
                    .as("%s, resumed", name)
                    .isEqualTo(resumed.doom().world().hash());
        }

        Thing body = scene.body();
        assertThat(IntStream.of(body.x(), body.y(), body.z())
                        .mapToDouble(Fixed::toDouble)
                        .toArray())
                .as(name)
                .containsExactly(
                        Arrays.stream(numbers(settings.get("ends")))
                                .asDoubleStream()
                                .toArray(),
                        within(Double.valueOf(settings.get("within"))));
    }

    private static TestMap mapWith(String things) {
        TestMap map = new TestMap().room(1024).room(2048).floor(-192);
        if (!things.startsWith("1 ")) {
            map.start(64, 0);
        }
        for (String thing : things.split(", ", -1)) {
            int[] values = numbers(thing);
            map.thing(values[0], values[1], values[2], values[3], values.length > 4 ? values[4] : 7);
        }
        return map;
    }

    private static int[] numbers(String text) {
        return Arrays.stream(text.split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    }
}
