/**
 * What the client uses of the JDK and of libraries, and TeaVM cannot compile. {@code WebX} replaces the class {@code X}
 * whole, if {@code StandInPolicy} lists it; a method marked {@link doppel.browser.standin.Supplies} adds or replaces one.
 */
package doppel.browser.standin;
