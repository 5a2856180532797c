// Turns the mouse and the fingers on a canvas into taps, drags and zooms.

/** A press that strays no further than this is still a tap. */
const SLOP_PIXELS = 6;

/**
 * @typedef {object} Gestures
 * @property {(x: number, y: number) => void} tap in pixels from the canvas's centre
 * @property {(right: number, down: number, isTouch: boolean) => void} drag
 * @property {(factor: number) => void} zoom
 */

/**
 * @param {HTMLElement} canvas
 * @param {Gestures} gestures
 */
export function listen(canvas, { tap, drag, zoom }) {
  /**
   * Where each pointer that is down was last heeded.
   * @type {Map<number, {x: number, y: number}>}
   */
  const pointers = new Map();
  let isTap = false;

  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 400));
  });
  canvas.addEventListener("pointerdown", ({ pointerId, button, x, y }) => {
    if (button !== 0) return;
    canvas.setPointerCapture(pointerId);
    pointers.set(pointerId, { x, y });
    isTap = pointers.size === 1;
  });
  canvas.addEventListener("pointermove", ({ pointerId, pointerType, x, y }) => {
    const last = pointers.get(pointerId);
    if (!last || (isTap && Math.hypot(x - last.x, y - last.y) <= SLOP_PIXELS)) return;
    isTap = false;
    const other = [...pointers.values()].find((place) => place !== last);
    if (other) {
      /** @param {{x: number, y: number}} place */
      const spread = (place) => Math.max(1, Math.hypot(place.x - other.x, place.y - other.y));
      zoom(spread({ x, y }) / spread(last));
    }
    drag((x - last.x) / pointers.size, (y - last.y) / pointers.size, pointerType === "touch");
    pointers.set(pointerId, { x, y });
  });
  canvas.addEventListener("pointerup", ({ pointerId, offsetX, offsetY }) => {
    if (pointers.delete(pointerId) && isTap) tap(offsetX - canvas.clientWidth / 2, offsetY - canvas.clientHeight / 2);
  });
  canvas.addEventListener("pointercancel", ({ pointerId }) => pointers.delete(pointerId));
}
