// The page around the client: it loads the WebAssembly, asks what a canvas cannot, and says why a game ended.
import { chooseDemo } from "./demos.js";
import { element, messageOf, note, show } from "./dom.js";
import { offerFiles } from "./files.js";
import { Store } from "./store.js";
import { Surface } from "./surface.js";
import { download, loadClient, missingFeature } from "./wasm.js";

const parameters = new URLSearchParams(location.search);
const mode = location.pathname.endsWith("/join") ? "join" : "watch";

/** @param {string} text */
function say(text) {
  element("status", HTMLElement).textContent = text;
}

/** @param {string} reason empty if the player left */
function ended(reason) {
  document.exitPointerLock?.();
  document.body.classList.remove("steering");
  document.title = "Doppel";
  say(reason || (mode === "join" ? "You have left the game." : "The demo is closed."));
  for (const id of ["game", "ask", "share"]) show(id, false);
  show("door");
  const again = element("again", HTMLButtonElement);
  again.textContent = mode === "join" ? "Join again" : "Back";
  again.onclick = () => (mode === "join" ? location.reload() : location.assign(location.pathname));
  show("again");
  // Whoever was refused, or has left, may want another name.
  remember("name", null);
}

/**
 * Keeps an answer for as long as the tab lives, so that a reload asks nothing.
 * @param {string} key
 * @param {string | null} [answer] null forgets it, and none only recalls it
 */
function remember(key, answer) {
  const item = `${location.pathname} ${parameters.get("room")} ${key}`;
  try {
    if (answer === null) sessionStorage.removeItem(item);
    else if (answer !== undefined) sessionStorage.setItem(item, answer);
    return sessionStorage.getItem(item);
  } catch {
    // The browser lets this site keep nothing, which the store reports.
    return null;
  }
}

/**
 * @param {"name" | "password"} key
 * @param {string} question
 * @param {string} usual
 * @returns {Promise<string>}
 */
function ask(key, question, usual) {
  const answer = element("answer", HTMLInputElement);
  element("question", HTMLElement).textContent = question;
  Object.assign(answer, { type: key === "name" ? "text" : "password", maxLength: key === "name" ? 32 : 512, value: usual });
  say("");
  show("ask");
  answer.focus();
  answer.select();
  return new Promise((resolve) => {
    element("ask", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      show("ask", false);
      say("Connecting");
      remember(key, answer.value);
      resolve(answer.value);
    };
  });
}

/**
 * What PageHost.java describes.
 * @param {Store} store
 */
function hostWith(store) {
  const audio = new AudioContext({ sampleRate: 44100 });
  for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, () => audio.resume(), true);
  const surface = new Surface(mode);
  surface.canvas.addEventListener("webglcontextlost", () => ended("The browser took the graphics away."));
  let password = remember("password");
  return {
    surface,
    store,
    audio,
    ended,
    fetch: download,
    /** @param {Int8Array<ArrayBuffer>} file */
    decodeSound: (file) => audio.decodeAudioData(file.buffer).catch(() => null),
    /** @param {string} name */
    parameter: (name) => parameters.get(name) ?? "",
    /** @param {string} usual */
    askName: async (usual) => parameters.get("name") || remember("name") || ask("name", "Your name", usual),
    /** @param {string} refusal */
    async askPassword(refusal) {
      const untried = password;
      password = null;
      return untried ?? ask("password", refusal, "");
    },
    showGame() {
      show("door", false);
      show("game");
      surface.start();
    },
  };
}

/** @param {Record<string, string>} moment */
async function share(moment) {
  const link = new URL(location.href);
  for (const [name, value] of Object.entries(moment)) {
    if (value) link.searchParams.set(name, value);
    else link.searchParams.delete(name);
  }
  history.replaceState(null, "", link);
  const copied = await navigator.clipboard?.writeText(link.href).then(() => true, () => false);
  note(copied ? "The link is copied." : "The link is in the address bar.");
}

/** @param {string} missing */
function watchFromAbove(missing) {
  say(`This browser has no ${missing}, which the game needs. A recent Chrome, Firefox or Safari has it.`);
  if (mode === "join") {
    element("above", HTMLIFrameElement).src = `./#${new URLSearchParams({ room: parameters.get("room") ?? "" })}`;
    show("above");
  }
}

async function main() {
  show("insecure", !isSecureContext);
  const missing = missingFeature();
  if (missing) return watchFromAbove(missing);
  const store = await Store.open();
  offerFiles(store, mode);
  const demo = mode === "watch" ? await chooseDemo(parameters) : null;
  if (mode === "watch" && !demo) return say("");
  const client = await loadClient();
  // For the console, and for tests.
  Object.assign(globalThis, { doppel: client });
  if (demo) {
    element("share", HTMLButtonElement).onclick = () => share(JSON.parse(client.moment()));
    show("share", !demo.isStored);
    client.watch(hostWith(store), demo.place, demo.isStored, demo.files.join(" "));
  } else {
    client.join(hostWith(store), new URL("play", location.href).href.replace(/^http/, "ws"));
  }
}

// A trap in the WebAssembly, such as memory running out, ends its thread with no word to the page.
/** @param {unknown} error */
function crashed(error) {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) ended(`The game stopped: ${error.message}`);
}
addEventListener("error", (event) => crashed(event.error));
addEventListener("unhandledrejection", (event) => crashed(event.reason));
main().catch((error) => ended(`The game did not load: ${messageOf(error)}`));
