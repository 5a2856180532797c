package doppel.server.doom.specials;

import static org.assertj.core.api.Assertions.assertThat;

import doppel.common.Needs;
import doppel.common.doom.content.Library;
import doppel.common.doom.defs.specials.LineSpecials;
import doppel.common.doom.map.MapData;
import doppel.common.doom.map.TestMap;
import doppel.common.doom.world.Line;
import doppel.common.doom.world.Sector;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Sets off every line type that moves a plane or changes a sector, with the figures of Boom's reference. */
class LineTypesTest {
    /**
     * Types, the subject's floor/ceiling at the start, and what it is to be like some tics after. Around it are floors
     * at -96, -40, 20 and 72, ceilings at 104, 120, 200 and 320, and lights of 64 and 224.
     */
    private static final String EFFECTS = """
            DR1 DR26 DR27 DR28 SR63 S1:29 WR90 W1:4          | 0/0    | 10=0/20 50=0/100 201=0/100 211=0/80 300=0/0
            DR117 SR114 S1:111 WR105 W1:108                  | 0/0    | 10=0/80 163=0/100 168=0/60 200=0/0
            D1:31 D1:32 D1:33 D1:34 SR61 S1:103 WR86 W1:2 GR46 | 0/0  | 10=0/20 400=0/100
            D1:118 SR115 S1:112 WR106 W1:109                 | 0/0    | 10=0/80 400=0/100
            SR99 SR134 SR136 S1:133 S1:135 S1:137            | 0/0    | 10=0/80 400=0/100
            SR42 S1:50 WR75 W1:3                             | 0/128  | 10=0/108 1300=0/0
            SR116 S1:113 WR107 W1:110                        | 0/128  | 10=0/48 1300=0/0
            SR196 S1:175 WR76 W1:16                          | 0/128  | 10=0/108 1115=0/0 1125=0/20 1400=0/128
            SR60 S1:23 WR82 W1:38                            | 0/128  | 10=-10/128 200=-96/128 flat=OWN type=5
            SR177 S1:159 WR84 W1:37                          | 0/128  | 10=-10/128 flat=OWN 200=-96/128 flat=PIT type=7
            SR69 S1:18 WR128 W1:119                          | 0/128  | 10=10/128 200=20/128
            SR132 S1:131 WR129 W1:130                        | 0/128  | 3=12/128 200=20/128
            SR222 S1:221 WR220 W1:219                        | 0/128  | 10=-10/128 200=-40/128
            SR64 S1:101 WR91 W1:5 G1:24                      | 0/128  | 10=10/128 200=104/128
            SR65 S1:55 WR94 W1:56                            | 0/128  | 10=10/128 200=96/128
            SR45 S1:102 WR83 W1:19                           | 120/128 | 10=110/128 200=72/128
            SR70 S1:71 WR98 W1:36                            | 120/128 | 5=100/128 200=80/128
            SR180 S1:161 WR92 W1:58                          | 0/128  | 10=10/128 200=24/128 flat=OWN
            SR179 S1:160 WR93 W1:59                          | 0/128  | 10=10/128 flat=LOBBY type=16 200=24/128
            SR176 S1:158 WR96 W1:30                          | 0/900  | 10=10/900 200=128/900
            SR178 S1:140 WR147 W1:142                        | 0/900  | 10=10/900 600=512/900
            SR190 S1:189 WR154 W1:153                        | 0/128  | 10=0/128 flat=LOBBY type=16
            SR78 S1:241 WR240 W1:239                         | -96/128 | 10=-96/128 flat=PIT type=7
            SR43 S1:41 WR152 W1:145                          | 0/128  | 10=0/118 200=0/0
            SR186 S1:166 W1:40                               | 0/128  | 10=0/138 300=0/320
            WR151                                            | 0/128  | 10=-10/138 300=-96/320
            SR187 S1:167 WR72 W1:44                          | 0/128  | 10=0/118 300=0/8
            SR205 S1:203 WR201 W1:199                        | 0/128  | 10=0/118 200=0/104
            SR206 S1:204 WR202 W1:200                        | 0/128  | 10=0/118 200=0/72
            SR66 S1:15 WR148 W1:143                          | 0/128  | 10=5/128 flat=LOBBY type=5 200=24/128
            SR67 S1:14 WR149 W1:144                          | 0/128  | 10=5/128 flat=LOBBY 200=32/128
            SR68 S1:20 WR95 W1:22 G1:47                      | 0/128  | 10=5/128 flat=LOBBY type=0 200=20/128
            SR62 S1:21 WR88 W1:10                            | 0/128  | 10=-40/128 130=-96/128 140=-56/128 400=0/128
            SR123 S1:122 WR120 W1:121                        | 0/128  | 10=-80/128 118=-96/128 123=-56/128 400=0/128
            SR211 WR212                                      | 0/128  | 1=128/128 200=128/128
            SR184 S1:49 WR73 W1:25 SR185 S1:165 WR150 W1:141 | 0/128  | 10=0/118 121=0/8 131=0/18 252=0/118
            SR183 S1:164 WR77 W1:6                           | 0/128  | 10=0/108 61=0/8 71=0/28 132=0/108
            SR258 S1:7 WR256 W1:8                            | 0/128  | 8=2/128 200=8/128
            SR259 S1:127 WR257 W1:100                        | 0/128  | 2=8/128 200=16/128
            SR230 S1:229 WR228 W1:227                        | 0/128  | 2=8/136 200=20/148
            SR234 S1:233 WR232 W1:231                        | 0/128  | 2=-8/120 200=-40/88
            SR238 S1:237 WR236 W1:235                        | 0/128  | 2=-8/120 200=-80/48
            SR139 S1:170 WR79 W1:35                          | 0/128  | 1=0/128 light=35
            SR138 S1:171 WR81 W1:13                          | 0/128  | 1=0/128 light=255
            SR192 S1:169 WR80 W1:12                          | 0/128  | 1=0/128 light=224
            SR194 S1:173 WR157 W1:104                        | 0/128  | 1=0/128 light=64
            SR193 S1:172 WR156 W1:17                         | 0/128  | 20=0/128 light=64 60=0/128 light=64
            S1:11 W1:52 G1:197                               | 0/128  | 1=0/128 log=exit
            S1:51 W1:124 G1:198                              | 0/128  | 1=0/128 log=secret_exit
            SR0x3413                                         | 0/128  | 5=-40/128 48=-96/128 53=-56/128 100=0/128
            W1:0x3548                                        | 0/128  | 5=-20/128 116=-40/128 121=-20/128 200=0/128
            WR0x3E11                                         | 0/0    | 10=0/80 313=0/100 318=0/60
            D1:0x3C2E                                        | 0/0    | 10=0/40 400=0/100
            G1:0x3BDC                                        | 0/0    | 5=0/80 157=0/100 158=0/84
            S1:0x63CA                                        | 0/128  | 10=20/128 200=32/128
            DR0x6C27                                         | 120/128 | 10=110/128 flat=OWN 200=72/128 flat=HIGH type=0
            W1:0x6040                                        | 120/128 | 1=72/128
            SR0x431B                                         | 0/128  | 2=0/112 200=0/104
            W1:0x4140                                        | 0/128  | 10=0/138 200=0/200
            WR0x2F99                                         | 0/128  | 5=0/88 16=0/8 21=0/48
            S1:0x30D2                                        | 0/128  | 5=-10/128 200=-24/128
            """;

