// The canvas, and the keyboard, mouse and gamepad. What the player does waits in a queue for the client's next frame.
import { element, show } from "./dom.js";
import { buttonName, keyName } from "./keys.js";
import { TouchControls } from "./touch.js";
import { webGl } from "./wasm.js";

/** @typedef {{kind: string, text: string, x: number, y: number}} Input */

/** A phone has more pixels than it can fill at a game's pace. */
const MOST_PIXELS_PER_POINT = 2;
/** With no picture for this long, the browser has stopped asking for them, as it does for a covered window. */
const UNSEEN_MILLIS = 250;
const WHEEL_NOTCH = 50;

/** What PageHost.Surface describes. */
export class Surface {
  canvas = element("view", HTMLCanvasElement);
  gl = webGl();
  captured = false;
  typing = false;
  /** @type {Input[]} */
  #inputs = [];
  /** @type {Set<string>} */
  #held = new Set();
  /** @type {Gamepad | null} */
  #pad = null;
  #touch;
  #wheel = 0;
  #pictureMillis = 0;
  #unseen = false;
  #wake = () => {};

  /** @param {string} mode */
  constructor(mode) {
    this.#touch = new TouchControls(this, mode);
  }

  start() {
    new ResizeObserver(() => this.#measure()).observe(this.canvas);
    this.#measure();
    this.#keepTime();
    this.#hearKeys();
    this.#hearMouse();
    this.canvas.focus();
  }

  #measure() {
    this.scale = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT);
    this.canvas.width = Math.max(1, Math.round(this.canvas.clientWidth * this.scale));
    this.canvas.height = Math.max(1, Math.round(this.canvas.clientHeight * this.scale));
  }

  #keepTime() {
    const picture = () => {
      requestAnimationFrame(picture);
      this.#unseen = false;
      this.#pictureMillis = performance.now();
      this.#wake();
    };
    picture();
    new Worker(new URL("ticker.js", import.meta.url)).onmessage = () => {
      if (document.hidden || performance.now() - this.#pictureMillis > UNSEEN_MILLIS) {
        this.#unseen = true;
        this.#wake();
      }
    };
  }

  /** @returns {Promise<void>} */
  nextFrame() {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  #hearKeys() {
    addEventListener("keydown", (event) => {
      if (event.target !== this.canvas && event.target !== document.body) return;
      const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
      if (event.code === "F5" || (shortcut && (!this.captured || this.typing))) return;
      event.preventDefault();
      this.press(keyName(event.code), event.repeat);
      if ([...event.key].length === 1 && !shortcut) this.send("typed", event.key);
    });
    addEventListener("keyup", (event) => this.release(keyName(event.code)));
    addEventListener("paste", (event) => event.target === this.#touch.keyboard || this.send("typed", event.clipboardData?.getData("text") ?? ""));
    addEventListener("blur", () => this.#held.forEach((key) => this.release(key)));
    // Ctrl fires and W walks, and no page may keep the two from closing its tab.
    addEventListener("beforeunload", (event) => this.#held.has("Ctrl") && event.preventDefault());
  }

  #hearMouse() {
    const canvas = this.canvas;
    canvas.addEventListener("mousedown", (event) => {
      if (this.captured && !this.#isLocked()) return this.#lock();
      if (!this.captured) this.point(event);
      this.press(buttonName(event.button));
    });
    addEventListener("mouseup", (event) => this.release(buttonName(event.button)));
    canvas.addEventListener("mousemove", (event) => {
      if (this.#isLocked()) this.send("mouseMoved", "", event.movementX, event.movementY);
      else if (!this.captured) this.point(event);
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.scroll(event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_NOTCH);
    }, { passive: false });
    document.addEventListener("pointerlockchange", () => {
      // The browser keeps the Escape that frees the mouse to itself.
      if (this.captured && !this.#isLocked()) this.tap("Escape");
      this.#showState();
    });
  }

  #isLocked() {
    return document.pointerLockElement === this.canvas;
  }

  async #lock() {
    try {
      await this.canvas.requestPointerLock({ unadjustedMovement: true })?.catch(() => this.canvas.requestPointerLock());
    } catch {
      // It takes a click, which the page asks for.
    }
  }

  #showState() {
    show("grab", this.captured && !this.#isLocked() && !this.#touch.inUse && !this.#pad);
    document.body.classList.toggle("steering", this.captured);
  }

  /**
   * @param {string} kind
   * @param {string} text
   */
  send(kind, text, x = 0, y = 0) {
    this.#inputs.push({ kind, text, x, y });
  }

  /** @param {string} key */
  press(key, repeat = false) {
    this.#held.add(key);
    this.send(repeat ? "repeated" : "pressed", key);
  }

  /** @param {string} key */
  release(key) {
    if (this.#held.delete(key)) this.send("released", key);
  }

  /** @param {string} key */
  tap(key) {
    this.press(key);
    this.release(key);
  }

  /** @param {MouseEvent} event */
  point(event) {
    this.send("pointed", "", event.clientX * (this.scale ?? 1), event.clientY * (this.scale ?? 1));
  }

  /** @param {number} points towards the end of a list; touchpads give a few at a time, which add up to a notch */
  scroll(points) {
    this.#wheel += points;
    if (Math.abs(this.#wheel) >= WHEEL_NOTCH) {
      this.tap(this.#wheel < 0 ? "WheelUp" : "WheelDown");
      this.#wheel = 0;
    }
  }

  nextInput() {
    return this.#inputs.shift() ?? null;
  }

  readPad() {
    const had = this.#pad;
    this.#pad = navigator.getGamepads?.().find((pad) => pad?.mapping === "standard") ?? null;
    if (!had !== !this.#pad) this.#showState();
    return this.#pad !== null || this.#touch.inUse;
  }

  /** @param {number} button */
  isPadDown(button) {
    return this.#pad?.buttons[button]?.pressed ?? false;
  }

  /** @param {number} axis */
  padTilt(axis) {
    return this.#touch.stick[axis] || (this.#pad?.axes[axis] ?? 0);
  }

  isFocused() {
    return !document.hidden;
  }

  isHidden() {
    return this.#unseen;
  }

  /** @param {boolean} captured */
  setCaptured(captured) {
    this.captured = captured;
    if (captured && !this.#touch.inUse) this.#lock();
    else if (this.#isLocked()) document.exitPointerLock();
    this.#showState();
  }

  /** @param {boolean} typing */
  setTyping(typing) {
    this.typing = typing;
    this.#touch.showKeyboard(typing);
  }

  showViewersButtons() {
    this.#touch.showButtons("tv");
  }

  /** @param {boolean} fullScreen */
  setFullScreen(fullScreen) {
    // A browser refuses unless the player has just pressed something, as when the setting is applied at the start.
    if (fullScreen) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }
}
