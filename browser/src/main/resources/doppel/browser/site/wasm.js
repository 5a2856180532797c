// Loads the client, and fetches for it.
import { messageOf } from "./dom.js";

/**
 * What BrowserMain.java exports.
 * @typedef {object} Client
 * @property {(page: object, socket: string) => void} join
 * @property {(page: object, demo: string, isStored: boolean, offered: string) => void} watch
 * @property {() => string} netStats
 * @property {() => string} moment
 */

/** A module that declares one struct, which takes WebAssembly's garbage collection. */
const SMALLEST_WITH_GC = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0);

/** The name of something that the client needs and this browser lacks, or null. */
export function missingFeature() {
  if (!globalThis.WebAssembly?.validate(SMALLEST_WITH_GC)) return "WebAssembly with garbage collection";
  return webGl() ? null : "WebGL 2";
}

/** The canvas's one context. */
export function webGl() {
  const options = { alpha: false, antialias: false, powerPreference: "high-performance" };
  return /** @type {WebGL2RenderingContext | null} */ (document.querySelector("canvas")?.getContext("webgl2", options));
}

/** @returns {Promise<Client>} */
export async function loadClient() {
  const [runtime, response] = await Promise.all([
    import(new URL("teavm.js", import.meta.url).href),
    fetch(new URL("client.wasm.gzip", import.meta.url)),
  ]);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const module = await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return (await runtime.load(module)).exports;
}

/**
 * @param {string} url
 * @param {number} maxBytes
 * @param {(bytes: number) => boolean} progress says whether to go on
 * @returns {Promise<{bytes: Int8Array | null, failure: string}>}
 */
export async function download(url, maxBytes, progress) {
  try {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`the answer was ${response.status}`);
    let received = 0;
    const counted = response.body.pipeThrough(new TransformStream({
      transform(piece, out) {
        received += piece.length;
        if (received > maxBytes) throw new Error(`it is over the limit of ${maxBytes} bytes`);
        if (!progress(received)) throw new Error("cancelled");
        out.enqueue(piece);
      },
    }));
    return { bytes: new Int8Array(await new Response(counted).arrayBuffer()), failure: "" };
  } catch (error) {
    const foreign = URL.canParse(url, location.href) && new URL(url, location.href).origin !== location.origin;
    return { bytes: null, failure: foreign ? "it is on another site; download it, and drop it on this page" : messageOf(error) };
  }
}
