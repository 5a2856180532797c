/** An example of a plug-in. */
@NullMarked
package doppel.examples.instagib;

import org.jspecify.annotations.NullMarked;
