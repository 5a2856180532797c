/** Two players race to the middle of a maze, in a desktop window. */
package doppel.examples.maze;
