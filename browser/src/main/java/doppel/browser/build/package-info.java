/** Runs TeaVM, and tells it what to put in place of what a browser lacks. None of this is compiled to WebAssembly. */
package doppel.browser.build;
