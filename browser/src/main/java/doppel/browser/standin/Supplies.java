package doppel.browser.standin;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a static method as the body of another class's method of the same name, which it adds or replaces. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Supplies {
    /** The name of that class. */
    String value();

    /** If not, the first parameter is its {@code this}. */
    boolean isStatic() default false;
}
