package doppel.server.game;

import doppel.common.state.Event;
import doppel.common.state.Field;
import doppel.common.state.Layout;
import doppel.common.state.Row;
import doppel.common.state.Seat;
import java.util.List;
import java.util.function.Consumer;

/**
 * Keeps from each client what its player should not know. A hidden row leaves that client's mirror, and comes back whole.
 * The room asks on its own thread after each frame's tic. A fog must write nothing, and an exception closes the room.
 */
public interface Fog {
    /** Names the rows that may be hidden from someone now. It is the first call of each frame. No baseline holds them. */
    void secrets(Consumer<Row> rows);

    /**
     * Whether a client gets a secret. Each viewer is asked about all in the order given, but for their own rows.
     *
     * @param lagTics the client's round trip. Show what it could come to see in that time, or that will appear late.
     */
    boolean shows(Seat viewer, Row secret, int lagTics);

    /** If a table has any, its hidden rows stay in the mirror, with zero in these fields. It is asked once for a world. */
    default List<Field> secretFields(Layout table) {
        return List.of();
    }

    /**
     * Whether a client gets a passing event. It is asked after that viewer's rows.
     *
     * @param event the viewer's own copy, which may be made vaguer
     */
    default boolean perceives(Seat viewer, Event event) {
        return true;
    }
}