    /** Those whose effects have scenes in the other tests of this package. */
    private static final Set<Integer> TESTED_IN_SCENES = Stream.of(
                    PlanesTest.PERPETUAL_LIFTS,
                    PlanesTest.LIFT_STOPS,
                    PlanesTest.CRUSHER_STOPS,
                    PlanesTest.DONUTS,
                    TeleportersTest.FOR_ALL,
                    TeleportersTest.FOR_MONSTERS,
                    LastingEffectsTest.TYPES)
            .flatMap(List::stream)
            .collect(Collectors.toSet());

    private static final Pattern TYPE = Pattern.compile("([WSGD])(R|1:)(\\w+)");
    private static final int SUBJECT = 2;
    private static final int ALL_KEYS = 63;

    static Stream<Arguments> effects() {
        return EFFECTS.lines()
                .map(row -> row.split("\\s*\\|\\s*"))
                .flatMap(row -> Arrays.stream(row[0].split(" ")).map(type -> Arguments.of(type, row[1], row[2])));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("effects")
    void hasItsEffect(String type, String start, String expectations) {
        Matcher parts = parse(type);
        char trigger = parts.group(1).charAt(0);
        int number = Integer.decode(parts.group(3));
        Playground yard = yard(trigger, number, start);
        Line line = yard.level.lines().stream()
                .filter(each -> each.special() == number)
                .findFirst()
                .orElseThrow();

        switch (trigger) {
            case 'W' -> yard.play("1 25 0 0\n");
            case 'G' -> yard.specials.shoot(line, yard.body());
            default -> yard.use();
        }

        for (String expectation : expectations.split(" ", -1)) {
            String[] pair = expectation.split("=", 2);
            assertThat(observe(yard, pair[0])).as(expectation).isEqualTo(pair[1]);
        }
        assertThat(line.special()).isEqualTo(parts.group(2).equals("R") ? number : 0);
    }

    @Test
    void everyTypeInTheTableHasATest() {
        Set<Integer> listed = IntStream.range(1, 0x2F80)
                .filter(type -> LineSpecials.of(type) != null)
                .boxed()
                .collect(Collectors.toSet());

        assertThat(tested()).containsAll(listed);
        assertThat(listed)
                .as("1 to 269, MBF's two skies and MBF21's three scrollers")
                .hasSize(274)
                .contains(269, 271, 272, 1024, 1025, 1026);
    }

    @Test
    void everyTypeInFreedoomsMapsHasATest() {
        Set<Integer> used = Stream.of("freedoom1.wad", "freedoom2.wad", "freedm.wad")
                .map(name -> Library.openExactly(Needs.iwad(name)))
                .flatMap(content -> content.mapNames().stream().map(content::map))
                .flatMap(map -> map.lines().stream().map(MapData.LineData::special))
                .collect(Collectors.toCollection(TreeSet::new));

        used.removeAll(tested());

        assertThat(used).as("those that mean nothing").containsExactly(0, 340);
    }

    @Test
    void theSwitchesThatRaiseACeilingLowerTheFloorWhenTheCeilingIsBusy() {
        Playground yard = yard('S', 166, "0/128");
        yard.specials.trigger(40, Playground.TAG);

        yard.use();

        assertThat(observe(yard, "300")).isEqualTo("-96/320");
    }

    @Test
    void aLineIsSetOffOnlyInItsOwnWay() {
        Playground yard = yard('S', 23, "0/128");

        yard.specials.shoot(yard.level.linesTagged(Playground.TAG).get(0), yard.body());
        yard.play("5 25 0 0\n1 0 0 -128\n1 0 0 0 use\n5 0 0 0");

        assertThat(yard.x()).isBetween(96.0, 160.0);
        assertThat(yard.floor(SUBJECT))
                .as("shot, walked over and used from behind")
                .isZero();
    }

    private static Set<Integer> tested() {
        return Stream.concat(
                        TESTED_IN_SCENES.stream(),
                        effects()
                                .map(row -> Integer.decode(
                                        parse((String) row.get()[0]).group(3))))
                .collect(Collectors.toSet());
    }

    private static Matcher parse(String type) {
        Matcher parts = TYPE.matcher(type);
        assertThat(parts.matches()).as(type).isTrue();
        return parts;
    }

    private static String observe(Playground yard, String what) {
        Sector subject = yard.sector(SUBJECT);
        return switch (what) {
            case "flat" -> subject.floorFlat();
            case "type" -> String.valueOf(subject.special());
            case "light" -> String.valueOf(subject.lightAt(yard.world.tic()));
            case "log" -> String.join(" ", yard.log).replace(' ', '_');
            default -> {
                yard.idle(Integer.parseInt(what) - yard.world.tic());
                yield "%.0f/%.0f".formatted(yard.floor(SUBJECT), yard.ceiling(SUBJECT));
            }
        };
    }

    /** The player stands just short of a line in a lobby or, for a door, in the pit in front of the subject. */
    private static Playground yard(char trigger, int type, String start) {
        int[] planes =
                Arrays.stream(start.split("/")).mapToInt(Integer::parseInt).toArray();
        boolean door = trigger == 'D';
        TestMap map = new TestMap()
                .room(256)
                .floor(-80)
                .ceiling(400)
                .floorFlat("LOBBY")
                .special(16)
                .line(96, 64, 96, -64, door ? 0 : type, Playground.TAG)
                .room(128)
                .floor(-96)
                .ceiling(320)
                .floorFlat("PIT")
                .special(7)
                .light(64)
                .room(64)
                .floor(planes[0])
                .ceiling(planes[1])
                .floorFlat("OWN")
                .special(5)
                .light(160)
                .tag(Playground.TAG)
                .entrance(door ? type : 0, 0)
                .room(64)
                .floor(72)
                .ceiling(104)
                .floorFlat("HIGH")
                .light(224)
                .room(64)
                .floor(-40)
                .ceiling(200)
                .adjoining(SUBJECT)
                .room(64)
                .floor(20)
                .ceiling(120)
                .adjoining(SUBJECT)
                .start(door ? 350 : 96, 0);
        Playground yard = Playground.on(map);
        yard.motion.place(yard.body(), yard.body().x() - 1, 0, Motion.ON_FLOOR);
        yard.player().setKeys(ALL_KEYS);
        yard.wearSuit();
        return yard;
    }
}
