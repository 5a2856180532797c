/** The platform layer on the desktop: GLFW, OpenGL and stb, through LWJGL. */
package doppel.client.platform.desktop;
