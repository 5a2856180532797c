/** Any number of players gather gems, in the browser. The page is in the resource folder {@code web}. */
package doppel.examples.gems;
