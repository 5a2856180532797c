/** What the client asks of the program around it, which alone knows the server: to host, join, list and load. */
package doppel.client.doom.launch;
