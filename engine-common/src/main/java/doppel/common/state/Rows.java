package doppel.common.state;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table seen through typed views. Each slot has one view, so reading allocates nothing and views compare by identity. */
public final class Rows<T extends Row> implements Iterable<T> {
    /** A view's constructor. */
    public interface View<T> {
        T of(Table table, int slot);
    }

    private final Table table;
    private final View<T> view;
    private final List<T> views = new ArrayList<>();

    public Rows(World world, Layout layout, View<T> view) {
        this.table = world.table(layout);
        this.view = view;
    }

    public Table table() {
        return table;
    }

    /** One more than the highest slot ever used. */
    public int slots() {
        return table.slots();
    }

    public int count() {
        return table.count();
    }

    public boolean has(int slot) {
        return table.has(slot);
    }

    /** The view of a slot below {@link #slots()}, whether or not a row is in it. */
    public T get(int slot) {
        if (slot >= views.size()) {
            Objects.checkIndex(slot, table.slots());
            while (views.size() <= slot) {
                views.add(view.of(table, views.size()));
            }
        }
        return views.get(slot);
    }

    /** The row that a reference points to, or null if it is gone. */
    public @Nullable T find(int reference) {
        int slot = table.find(reference);
        return slot < 0 ? null : get(slot);
    }

    /** Adds a row of zeros in the lowest empty slot. */
    public T create() {
        return get(table.create());
    }

    /** Adds a row in a chosen slot, such as its seat's, in place of any that is there. */
    public T createAt(int slot) {
        table.createAt(slot);
        return get(slot);
    }

    public void remove(T row) {
        table.remove(row.slot());
    }

    /** The rows in slot order. */
    public Stream<T> stream() {
        return IntStream.range(0, slots()).filter(table::has).mapToObj(this::get);
    }

    /** A snapshot in slot order. It allocates, so hot loops count slots instead. */
    @Override
    public Iterator<T> iterator() {
        return stream().toList().iterator();
    }
}
