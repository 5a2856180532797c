/** Looks into saves and demos of any game, by the schema that they carry. */
package doppel.tools.inspect;
