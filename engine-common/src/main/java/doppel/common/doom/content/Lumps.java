package doppel.common.doom.content;

import static java.util.Objects.requireNonNull;

import doppel.common.doom.wad.Lump;
import doppel.common.doom.wad.Namespace;
import doppel.common.doom.wad.Wad;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The lumps of several WADs. Within a namespace, the last of a name replaces the others. */
final class Lumps {
    private final List<Wad> wads;
    private final Map<Namespace, Map<String, Lump>> byNamespace = new EnumMap<>(Namespace.class);

    Lumps(List<Wad> wads) {
        this.wads = wads;
        for (Namespace namespace : Namespace.values()) {
            byNamespace.put(namespace, new LinkedHashMap<>());
        }
        for (Wad wad : wads) {
            for (Lump lump : wad.lumps()) {
                // Removed first, so that the order is that of the lumps which count.
                in(lump.namespace()).remove(lump.name());
                in(lump.namespace()).put(lump.name(), lump);
            }
        }
    }

    List<Wad> wads() {
        return wads;
    }

    Map<String, Lump> in(Namespace namespace) {
        return requireNonNull(byNamespace.get(namespace));
    }

    Optional<Lump> find(Namespace namespace, String name) {
        return Optional.ofNullable(in(namespace).get(name.toUpperCase(Locale.ROOT)));
    }

    /** For each WAD, the names that it gives in a namespace, in its order. */
    List<List<String>> namesByWad(Namespace namespace) {
        return wads.stream()
                .map(wad -> wad.lumps().stream()
                        .filter(lump -> lump.namespace() == namespace)
                        .map(Lump::name)
                        .toList())
                .toList();
    }
}
