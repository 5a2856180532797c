// Controls for a touch screen: a stick under the left thumb, looking under the right, and buttons that press keys.
import { element, show } from "./dom.js";

/** @import { Surface } from "./surface.js" */

/** How far a thumb goes for the stick's full tilt. */
const STICK_POINTS = 48;
/** The counts of a mouse that one point of a drag is worth. */
const LOOK_COUNTS = 5;
/** A touch on a menu that moves less than this is a click. */
const TAP_POINTS = 10;

export class TouchControls {
  inUse = false;
  /** Right and down, each from -1 to 1. */
  stick = [0, 0];
  /** Has the focus while the player writes, which is what brings a phone's keyboard up. */
  keyboard = element("keyboard", HTMLInputElement);
  #surface;
  #written = "";

  /**
   * @param {Surface} surface
   * @param {string} mode
   */
  constructor(surface, mode) {
    this.#surface = surface;
    this.showButtons(mode);
    for (const button of element("touch", HTMLElement).querySelectorAll("button")) {
      button.onpointerdown = (event) => this.#hold(event, button.dataset.key ?? "");
      // A phone shows its keyboard only in answer to a touch, and the client asks a frame later.
      if (button.dataset.key === "T") button.onclick = () => this.showKeyboard(true);
    }
    surface.canvas.addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.#touch(event));
    this.keyboard.oninput = () => this.#type();
    this.keyboard.onkeydown = (event) => (event.key === "Enter" || event.key === "Escape") && surface.tap(event.key);
    if (matchMedia("(pointer: coarse)").matches) this.#begin();
  }

  /** @param {string} mode join, watch or tv */
  showButtons(mode) {
    for (const button of element("touch", HTMLElement).querySelectorAll("button")) {
      button.hidden = !(button.dataset.in ?? mode).split(" ").includes(mode);
    }
  }

  #begin() {
    this.inUse = true;
    document.body.classList.add("touched");
    show("touch");
    show("grab", false);
  }

  /**
   * Follows one finger until it is lifted.
   * @param {PointerEvent} first
   * @param {(event: PointerEvent, dx: number, dy: number) => void} moved
   * @param {(event: PointerEvent) => void} lifted
   */
  #follow(first, moved, lifted) {
    // No mouse events are made up for it.
    first.preventDefault();
    const following = new AbortController();
    let last = first;
    /** @param {PointerEvent} event */
    const hear = (event) => {
      if (event.pointerId !== first.pointerId) return;
      if (event.type === "pointermove") {
        moved(event, event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      } else {
        following.abort();
        lifted(event);
      }
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, hear, { signal: following.signal });
    }
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  #look(dx, dy) {
    this.#surface.send("mouseMoved", "", dx * LOOK_COUNTS, dy * LOOK_COUNTS);
  }

  /**
   * The thumb on a button can go on aiming.
   * @param {PointerEvent} first
   * @param {string} key
   */
  #hold(first, key) {
    this.#surface.press(key);
    this.#follow(first, (event, dx, dy) => this.#look(dx, dy), () => this.#surface.release(key));
  }

  /** @param {PointerEvent} first */
  #touch(first) {
    this.#begin();
    if (!this.#surface.captured) this.#point(first);
    else if (first.clientX < innerWidth / 2) this.#walk(first);
    else this.#follow(first, (event, dx, dy) => this.#look(dx, dy), () => {});
  }

  /** @param {PointerEvent} first */
  #walk(first) {
    Object.assign(element("stick", HTMLElement).style, { left: `${first.clientX}px`, top: `${first.clientY}px` });
    show("stick");
    /** @param {number} points */
    const tilt = (points) => Math.max(-1, Math.min(1, points / STICK_POINTS));
    this.#follow(
      first,
      (event) => (this.stick = [tilt(event.clientX - first.clientX), tilt(event.clientY - first.clientY)]),
      () => {
        this.stick = [0, 0];
        show("stick", false);
      },
    );
  }

  /**
   * In a menu or on the timeline: a tap clicks, a drag across holds the button, and a drag up or down scrolls.
   * @param {PointerEvent} first
   */
  #point(first) {
    const surface = this.#surface;
    let gesture = "tap";
    surface.point(first);
    this.#follow(
      first,
      (event, dx, dy) => {
        const [across, down] = [Math.abs(event.clientX - first.clientX), Math.abs(event.clientY - first.clientY)];
        if (gesture === "tap" && Math.max(across, down) > TAP_POINTS) {
          gesture = across > down ? "drag" : "scroll";
          if (gesture === "drag") surface.press("Mouse1");
        }
        if (gesture === "drag") surface.point(event);
        else if (gesture === "scroll") surface.scroll(-2 * dy);
      },
      () => (gesture === "tap" ? surface.tap("Mouse1") : surface.release("Mouse1")),
    );
  }

  /** @param {boolean} shown */
  showKeyboard(shown) {
    if (!shown) this.keyboard.value = this.#written = "";
    if (this.inUse) (shown ? this.keyboard : this.#surface.canvas).focus();
  }

  /** A phone's keyboard rewrites whole words, so the text is compared with the last. */
  #type() {
    const [before, after] = [[...this.#written], [...this.keyboard.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    before.slice(same).forEach(() => this.#surface.tap("Backspace"));
    this.#surface.send("typed", after.slice(same).join(""));
    this.#written = this.keyboard.value;
  }
}
