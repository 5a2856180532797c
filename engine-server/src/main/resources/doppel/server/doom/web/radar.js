// A Doom world drawn from above, with a camera that can be dragged, zoomed or set to follow a player.
import { UNIT } from "../../doppel.js";
import { listen } from "./gestures.js";
import { Plan } from "./plan.js";
import { colourOf, isDead } from "./scores.js";

export { scoreboard, situation, story } from "./scores.js";

const [PICKUP, SHOOTABLE, MISSILE, COUNTKILL, FLOAT] = [1, 1 << 2, 1 << 16, 1 << 22, 1 << 14];
/** A door is drawn fainter as it opens, and not at all from this gap on. */
const OPEN_UNITS = 56;
const MARGIN_PIXELS = 72;
const TAP_PIXELS = 28;
const FOLLOWING_SCALE = 0.5;
const [MIN_SCALE, MAX_SCALE] = [0.005, 4];
const COLOURS = {
  ground: "#0b0e14",
  wall: "#c5d0e3",
  step: "#4d5c78",
  door: "#ffb13d",
  lift: "#3dd6c6",
  monster: "#ff5d6c",
  item: "#6ea8ff",
  missile: "#fff3b0",
};

export const legend = { door: COLOURS.door, "moving floor": COLOURS.lift, monster: COLOURS.monster, item: COLOURS.item };

function kindOf({ flags, owner }) {
  if (flags & MISSILE) return "missile";
  if (flags & PICKUP) return "item";
  return !owner && flags & SHOOTABLE && flags & (COUNTKILL | FLOAT) ? "monster" : undefined;
}

