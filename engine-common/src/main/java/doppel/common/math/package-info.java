/** Arithmetic that gives the same bits on every JVM: 16.16 fixed point and binary angles. */
package doppel.common.math;
