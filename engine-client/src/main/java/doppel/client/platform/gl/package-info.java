/** Thin owners of OpenGL 3.3 objects. All belong to the thread whose context is current. */
package doppel.client.platform.gl;
