/**
 * A world as tables of {@code int}s. A {@link doppel.common.state.Table} has one write path, which records the change,
 * so rules cannot forget to replicate. Nothing here is thread-safe: a world belongs to one thread.
 */
package doppel.common.state;
