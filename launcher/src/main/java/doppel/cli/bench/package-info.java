/** The flags of {@code doppel bench}. What it measures is in the benchmarks module. */
package doppel.cli.bench;
