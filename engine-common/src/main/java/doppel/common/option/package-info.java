/** What a host chooses, as rows from which flags, config keys, console arguments, menus and storage are made. */
package doppel.common.option;
