/** The platform layer in a browser: WebGL, Web Audio, a WebSocket, and the page's canvas, input and storage. */
package doppel.browser.platform;
