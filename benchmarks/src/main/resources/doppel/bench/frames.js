// Times a first visit, has the client time its frames, and tells the benchmark's server the results.

/** @param {Record<string, unknown>} result */
const report = (result) => fetch(`/result?${new URLSearchParams({ json: JSON.stringify(result) })}`);

/** From following the link until a picture has been drawn in play. The browser's cache is empty. */
async function firstVisit() {
  const start = performance.now();
  const frame = Object.assign(document.createElement("iframe"), { src: "/join?name=Ann", width: "640", height: "480" });
  document.body.append(frame);
  const page = /** @type {Window & {doppel?: {netStats: () => string}}} */ (frame.contentWindow);
  while (!JSON.parse(page.doppel?.netStats() ?? "{}").commands) {
    if (page.document.querySelector("#again:not([hidden])")) throw new Error(page.document.querySelector("#status")?.textContent ?? "");
    await new Promise(requestAnimationFrame);
  }
  await new Promise(requestAnimationFrame);
  const seconds = (performance.now() - start) / 1000;
  const fetched = /** @type {PerformanceResourceTiming[]} */ (page.performance.getEntries());
  const bytes = fetched.reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
  frame.remove();
  return { seconds, bytes };
}

try {
  const visit = await firstVisit();
  /** @param {string} text the milliseconds, or why there are none */
  const ended = (text) => report(Number(text) > 0 ? { ...visit, millisPerFrame: Number(text) } : { error: text });
  const { download, loadClient, webGl } = await import(new URL("client/wasm.js", location.href).href);
  (await loadClient()).timeFrames({ surface: { gl: webGl() }, fetch: download, ended }, "/demo", "/game");
} catch (error) {
  await report({ error: String(error) });
}

export {};
