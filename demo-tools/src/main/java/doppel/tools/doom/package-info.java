/** The tools that know Doom: scores, heat maps, and filming a demo. */
package doppel.tools.doom;
