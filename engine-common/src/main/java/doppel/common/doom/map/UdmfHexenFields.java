package doppel.common.doom.map;

import doppel.common.doom.defs.specials.HexenCall;
import doppel.common.math.Fixed;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the fields that Hexen's and ZDoom's namespaces add to a UDMF block. */
final class UdmfHexenFields {
    static final Set<String> NAMESPACES = Set.of("hexen", "zdoom", "zandronum", "dsda", "odamex", "eternity", "vavoom");

    private static final int CROSSINGS =
            HexenCall.PLAYER_CROSSES | HexenCall.MONSTER_CROSSES | HexenCall.MISSILE_CROSSES;

    /** A monster uses what it walks into, so for one a push is a use. */
    private static final Map<String, Integer> ACTIVATIONS = Map.ofEntries(
            Map.entry("playercross", HexenCall.PLAYER_CROSSES),
            Map.entry("monstercross", HexenCall.MONSTER_CROSSES),
            Map.entry("missilecross", HexenCall.MISSILE_CROSSES),
            Map.entry("anycross", CROSSINGS),
            Map.entry("playeruse", HexenCall.PLAYER_USES),
            Map.entry("monsteruse", HexenCall.MONSTER_USES),
            Map.entry("playerpush", HexenCall.PLAYER_PUSHES),
            Map.entry("monsterpush", HexenCall.MONSTER_USES),
            Map.entry("impact", HexenCall.IMPACT),
            Map.entry("playeruseback", HexenCall.USED_FROM_BEHIND),
            Map.entry("firstsideonly", HexenCall.FRONT_ONLY),
            Map.entry("repeatspecial", HexenCall.REPEATS),
            Map.entry("translucent", HexenCall.TRANSLUCENT));

    private static final int LAST_LOCK = 255;

    private UdmfHexenFields() {}

    static void read(String kind, UdmfBlock block, HexenParts parts) {
        switch (kind) {
            case "linedef" -> parts.lines.add(line(block));
            case "sector" -> {
                parts.sectors.add(new HexenParts.SectorPart(block.integer("special", 0), block.integer("id", 0)));
                parts.sloped |= block.has("floorplane_a") || block.has("ceilingplane_a");
            }
            case "thing" ->
                parts.things.add(new HexenParts.ThingPart(
                        block.integer("id", 0),
                        block.length("height"),
                        0,
                        block.integer("special", 0),
                        block.integer("arg0", 0),
                        block.flag("dormant", 1) != 0));
            default -> parts.sloped |= block.has("zfloor") || block.has("zceiling");
        }
    }

    private static HexenParts.LinePart line(UdmfBlock block) {
        int activation = Math.max(0, Math.min(LAST_LOCK, block.integer("locknumber", 0))) << HexenCall.LOCK_SHIFT;
        for (Map.Entry<String, Integer> field : ACTIVATIONS.entrySet()) {
            activation |= block.flag(field.getKey(), field.getValue());
        }
        if (block.flag("monsteractivate", 1) != 0) {
            activation |= block.flag("playercross", HexenCall.MONSTER_CROSSES)
                    | block.flag("playeruse", HexenCall.MONSTER_USES)
                    | block.flag("impact", HexenCall.MONSTER_SHOOTS);
        }
        activation |= block.has("alpha") && block.length("alpha") < Fixed.ONE ? HexenCall.TRANSLUCENT : 0;
        int flags = block.flag("blockeverything", MapFlags.BLOCKING)
                | block.flag("blockplayers", MapFlags.BLOCKS_PLAYERS)
                | block.flag("blocklandmonsters", MapFlags.BLOCKS_LAND_MONSTERS);
        List<Integer> args = IntStream.range(0, HexenCall.ARGS)
                .mapToObj(arg -> block.integer("arg" + arg, 0))
                .toList();
        return new HexenParts.LinePart(
                block.integer("special", 0),
                Math.max(0, block.integer("id", 0)),
                flags,
                new HexenCall(activation, args));
    }
}
