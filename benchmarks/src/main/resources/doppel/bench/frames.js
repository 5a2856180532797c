// Has the client time its frames, and tells the benchmark's server the result.

/** @param {unknown} text */
const ended = (text) => fetch(`/result?${new URLSearchParams({ text: String(text) })}`);

try {
  const { download, loadClient, webGl } = await import(new URL("client/wasm.js", location.href).href);
  (await loadClient()).timeFrames({ surface: { gl: webGl() }, fetch: download, ended }, "/demo", "/game");
} catch (error) {
  await ended(error);
}

export {};
