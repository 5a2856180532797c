/**
 * What the numbers on a map's lines and sectors mean, as data. A line special is a trigger, a lock and an action with
 * parameters, whether it comes from the table in {@code lines.tsv} or from the bits of one of Boom's generalised types.
 */
package doppel.common.doom.defs.specials;
