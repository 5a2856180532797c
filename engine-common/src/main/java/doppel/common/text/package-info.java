/** Text from outside the code: what strangers send, what editors save, and what ships beside a class. */
package doppel.common.text;
