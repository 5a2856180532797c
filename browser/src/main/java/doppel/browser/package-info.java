/** The client in a page: where it starts, and how it joins a game or opens a demo. */
package doppel.browser;