export class Radar {
  /** The seat that the camera follows, if any. */
  followed;
  #canvas;
  #pen;
  #world;
  #plan;
  /** The map's point at the centre, and pixels to a unit. */
  #camera = { x: 0, y: 0, scale: 1 };
  /** What was last drawn: that camera, or the whole map while it is asked for or the followed player is away. */
  #shown = this.#camera;
  #fitting = true;
  #due = false;

  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = canvas.getContext("2d");
    new ResizeObserver(() => this.redraw()).observe(canvas);
    listen(canvas, {
      tap: (x, y) => this.#tap(x, y),
      drag: (right, down, isTouch) => this.#drag(right, down, isTouch),
      zoom: (factor) => this.zoom(factor),
    });
  }

  show(world) {
    this.#world = world;
    this.#plan = world && new Plan(world.tables);
    if (world && this.followed) this.redraw();
    else this.fit();
  }

  fit() {
    this.followed = undefined;
    this.#fitting = true;
    this.redraw();
  }

  follow(seat) {
    this.zoom(Math.max(1, FOLLOWING_SCALE / this.#shown.scale));
    this.followed = seat;
  }

  zoom(factor) {
    if (this.#shown !== this.#camera) this.followed = undefined;
    this.#fitting = false;
    const scale = Math.max(MIN_SCALE, Math.min(MAX_SCALE, this.#shown.scale * factor));
    this.#shown = this.#camera = { ...this.#shown, scale };
    this.redraw();
  }

  #tap(right, down) {
    if (!this.#world) return;
    const { x, y, scale } = this.#shown;
    const gap = (player) => Math.hypot((player.x - x) * scale - right, (y - player.y) * scale - down);
    const [nearest] = this.#players().sort((one, other) => gap(one) - gap(other));
    if (nearest && gap(nearest) <= Math.max(TAP_PIXELS, 32 * scale)) this.follow(nearest.row.seat);
  }

  /** A finger moves only a camera that is already free. Otherwise it is there to scroll the page. */
  #drag(right, down, isTouch) {
    if (isTouch && !this.#isFree) return;
    this.zoom(1);
    this.followed = undefined;
    this.#camera.x -= right / this.#camera.scale;
    this.#camera.y += down / this.#camera.scale;
  }

  get #isFree() {
    return !this.#fitting && !this.followed;
  }

  redraw() {
    if (this.#due) return;
    this.#due = true;
    requestAnimationFrame(() => {
      this.#due = false;
      this.#draw();
    });
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    Object.assign(this.#canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    this.#canvas.style.touchAction = this.#isFree ? "none" : "pan-y";
    if (!this.#world) return;
    const players = this.#players();
    this.#shown = this.#aim(width, height, players);
    const { x, y, scale } = this.#shown;
    const pen = this.#pen;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(width / 2, height / 2);
    pen.save();
    pen.transform(scale, 0, 0, -scale, -x * scale, y * scale);
    this.#drawMap(1 / scale);
    this.#drawThings(1 / scale);
    pen.restore();
    players.forEach((player) => this.#drawPlayer(player, (player.x - x) * scale, (y - player.y) * scale));
  }

  #place(thing) {
    const { tables, tic } = this.#world;
    return { x: tables.things.valueAt(thing, "x", tic) / UNIT, y: tables.things.valueAt(thing, "y", tic) / UNIT };
  }

  #players() {
    const { players, seats, things } = this.#world.tables;
    return [...players].flatMap((row) => {
      const [seat, body] = [seats.find(row.seat), things.find(row.body)];
      if (!seat?.present || seat.spectator || !body) return [];
      return { row, name: seat.name, radians: (body.angle / 2 ** 31) * Math.PI, ...this.#place(body) };
    });
  }

  #aim(width, height, players) {
    const followed = players.find(({ row }) => row.seat === this.followed);
    if (followed) return Object.assign(this.#camera, { x: followed.x, y: followed.y });
    if (this.#isFree) return this.#camera;
    const { left, right, bottom, top } = this.#plan.box;
    const scale = Math.min((width - MARGIN_PIXELS) / (right - left), (height - 2 * MARGIN_PIXELS) / (top - bottom));
    return { x: (left + right) / 2, y: (bottom + top) / 2, scale: Math.max(MIN_SCALE, scale) };
  }

  #drawMap(pixel) {
    const [pen, plan, { tic, tables: { sectors } }] = [this.#pen, this.#plan, this.#world];
    plan.floors.forEach((path, shade) => {
      pen.fillStyle = `hsl(219 28% ${12 + 1.8 * shade}%)`;
      pen.fill(path);
    });
    pen.lineCap = "round";
    this.#stroke(plan.steps, "step", 0.7 * pixel);
    this.#stroke(plan.walls, "wall", 1.2 * pixel);
    for (const { slot, path } of plan.movable) {
      const sector = sectors.at(slot);
      const [floor, ceiling] = ["floor", "ceiling"].map((plane) => sectors.valueAt(sector, plane, tic));
      const lifting = floor !== sectors.valueAt(sector, "floor", tic + 1);
      const strength = lifting ? 0.6 : 1 - (ceiling - floor) / UNIT / OPEN_UNITS;
      if (strength <= 0) continue;
      pen.globalAlpha = strength;
      pen.fillStyle = COLOURS[lifting ? "lift" : "door"];
      pen.fill(path);
      this.#stroke(path, lifting ? "lift" : "door", 1.5 * pixel);
    }
    pen.globalAlpha = 1;
  }

  #stroke(path, colour, lineWidth) {
    Object.assign(this.#pen, { strokeStyle: COLOURS[colour], lineWidth }).stroke(path);
  }

  #drawThings(pixel) {
    const paths = { item: new Path2D(), monster: new Path2D(), missile: new Path2D() };
    for (const thing of this.#world.tables.things) {
      const kind = kindOf(thing);
      if (!kind) continue;
      const { x, y } = this.#place(thing);
      const radius = kind === "item" ? Math.max(6, 1.2 * pixel) : Math.max((0.7 * thing.radius) / UNIT, 2 * pixel);
      paths[kind].moveTo(x + radius, y);
      paths[kind].arc(x, y, radius, 0, 2 * Math.PI);
    }
    for (const [kind, path] of Object.entries(paths)) {
      this.#pen.fillStyle = COLOURS[kind];
      this.#pen.fill(path);
    }
  }

  #drawPlayer({ row, name, radians }, x, y) {
    const pen = this.#pen;
    const size = Math.max(8, 22 * this.#shown.scale);
    pen.save();
    pen.translate(x, y);
    Object.assign(pen, {
      fillStyle: colourOf(row),
      strokeStyle: COLOURS.ground,
      globalAlpha: isDead(row) ? 0.45 : 1,
      lineWidth: 3,
      lineJoin: "round",
      font: "bold 12px system-ui, sans-serif",
      textAlign: "center",
    });
    pen.strokeText(name, 0, -size - 5);
    pen.fillText(name, 0, -size - 5);
    pen.rotate(-radians);
    for (const [forward, side] of [[1.2, 0], [-0.8, 0.8], [-0.35, 0], [-0.8, -0.8]]) pen.lineTo(forward * size, side * size);
    pen.closePath();
    pen.stroke();
    pen.fill();
    pen.beginPath();
    pen.restore();
  }
}
