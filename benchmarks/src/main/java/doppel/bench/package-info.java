/** The benchmarks behind the figures in the manual. They use loopback only. */
package doppel.bench;
